// Kinds of child window and popup that many panels use.
#pragma once

#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/theme.hpp"

namespace ledge {

constexpr ImGuiWindowFlags kNoScrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// A sunken area that scrolls both ways. Follow it with ImGui::EndChild().
inline void begin_well(const char* id, ImVec2 size, ImU32 fill, ImGuiWindowFlags flags = 0) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, fill);
    begin_child(id, size, false, ImGuiWindowFlags_HorizontalScrollbar | flags);
    ImGui::PopStyleColor();
}

// ImGui::BeginPopup(), with the margins of a menu.
inline bool begin_menu_popup(const char* id) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
    const bool open = ImGui::BeginPopup(id);
    ImGui::PopStyleVar();
    return open;
}

}  // namespace ledge
