#include "editor/ui/animation/timeline_cells.hpp"

#include <fmt/format.h>

#include "editor/ui/animation/command_looks.hpp"
#include "editor/ui/widgets/drawing.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr int kArrowLanes = 2;

// One scale and one floor line for all the thumbnails, so that the frames can be compared.
PixelRect thumbnail_bounds(const Workbench& bench) {
    constexpr std::size_t kSampled = 32;
    const std::vector<Frame>& frames = bench.studio.sequence()->frames;
    PixelRect bounds;
    for (std::size_t index = 0; index < std::min(frames.size(), kSampled); ++index) {
        if (frames[index].type == FrameType::Sprite) bounds = bounds.united(bench.extent(frames[index]));
    }
    return bounds;
}

std::string operand_of(const Frame& frame) {
    switch (frame.type) {
        case FrameType::Sprite: return fmt::format("{} ms", frame.duration);
        case FrameType::GotoIf: return frame.condition;
        case FrameType::Unknown: return frame.value;
        case FrameType::Flip: return "";
        default: return frame.parameter;
    }
}

std::string movement_text(PixelPos offset) {
    return offset.y == 0 ? fmt::format("{:+}", offset.x) : fmt::format("{:+}, {:+}", offset.x, offset.y);
}

void draw_frame_label(const TimelineLayout& layout, const Sequence& sequence, std::size_t index) {
    std::size_t span = 1;
    while (span < 3 && (index + span >= sequence.frames.size() || sequence.frames[index + span].label.empty())) ++span;
    const std::string& label = sequence.frames[index].label;
    const double width =
        std::min<double>(ImGui::CalcTextSize(label.c_str()).x + scaled(12), span * layout.pitch - scaled(2));
    const Vec2 at{layout.left_of(index), layout.corner.y};
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(at), to_imgui(at + Vec2{width, layout.line - 1}), faded(theme().good, 0.22F),
                       scaled(3));
    draw.AddRectFilled(to_imgui(at), to_imgui(at + Vec2{scaled(2), 2 * layout.line}), theme().good);
    draw_clipped_text(to_imgui(at + Vec2{scaled(7), 0}), static_cast<float>(width) - scaled(10), theme().good, label);
}

void draw_frame_number(const TimelineLayout& layout, std::size_t index, bool current, bool showing) {
    const Vec2 at{layout.left_of(index), layout.numbers_top()};
    const double width = layout.pitch - scaled(2);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(at), to_imgui(at + Vec2{width, layout.line - scaled(2)}),
                                              showing ? theme().accent : theme().raised, scaled(3));
    const ImU32 ink = current ? theme().text : theme().dim;
    draw_centred_text(at - Vec2{0, 1}, width, showing ? theme().on_accent : ink, std::to_string(index + 1));
}

void draw_frame_cell(const Workbench& bench, const TimelineLayout& layout, std::size_t index, PixelRect bounds) {
    const Frame& frame = bench.studio.sequence()->frames[index];
    const double width = layout.pitch - scaled(2);
    const Vec2 min{layout.left_of(index), layout.cells_top()};
    const Vec2 max{min.x + width, layout.cells_bottom()};
    const Vec2 under{min.x, min.y + layout.picture};
    const bool sprite = frame.type == FrameType::Sprite;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const ImU32 fill = sprite ? theme().raised : theme().panel;
    draw.AddRectFilled(to_imgui(min), to_imgui(max), bench.studio.is_chosen(index) ? theme().chosen : fill, scaled(4));
    if (sprite) {
        const Vec2 margin{scaled(2), scaled(2)};
        bench.draw_thumbnail(frame, bounds, min + margin, under + Vec2{width, 0} - margin);
    } else {
        const Vec2 at{min.x, min.y + layout.picture / 2 - layout.line};
        draw_centred_text(at, width, theme().accent, icon(look_of(frame.type).icon));
        draw_centred_text(at + Vec2{0, layout.line}, width, theme().text, look_of(frame.type).label);
    }
    if (sprite && !frame.stoppable) {
        draw.AddRectFilled(to_imgui(under - Vec2{0, scaled(2)}), to_imgui(under + Vec2{width, 0}), theme().warning);
    }
    draw_centred_text(under + Vec2{2, 0}, width - 4, theme().dim, operand_of(frame));
    if (frame.offset != PixelPos{}) {
        draw_centred_text(under + Vec2{0, layout.line - 2}, width, theme().text, movement_text(frame.offset));
    }
    Vec2 badge{max.x - layout.line, min.y};
    for (const auto& [has, name] :
         {std::pair(!frame.sound.empty(), "volume_up"), std::pair(!frame.events.empty(), "bolt"),
          std::pair(!frame.boxes.empty(), "crop_free")}) {
        if (!has) continue;
        draw_centred_text(badge, layout.line, theme().dim, icon(name));
        badge.y += layout.line - scaled(3);
    }
    const bool current = index == bench.studio.place().frame;
    if (current || !sprite) {
        draw.AddRect(to_imgui(min), to_imgui(max), current ? theme().accent : theme().line, scaled(4), 0,
                     current ? scaled(2) : 1);
    }
    mark("Frame " + std::to_string(index + 1), to_imgui(min), to_imgui(max));
}

