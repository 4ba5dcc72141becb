#include "editor/ui/shell/action_groups.hpp"

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/areas.hpp"

namespace ledge {

void action_icons(Desk& desk, const std::vector<std::string_view>& actions) {
    for (const std::string_view action : actions) {
        if (action != actions.front()) ImGui::SameLine(0, scaled(2));
        action_icon(desk, action);
    }
}

void context_menu(Desk& desk, const char* id, bool open, const std::vector<std::string_view>& actions) {
    if (open) ImGui::OpenPopup(id);
    if (!begin_menu_popup(id)) return;
    for (const std::string_view action : actions) {
        if (action.empty()) {
            ImGui::Dummy({0, 0});
            ImGui::Separator();
        } else {
            action_menu_row(desk, action);
        }
    }
    ImGui::EndPopup();
}

}  // namespace ledge
