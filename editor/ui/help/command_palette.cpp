// Finds any action by typing a part of its name.
#include "editor/ui/help/help_part.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

struct CommandPalette {
    Desk& desk;
    std::string query;
    int chosen = 0;

    bool operator()() {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        if (live_text_field("##Command", query, "Type what you want to do")) chosen = 0;
        std::vector<const Action*> found = actions_matching(desk.actions, query);
        std::erase_if(found, [&](const Action* action) {
            return !action->available(desk.scope()) || action->id == "help.palette";
        });
        const int count = static_cast<int>(found.size());
        const int step = (chord_pressed(desk, "Down") ? 1 : 0) - (chord_pressed(desk, "Up") ? 1 : 0);
        if (count > 0) chosen = floor_mod(chosen + step, count);

        const Action* picked = count > 0 && chord_pressed(desk, "Enter") ? found[chosen] : nullptr;
        begin_child("commands", {0, std::min(scaled(336), ImGui::GetIO().DisplaySize.y - scaled(140))});
        for (int index = 0; index < count; ++index) {
            const Action& action = *found[index];
            const std::string keys = desk.actions.shortcut_of(action);
            ImGui::PushID(index);
            if (list_row(action.label, index == chosen, action.icon.empty() ? "chevron_right" : action.icon,
                         keys.empty() ? action.menu : keys))
                picked = &action;
            if (index == chosen && step != 0) ImGui::SetScrollHereY();
            ImGui::PopID();
        }
        if (count == 0) empty_hint("search", "Nothing that can be done here has that name.");
        ImGui::EndChild();
        if (picked != nullptr) desk.run(picked->id);
        const bool clicked_away =
            ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
            !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        return picked == nullptr && !clicked_away;
    }
};

}  // namespace

Dialog command_palette(Desk& desk) {
    return {"Commands", 520, CommandPalette{desk}};
}

}  // namespace ledge
