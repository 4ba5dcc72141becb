#include "editor/ui/shell/docks.hpp"

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

// The preference that holds the id of the dock's front panel.
std::string dock_name(Dock dock) {
    const char* const names[] = {"dock.left", "dock.right-top", "dock.right-bottom", "dock.bottom"};
    return names[static_cast<int>(dock)];
}

}  // namespace

void bring_to_front(Desk& desk, const Panel& panel) {
    desk.preferences.set(dock_name(panel.dock), panel.id);
}

float bottom_dock_height(const Desk& desk) {
    const std::string front = desk.preferences.text(dock_name(Dock::Bottom));
    const bool open = std::any_of(desk.panels.begin(), desk.panels.end(),
                                  [&](const Panel& panel) { return panel.dock == Dock::Bottom && panel.id == front; });
    return open ? pane_size(desk, "bottom", 170, ImGui::GetIO().DisplaySize.y * 0.36F) : 0;
}

void draw_dock(Desk& desk, Dock dock, ImVec2 size) {
    std::vector<const Panel*> panels;
    std::vector<std::string> titles;
    int front = 0;
    for (const Panel& panel : desk.panels) {
        if (panel.dock != dock) continue;
        if (panel.id == desk.preferences.text(dock_name(dock))) front = static_cast<int>(panels.size());
        panels.push_back(&panel);
        titles.push_back(panel.title);
    }

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_pane(dock_name(dock).c_str(), size, kNoScrolling);
    ImGui::PopStyleVar();
    if (!panels.empty()) {
        ImGui::SetCursorPos({scaled(4), scaled(4)});
        if (const int chosen = tab_row(titles, front); chosen != front) bring_to_front(desk, *panels[chosen]);
        if (dock == Dock::Bottom) {
            ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - scaled(4));
            if (icon_button("close", "Close panel")) desk.preferences.erase(dock_name(dock));
        }
        ImGui::SetCursorPosY(ImGui::GetFrameHeight() + scaled(4));
        if (begin_child(panels[front]->id.c_str(), {0, 0}, true)) panels[front]->draw();
        ImGui::EndChild();
    }
    end_pane();
}

}  // namespace ledge
