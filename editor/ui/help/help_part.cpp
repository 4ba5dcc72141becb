#include "editor/ui/help/help_part.hpp"

#include <fmt/core.h>

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/toggle_action.hpp"
#include "shared/base/text.hpp"
#include "shared/base/version.hpp"

namespace ledge {
namespace {

Dialog about_dialog(Desk& desk) {
    return {fmt::format("Ledge {}", version()), 420, [&desk] {
                wrapped_text("An editor for 2D platformers in which the game is always one key away.");
                dim_text(fmt::format(
                    "MIT licence. Built with Dear ImGui {}, GLFW, pugixml and the Inter and Material Icons fonts.",
                    ImGui::GetVersion()));
                return dialog_buttons(desk, {"Close"}) < 0;
            }};
}

}  // namespace

HelpPart::HelpPart(Desk& desk) {
    desk.add(Action{.id = "help.palette",
                    .label = "Command palette…",
                    .icon = "search",
                    .shortcut = "Ctrl+Shift+P",
                    .menu = "Help",
                    .run = [&desk] { desk.dialog(command_palette(desk)); }});
    desk.add(Action{.id = "help.shortcuts",
                    .label = "Keyboard shortcuts…",
                    .icon = "keyboard",
                    .shortcut = "F1",
                    .menu = "Help",
                    .run = [&desk] { desk.dialog(shortcut_sheet(desk)); }});
    desk.add(
        Action{.id = "help.about", .label = "About Ledge", .icon = "info", .menu = "Help", .group = 9, .run = [&desk] {
                   desk.dialog(about_dialog(desk));
               }});

    add_toggle(desk, {.id = "view.light", .label = "Light theme", .menu = "View", .group = 9}, false);
    for (const int percent : {75, 100, 125, 150, 200}) {
        const float scale = static_cast<float>(percent) / 100;
        desk.add(Action{.id = fmt::format("view.scale-{}", percent),
                        .label = fmt::format("Interface at {}%", percent),
                        .menu = "View/Interface size",
                        .group = 9,
                        .run = [&desk, scale] { desk.preferences.set_number("view.scale", scale); },
                        .checked = [scale] { return theme().scale == scale; }});
    }
}

std::vector<const Action*> actions_matching(const ActionTable& actions, std::string_view query) {
    query = trim(query);
    const auto words = split(query, ' ');
    std::vector<const Action*> found;
    for (const Action& action : actions.all()) {
        const std::string about = action.menu + " " + action.label + " " + actions.shortcuts_of(action);
        const auto fits = [&](std::string_view word) { return contains_ignoring_case(about, word); };
        if (std::all_of(words.begin(), words.end(), fits)) found.push_back(&action);
    }
    std::stable_partition(found.begin(), found.end(), [&](const Action* action) {
        return equal_ignoring_case(std::string_view(action->label).substr(0, query.size()), query);
    });
    return found;
}

}  // namespace ledge
