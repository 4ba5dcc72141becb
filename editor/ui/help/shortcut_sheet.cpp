// Lists every action with its keys, and lets the user change them.
#include "editor/ui/help/help_part.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

struct ShortcutSheet {
    Desk& desk;
    std::string query;
    std::string rebinding;  // the id of the action that the next chord goes to

    void listen() {
        for (const InputEvent& event : desk.input.events) {
            const std::string chord = event.type == InputEvent::Type::KeyDown ? chord_of(event) : "";
            if (chord.empty() || chord == "Escape") continue;
            const Action* taken = desk.actions.for_chord(chord, desk.actions[rebinding].scope);
            if (taken != nullptr && taken->id != rebinding)
                desk.toast(chord + " no longer runs " + taken->label, Severity::Warning);
            desk.actions.rebind(std::exchange(rebinding, ""), chord);
        }
    }

    void draw_row(const Action& action) {
        const std::string shortcuts = desk.actions.shortcuts_of(action);
        std::string keys;
        for (const std::string_view chord : split(shortcuts, '|'))
            keys += (keys.empty() ? "" : "  or  ") + std::string(chord);
        const bool listening = action.id == rebinding;
        ImGui::PushID(&action);
        if (list_row(action.label, listening, "", listening ? "Press the new keys" : keys, scaled(32)))
            rebinding = listening ? "" : action.id;
        if (listening && !keys.empty()) {
            ImGui::SameLine();
            if (icon_button("close", "Remove the shortcut")) desk.actions.rebind(std::exchange(rebinding, ""), "");
        }
        ImGui::PopID();
    }

    bool operator()() {
        const bool was_listening = !rebinding.empty();
        if (was_listening) listen();
        dim_text(
            "Space-drag or middle-drag pans, and the wheel zooms. In play: arrows or WASD move, Space jumps, J shoots, "
            "K grabs and Backspace rewinds.");
        live_text_field("##Find a shortcut", query, "Find a command or a key; click one to change its keys");
        auto found = actions_matching(desk.actions, query);
        const auto menu_of = [](const Action* action) {
            return action->menu.empty() ? "Other" : action->menu.substr(0, action->menu.find('/'));
        };
        // The tools come first, and the animation keys last, unless their workspace is on show.
        const auto place_of = [&](const Action* action) {
            const std::string menu = menu_of(action);
            const int animation = desk.scope() == Scope::Animation ? -1 : 2;
            return std::tuple{menu == "Animation" ? animation : menu == "Tools" ? 0 : 1, menu, action->group};
        };
        std::stable_sort(found.begin(), found.end(),
                         [&](const Action* a, const Action* b) { return place_of(a) < place_of(b); });
        begin_child("shortcuts", {0, std::min(scaled(420), ImGui::GetIO().DisplaySize.y - scaled(240))});
        std::string menu;
        for (const Action* action : found) {
            if (std::exchange(menu, menu_of(action)) != menu_of(action)) heading(menu);
            draw_row(*action);
        }
        ImGui::EndChild();
        const int pressed = dialog_buttons(desk, {"Close", "Restore the usual keys"}, !was_listening);
        if (pressed == 1) desk.actions.reset_shortcuts();
        return pressed != 0;
    }
};

}  // namespace

Dialog shortcut_sheet(Desk& desk) {
    return {"Keyboard shortcuts", 620, ShortcutSheet{desk}};
}

}  // namespace ledge
