// How each type of frame is named and shown.
#pragma once

#include <imgui.h>

#include <vector>

#include "shared/model/animation.hpp"

namespace ledge {

// Of the arrows of conditional jumps.
constexpr ImU32 kConditionalColour = IM_COL32(90, 160, 255, 255);

struct CommandLook {
    FrameType type;
    const char* label;
    const char* icon;
    const char* help;
};
// One for each FrameType, in its order.
const std::vector<CommandLook>& command_looks();
inline const CommandLook& look_of(FrameType type) {
    return command_looks()[static_cast<std::size_t>(type)];
}

}  // namespace ledge
