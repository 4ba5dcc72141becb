// The list of menu rows that drops from a field.
#pragma once

#include <algorithm>

#include "editor/ui/widgets/areas.hpp"

namespace ledge {

// Begins the popup `id`, if it is open: under the field at `corner`, or over it where there is no room. It is at least
// as wide as the field, and a long one scrolls.
inline bool begin_drop_down(const char* id, ImVec2 corner, float width, std::size_t rows) {
    if (!ImGui::IsPopupOpen(id)) return false;
    const float row = ImGui::GetFrameHeight();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float wanted = std::min(row * 14, row * static_cast<float>(rows) + scaled(8));
    const float room_below = display.y - corner.y - row;
    const bool below = wanted <= room_below || room_below >= corner.y;
    const bool at_right = corner.x > display.x / 2;
    ImGui::SetNextWindowPos({at_right ? corner.x + width : corner.x, below ? corner.y + row : corner.y},
                            ImGuiCond_Always, {at_right ? 1.0F : 0.0F, below ? 0.0F : 1.0F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {FLT_MAX, std::min(row * 14, below ? room_below : corner.y)});
    return begin_menu_popup(id);
}

}  // namespace ledge
