// Tells a drag from a click.
#pragma once

#include "editor/ui/widgets/theme.hpp"

namespace ledge {

// Whether the left button has moved far enough since it went down for that to be a drag.
inline bool press_became_a_drag() {
    return ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >= scaled(4) * scaled(4);
}

}  // namespace ledge
