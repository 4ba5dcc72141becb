#include "editor/ui/animation/frame_timeline.hpp"

#include <fmt/format.h>

#include <cmath>

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/drawing.hpp"
#include "editor/ui/widgets/mouse.hpp"
#include "shared/base/text.hpp"

namespace ledge {

void FrameTimeline::draw() {
    draw_buttons();
    begin_well("strip", {0, 0}, theme().well, ImGuiWindowFlags_NoScrollWithMouse);
    draw_strip();
    ImGui::EndChild();
}

void FrameTimeline::draw_buttons() {
    Desk& desk = bench_.desk;
    action_icons(desk, {"animation.first", "animation.previous",
                        bench_.studio.playhead.playing ? "animation.pause" : "animation.play", "animation.next",
                        "animation.last"});
    toolbar_gap();
    action_button(desk, "animation.new-frame", ButtonLook::Flat);
    ImGui::SameLine(0, scaled(2));
    ImGui::BeginDisabled(bench_.studio.sequence() == nullptr);
    if (button("Command", "playlist_add", ButtonLook::Flat)) ImGui::OpenPopup("commands");
    ImGui::EndDisabled();
    if (begin_menu_popup("commands")) {
        for (const Action& action : desk.actions.all()) {
            if (action.id.starts_with("animation.command.")) action_menu_row(desk, action.id);
        }
        ImGui::EndPopup();
    }
    toolbar_gap();
    action_icons(desk, {"animation.copy", "animation.paste", "animation.reverse", "animation.delete"});
    const Studio& studio = bench_.studio;
    if (studio.sequence() == nullptr) return;
    std::string summary = counted(static_cast<std::int64_t>(count()), "frame");
    summary += fmt::format(", {:.2f} s",
                           static_cast<double>(studio.playhead.take().first_pass_length) / kSequenceTimePerSecond);
    if (studio.chosen().size() > 1) summary += fmt::format(", {} selected", studio.chosen().size());
    toolbar_gap();
    ImGui::AlignTextToFramePadding();
    text(summary, theme().dim);
}

std::size_t FrameTimeline::count() const {
    return bench_.studio.sequence() ? bench_.studio.sequence()->frames.size() : 0;
}

TimelineLayout FrameTimeline::lay_out(std::size_t count) const {
    TimelineLayout layout{.corner = from_imgui(ImGui::GetCursorScreenPos()) + Vec2{scaled(6), scaled(4)}};
    layout.line = std::floor(ImGui::GetFontSize() + scaled(2));
    const double room = ImGui::GetWindowHeight() - ImGui::GetStyle().ScrollbarSize - 5.4 * layout.line;
    layout.picture = std::floor(std::clamp<double>(room, scaled(40), scaled(200)));
    layout.pitch = std::max<double>(layout.picture + scaled(2), std::floor(scaled(66)));
    const auto frames_to = [&](double x) { return static_cast<std::size_t>(std::max(0.0, layout.frames_to(x))); };
    layout.end = std::min(count, frames_to(ImGui::GetWindowPos().x + ImGui::GetWindowWidth()) + 1);
    layout.first = frames_to(ImGui::GetWindowPos().x - 2 * layout.pitch);
    return layout;
}

void FrameTimeline::draw_strip() {
    const TimelineLayout layout = lay_out(count());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float width = static_cast<float>(layout.pitch * static_cast<double>(count())) + scaled(140);
    ImGui::InvisibleButton("frames", {std::max(room.x, width), std::max(1.0F, room.y)});
    const ImVec2 view = ImGui::GetWindowPos();
    mark("Timeline", view, {view.x + ImGui::GetWindowWidth(), view.y + ImGui::GetWindowHeight()});
    if (count() == 0) {
        draw_centred_text({view.x, view.y + room.y / 2 - layout.line}, room.x, theme().dim,
                          "Drag sprites here, or press New frame.");
    } else {
        draw_frame_cells(bench_, layout);
        const FramePlace clicked = draw_jump_arrows(bench_, layout);
        if (ImGui::IsItemActivated() && !clicked.somewhere()) press(layout);
        if (clicked.somewhere()) bench_.studio.choose(clicked);
        const bool jump_gone = drag_ == Drag::Aim && (pressed_frame_ >= count() ||
                                                      !is_jump(bench_.studio.sequence()->frames[pressed_frame_]));
        if (bench_.desk.gesture_dropped || jump_gone) drag_ = Drag::None;
        if (drag_ != Drag::None) drag(layout, !ImGui::IsMouseDown(ImGuiMouseButton_Left));
    }
    take_dragged_sprites(layout);
    scroll(layout);
    draw_menu(layout);
}

void FrameTimeline::scroll(const TimelineLayout& layout) {
    const double left = ImGui::GetWindowPos().x + scaled(24);
    const double right = left + ImGui::GetWindowWidth() - scaled(48);
    const Studio& studio = bench_.studio;
    const TakePose* pose = studio.playhead.pose();
    const bool dragging =
        drag_ != Drag::None || (!bench_.dragged_sprites.empty() && ImGui::GetMousePos().y > layout.corner.y);
    const FramePlace wanted = studio.playhead.playing && pose != nullptr ? pose->place : studio.place();
    const bool aiming_at_frames = studio.playhead.playing && ImGui::IsWindowHovered();  // they must keep still
    double by = 0;
    if (dragging) {
        const double x = ImGui::GetMousePos().x;
        by = (x - std::clamp(x, left, std::max(left, right))) * std::min(bench_.desk.elapsed, 0.05) * 20;
        if (x < left || x > right) bench_.desk.redraw_in();
    } else if (wanted != scrolled_to_ && wanted.sequence == studio.sequence_index() && !aiming_at_frames) {
        by = std::min(layout.left_of(wanted.frame) - left, std::max(0.0, layout.left_of(wanted.frame + 1U) - right));
    } else if (ImGui::IsWindowHovered()) {
        by = -(ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH) * layout.pitch;
    }
    scrolled_to_ = wanted;
    if (by == 0) return;
    ImGui::SetScrollX(ImGui::GetScrollX() + static_cast<float>(by));
    bench_.desk.redraw_in();
}

std::size_t FrameTimeline::frame_under_mouse(const TimelineLayout& layout) const {
    return static_cast<std::size_t>(
        std::clamp(layout.frames_to(ImGui::GetMousePos().x), 0.0, static_cast<double>(count() - 1)));
}

std::size_t FrameTimeline::show_gap(const TimelineLayout& layout) const {
    const auto gap = static_cast<std::size_t>(
        std::clamp(std::round(layout.frames_to(ImGui::GetMousePos().x)), 0.0, static_cast<double>(count())));
    const double x = layout.left_of(gap) - scaled(1);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(Vec2{x - scaled(2), layout.numbers_top()}),
                                              to_imgui(Vec2{x + scaled(2), layout.cells_bottom() + scaled(4)}),
                                              theme().text, scaled(2));
    return gap;
}

