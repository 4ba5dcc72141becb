// What the player holds during one tick.
#pragma once

#include <cstdint>

namespace ledge {

constexpr int kTicksPerSecond = 60;
constexpr int kFullTilt = 1000;

struct Input {
    enum Button : std::uint8_t { Up = 1, Down = 2, Jump = 4, Shoot = 8, Grab = 16 };

    std::int16_t x = 0;  // from -kFullTilt (left) to kFullTilt, after any dead zone
    std::uint8_t buttons = 0;

    constexpr bool holds(Button button) const { return (buttons & button) != 0; }
    // -1, 0 or 1.
    constexpr int direction() const { return (x > 0 ? 1 : 0) - (x < 0 ? 1 : 0); }
    bool operator==(const Input&) const = default;
};

}  // namespace ledge
