#include "editor/ui/help/first_hints.hpp"

#include <cmath>

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {
namespace {

constexpr const char* kHasPainted = "hints.painted";
constexpr const char* kHasPlayed = "hints.played";

bool has_painting_tool(const Desk& desk) {
    const Tool* tool = desk.current_tool();
    return tool != nullptr && tool->group == desk.tools.front().group;
}

}  // namespace

FirstHints::FirstHints(Desk& desk) : desk_(desk) {
    desk.add(Action{
        .id = "help.hints", .label = "Show the first hints again", .icon = "lightbulb", .menu = "Help", .run = [this] {
            set_done(false);
        }});
}

void FirstHints::set_done(bool done) {
    for (const char* key : {kHasPainted, kHasPlayed}) desk_.preferences.set_flag(key, done);
}

void FirstHints::overlay(Canvas& canvas) {
    Preferences& preferences = desk_.preferences;
    const bool stroke_ends = canvas.left.released && has_painting_tool(desk_) && desk_.history().can_undo();
    if (stroke_ends && !preferences.flag(kHasPainted, false)) preferences.set_flag(kHasPainted, true);
    // The game has a banner of its own, which tells its keys.
    if (desk_.playing) {
        if (!preferences.flag(kHasPlayed, false)) preferences.set_flag(kHasPlayed, true);
    } else if (const std::optional<Hint> hint = next_hint()) {
        draw(canvas, *hint);
    }
}

std::optional<FirstHints::Hint> FirstHints::next_hint() {
    if (!desk_.preferences.flag(kHasPainted, false)) {
        if (!has_painting_tool(desk_)) return Hint{"brush", way_to("tool.brush") + ", then drag here to paint ground."};
        return Hint{"brush", "Drag here to paint ground. The wheel zooms, and Space+drag pans."};
    }
    if (desk_.preferences.flag(kHasPlayed, false)) return {};

    const std::pair now{desk_.history().revision(), desk_.world_index()};
    if (!desk_.history().drafting() && std::exchange(looked_at_, now) != now) {
        has_start_ = !entities_with_role(desk_.project(), *desk_.world(), Role::Start).empty();
        has_exit_ = !entities_with_role(desk_.project(), *desk_.world(), Role::Exit).empty();
    }
    if (!has_start_) return Hint{"flag", way_to("things.place-start") + ", then click where the player starts."};
    if (!has_exit_) return Hint{"meeting_room", way_to("things.place-exit") + ", then click to place the exit."};
    return Hint{"play_arrow", way_to("play.start") + " to play. You can go on painting while you do."};
}

// Keys can be rebound, or taken away.
std::string FirstHints::way_to(std::string_view action_id) const {
    const Action& action = desk_.actions[action_id];
    const std::string key = desk_.actions.shortcut_of(action);
    return key.empty() ? "Choose " + action.menu + " > " + action.label : "Press " + key;
}

// Only its button is a widget, so a stroke goes through the rest of it.
void FirstHints::draw(const Canvas& canvas, const Hint& hint) {
    const float line = ImGui::GetFrameHeight();
    const float padding = scaled(6);
    const float beside_words = 2 * line + 5 * padding;
    const float wrap = std::max(line, canvas.size.x - beside_words - 4 * padding);
    const ImVec2 words = ImGui::CalcTextSize(hint.words.c_str(), nullptr, false, wrap);
    const float inset = padding + ImGui::GetStyle().FramePadding.y;
    const ImVec2 min(std::floor(canvas.corner.x + (canvas.size.x - words.x - beside_words) / 2),
                     canvas.corner.y + 2 * padding);
    const ImVec2 max(min.x + words.x + beside_words, min.y + words.y + 2 * inset);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, max, theme().panel, padding);
    list.AddRect(min, max, theme().accent, padding);
    list.AddText({min.x + 2 * padding, min.y + inset}, theme().accent, icon(hint.icon).c_str());
    list.AddText(nullptr, 0, {min.x + 2 * padding + line, min.y + inset}, theme().text, hint.words.c_str(), nullptr,
                 wrap);
    mark(hint.words, min, max);
    ImGui::SetCursorScreenPos({max.x - padding - line, min.y + padding});
    begin_child("hint button", {line, line});  // over the canvas's own buttons
    if (icon_button("close", "No more hints")) set_done(true);
    ImGui::EndChild();
}

}  // namespace ledge