void FrameTimeline::press(const TimelineLayout& layout) {
    Studio& studio = bench_.studio;
    const Vec2 mouse = from_imgui(ImGui::GetMousePos());
    pressed_frame_ = frame_under_mouse(layout);
    const bool on_a_frame = mouse.x < layout.left_of(count());
    studio.pause();
    if (mouse.y < layout.cells_top()) {
        drag_ = Drag::Scrub;
    } else if (mouse.y > layout.cells_bottom() || !on_a_frame) {
        drag_ = on_a_frame && is_jump(studio.sequence()->frames[pressed_frame_]) ? Drag::Aim : Drag::Range;
        studio.choose_frames({pressed_frame_}, pressed_frame_);
    } else if (bench_.desk.input.has(Modifier::Shift)) {
        studio.extend_choice(pressed_frame_);
    } else if (bench_.desk.input.has(Modifier::Control)) {
        studio.toggle_choice(pressed_frame_);
    } else {
        drag_ = Drag::Move;
        studio.choose_frames(studio.is_chosen(pressed_frame_) ? studio.chosen() : FrameChoice{pressed_frame_},
                             pressed_frame_);
    }
}

void FrameTimeline::drag(const TimelineLayout& layout, bool released) {
    Studio& studio = bench_.studio;
    const std::size_t sequence = studio.sequence_index();
    const std::size_t frame = frame_under_mouse(layout);
    const Drag kind = released ? std::exchange(drag_, Drag::None) : drag_;
    if (kind == Drag::Scrub && (frame != studio.place().frame || studio.chosen().size() > 1))
        studio.choose_frames({frame}, frame);
    if (!press_became_a_drag()) {
        if (kind == Drag::Move && released) studio.choose_frames({pressed_frame_}, pressed_frame_);
    } else if (kind == Drag::Range) {
        if (frame != studio.place().frame) studio.extend_choice(frame);
    } else if (kind == Drag::Move) {
        const std::size_t gap = show_gap(layout);
        if (!released) return;
        bench_.edit_and_choose("Move frames",
                               [&](const EditedSet& set) { return move_frames(set, sequence, studio.chosen(), gap); });
    } else if (kind == Drag::Aim && frame != pressed_frame_) {
        const auto aim = [&](const EditedSet& set) {
            aim_jump(set, FramePlace::at(sequence, pressed_frame_), FramePlace::at(sequence, frame));
        };
        bench_.edit("Aim jump", aim, released);
    } else if (kind == Drag::Aim) {
        bench_.desk.history().drop_draft();
    }
}

void FrameTimeline::take_dragged_sprites(const TimelineLayout& layout) {
    if (bench_.dragged_sprites.empty() || !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        return;
    const std::size_t gap = show_gap(layout);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    const Frame* like = count() > 0 ? &bench_.studio.sequence()->frames[std::max<std::size_t>(gap, 1) - 1] : nullptr;
    bench_.insert("Add frames", gap, frames_showing(bench_.dragged_sprites, like));
}

void FrameTimeline::draw_menu(const TimelineLayout& layout) {
    const Vec2 mouse = from_imgui(ImGui::GetMousePos());
    const bool hovered = ImGui::IsItemHovered() && bench_.studio.sequence() != nullptr;
    if (hovered && count() > 0 && mouse.x < layout.left_of(count())) {
        const std::size_t index = frame_under_mouse(layout);
        const Frame& frame = bench_.studio.sequence()->frames[index];
        if (mouse.y > layout.cells_bottom() && is_jump(frame)) tooltip("Drag to the frame that this should jump to");
        if (mouse.y > layout.cells_top() && mouse.y < layout.cells_bottom()) bench_.desk.hint = describe_frame(frame);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !bench_.studio.is_chosen(index))
            bench_.studio.choose_frames({index}, index);
    }
    context_menu(bench_.desk, "frame menu", hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right),
                 {"animation.new-frame", "", "animation.cut", "animation.copy", "animation.paste", "animation.delete",
                  "animation.select-all", "", "animation.earlier", "animation.later", "animation.reverse"});
}

}  // namespace ledge
