// Reads the gamepads. One may be plugged in or pulled out at any time.
#pragma once

#include <cstdint>

#include "shared/base/geometry.hpp"

namespace ledge {

struct PadState {
    Vec2 stick;                 // the left one, from -1 to 1 each way, y downward
    std::uint32_t buttons = 0;  // a bit for each GLFW_GAMEPAD_BUTTON_
    int connected = 0;

    bool operator==(const PadState&) const = default;
};

// All the pads as one: every button that any holds, and the stick that is pushed furthest.
PadState read_gamepads();

}  // namespace ledge