// Returns whether the name at the end of an arrow that leaves the sequence was clicked.
bool draw_jump_arrow(const TimelineLayout& layout, FramePlace from, FramePlace to, const std::string& written, int lane,
                     ImU32 colour) {
    const double y = layout.cells_bottom() + layout.line * (0.55 + 0.75 * lane);
    const Vec2 start{layout.middle_of(from.frame), layout.cells_bottom()};
    const bool inward = to.sequence == from.sequence;
    const double end =
        inward ? layout.middle_of(to.frame) - scaled(6) * static_cast<float>(lane + 1) : start.x + scaled(24);
    const ImVec2 corners[] = {to_imgui(start), to_imgui(Vec2{start.x, y}),
                              to_imgui(Vec2{end - (inward ? 0 : scaled(5)), y}),
                              to_imgui(Vec2{end, start.y + scaled(6)})};
    ImGui::GetWindowDrawList()->AddPolyline(corners, inward ? 4 : 3, colour, 0, scaled(1.5F));
    if (inward) {
        draw_arrowhead({end, start.y + 1}, {0, -1}, colour);
        return false;
    }
    draw_arrowhead({end, y}, {1, 0}, colour);
    const std::string name = to.somewhere() ? written : "\"" + written + "\" is nowhere";
    const Vec2 at{end + scaled(4), y - ImGui::GetFontSize() / 2};
    const Vec2 size{std::min(scaled(220), ImGui::CalcTextSize(name.c_str()).x), ImGui::GetFontSize()};
    const bool hovered =
        to.somewhere() && ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(to_imgui(at), to_imgui(at + size));
    draw_clipped_text(to_imgui(at), static_cast<float>(size.x), hovered ? theme().text : colour, name);
    mark("Arrow to " + written, to_imgui(at), to_imgui(at + size));
    if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

}  // namespace

void draw_frame_cells(const Workbench& bench, const TimelineLayout& layout) {
    const Studio& studio = bench.studio;
    const PixelRect bounds = thumbnail_bounds(bench);
    const FramePlace showing = studio.playhead.pose() ? studio.playhead.pose()->place : FramePlace{};
    for (std::size_t index = layout.first; index < layout.end; ++index) {
        draw_frame_number(layout, index, index == studio.place().frame,
                          showing == FramePlace::at(studio.sequence_index(), index));
        draw_frame_cell(bench, layout, index, bounds);
        if (!studio.sequence()->frames[index].label.empty()) draw_frame_label(layout, *studio.sequence(), index);
    }
}

FramePlace draw_jump_arrows(const Workbench& bench, const TimelineLayout& layout) {
    const SequencePlayer& player = bench.studio.player();
    FramePlace clicked;
    int arrows = 0;
    for (FramePlace place = FramePlace::at(bench.studio.sequence_index()); player.contains(place);
         place = place.next()) {
        const Frame& frame = *player.cue(place).frame;
        if (!is_jump(frame)) continue;
        for (const bool holds : {true, false}) {
            if (!holds && (frame.type == FrameType::Goto || frame.otherwise.empty())) continue;
            const FramePlace target = player.target(place, holds);
            const int lane = arrows++ % kArrowLanes;
            const std::size_t other = target.sequence == place.sequence ? target.frame : place.frame + 4U;
            if (std::max<std::size_t>(place.frame, other) < layout.first ||
                std::min<std::size_t>(place.frame, other) >= layout.end)
                continue;
            const ImU32 colour = frame.type == FrameType::Goto ? theme().accent : kConditionalColour;
            if (draw_jump_arrow(layout, place, target, holds ? frame.parameter : frame.otherwise, lane,
                                target.somewhere() ? colour : theme().bad)) {
                clicked = target;
            }
        }
    }
    return clicked;
}

std::string describe_frame(const Frame& frame) {
    std::string words = frame.type == FrameType::Sprite ? fmt::format("Sprite {}, {} ms", frame.value, frame.duration)
                                                        : fmt::format("{} {} · {}", look_of(frame.type).label,
                                                                      operand_of(frame), look_of(frame.type).help);
    if (frame.type == FrameType::Sprite && !frame.stoppable) words += " · A transition: input cannot end it";
    if (frame.offset != PixelPos{}) words += " · Moves " + movement_text(frame.offset) + " px";
    if (!frame.sound.empty()) words += " · Plays " + Path(frame.sound).filename().string();
    if (!frame.events.empty()) words += " · Emits " + joined(frame.events, ", ");
    return words;
}

}  // namespace ledge
