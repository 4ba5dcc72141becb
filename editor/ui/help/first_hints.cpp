#include "editor/ui/help/first_hints.hpp"

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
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
    leading_ = false;
}

void FirstHints::overlay(Canvas& canvas) {
    Preferences& preferences = desk_.preferences;
    const bool stroke_ends = canvas.left.released && has_painting_tool(desk_) && desk_.history().can_undo();
    if (stroke_ends && !preferences.flag(kHasPainted, false)) preferences.set_flag(kHasPainted, true);
}

void FirstHints::update() {
    if (desk_.playing) desk_.preferences.set_flag(kHasPlayed, true);
    // The game's timeline takes the hint's place, and the status bar tells its keys.
    hint_ = desk_.playing || desk_.world() == nullptr ? std::nullopt : next_hint();
    leading_ = leading_ || hint_;
}

std::optional<FirstHints::Hint> FirstHints::next_hint() {
    if (!desk_.preferences.flag(kHasPainted, false)) {
        if (!has_painting_tool(desk_))
            return Hint{"brush", way_to("tool.brush") + ", then drag on the level to paint ground."};
        return Hint{"brush", "Drag on the level to paint ground. The wheel zooms, and Space+drag pans."};
    }
    if (desk_.preferences.flag(kHasPlayed, false)) {
        // The last one waits to be closed, as the level would move under the mouse if the line went by itself.
        if (!leading_) return {};
        return Hint{"lightbulb", way_to("help.palette") + " to find any command by its name."};
    }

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

float FirstHints::room_for_words() const {
    const int width = desk_.camera.viewport.width;  // 0 until the canvas has been drawn
    if (width == 0) return ImGui::GetIO().DisplaySize.x;
    return std::max(scaled(160), static_cast<float>(width) - 2 * ImGui::GetFrameHeight() - scaled(20));
}

float FirstHints::under_canvas_height() const {
    if (!hint_) return 0;
    return ImGui::CalcTextSize(hint_->words.c_str(), nullptr, false, room_for_words()).y +
           2 * ImGui::GetStyle().FramePadding.y + scaled(8);
}

void FirstHints::under_canvas() {
    if (!hint_) return;
    const float side = ImGui::GetFrameHeight();
    const ImVec2 start = ImGui::GetCursorPos();
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 end = to_imgui(from_imgui(corner) + from_imgui(ImGui::GetWindowSize()));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(corner, end);
    list.AddRectFilled(corner, end, theme().chosen);
    list.PopClipRect();

    const float top = start.y + ImGui::GetStyle().FramePadding.y;
    ImGui::SetCursorPos({start.x + scaled(4), top});
    text(icon(hint_->icon), theme().accent);
    ImGui::SetCursorPos({start.x + scaled(4) + side, top});
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + room_for_words());
    text(hint_->words);
    ImGui::PopTextWrapPos();
    ImGui::SetCursorPos({ImGui::GetWindowWidth() - side - scaled(8), start.y});
    if (icon_button("close", "No more hints")) set_done(true);
}

}  // namespace ledge
