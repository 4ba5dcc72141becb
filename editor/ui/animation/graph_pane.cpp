#include "editor/ui/animation/graph_pane.hpp"

#include "editor/ui/animation/command_looks.hpp"
#include "editor/ui/widgets/areas.hpp"
#include "editor/ui/widgets/drawing.hpp"
#include "editor/ui/widgets/mouse.hpp"

namespace ledge {
namespace {

Vec2 graph_node_size() {
    return {scaled(112), ImGui::GetFrameHeight()};
}

Vec2 graph_pitch() {
    return graph_node_size() + Vec2{scaled(44), scaled(8)};
}

}  // namespace

void GraphPane::draw() {
    const Studio& studio = bench_.studio;
    if (studio.sequence() == nullptr)
        return empty_hint("share", "Sequences, and the jumps between them, will show here.");
    const int columns = static_cast<int>((ImGui::GetContentRegionAvail().x + scaled(14)) / graph_pitch().x);
    if (std::exchange(columns_, columns) != columns || !laid_out_ || !laid_out_->same(studio.shared_set())) {
        laid_out_ = studio.shared_set();
        graph_ = graph_of(studio.player(), columns);
    }
    begin_well("graph", {0, 0}, theme().well);
    origin_ = from_imgui(ImGui::GetCursorScreenPos()) + Vec2{scaled(8), scaled(8)};
    const ImVec2 size =
        to_imgui(Vec2{graph_pitch().x * graph_.columns - scaled(28), graph_pitch().y * graph_.rows + scaled(8)});
    ImGui::InvisibleButton("nodes", {std::max(size.x, ImGui::GetContentRegionAvail().x),
                                     std::max(size.y, ImGui::GetContentRegionAvail().y)});
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) bench_.desk.hint = "Click a sequence to open it, or drag to look around. Blue arrows are conditional.";
    scroll();
    for (const bool lit : {false, true}) {
        for (const SequenceGraph::Arrow& arrow : graph_.arrows) {
            if (lit == (arrow.from == studio.sequence_index() || arrow.to == studio.sequence_index()))
                draw_arrow(arrow, lit);
        }
    }
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) draw_node(node, hovered);
    ImGui::EndChild();
}

Vec2 GraphPane::corner_of(std::size_t node) const {
    return origin_ + Vec2{graph_.nodes[node].column * graph_pitch().x, graph_.nodes[node].row * graph_pitch().y};
}

void GraphPane::scroll() {
    Vec2 by = ImGui::IsItemActive() ? from_imgui(ImGui::GetIO().MouseDelta) * -1 : Vec2{};
    const std::size_t current = bench_.studio.sequence_index();
    const Vec2 corner = corner_of(current);
    if (std::exchange(scrolled_to_, current) != current &&
        !ImGui::IsRectVisible(to_imgui(corner + graph_node_size() * 0.5), to_imgui(corner + graph_node_size() * 0.6))) {
        by = corner + graph_node_size() * 0.5 - from_imgui(ImGui::GetWindowPos()) -
             from_imgui(ImGui::GetWindowSize()) * 0.5;
    }
    if (by == Vec2{}) return;
    ImGui::SetScrollX(ImGui::GetScrollX() + static_cast<float>(by.x));
    ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(by.y));
    bench_.desk.redraw_in();
}

void GraphPane::draw_arrow(const SequenceGraph::Arrow& arrow, bool lit) const {
    const Vec2 size = graph_node_size();
    const int ahead = graph_.nodes[arrow.to].column - graph_.nodes[arrow.from].column;
    // Arrows that go back run a little lower, so that they do not hide those that they answer.
    const double drop = size.y / 2 + (ahead > 0 ? 0 : scaled(7));
    const Vec2 from = corner_of(arrow.from) + Vec2{ahead >= 0 ? size.x : 0, drop};
    const Vec2 to = corner_of(arrow.to) + Vec2{ahead > 0 ? 0 : size.x, drop};
    const Vec2 leave{ahead >= 0 ? 1.0 : -1.0, 0};
    const Vec2 arrive{ahead > 0 ? 1.0 : -1.0, 0};
    const Vec2 bulge{scaled(30), scaled(4)};
    if (!ImGui::IsRectVisible(to_imgui(Vec2{std::min(from.x, to.x), std::min(from.y, to.y)} - bulge),
                              to_imgui(Vec2{std::max(from.x, to.x), std::max(from.y, to.y)} + bulge))) {
        return;
    }
    const ImU32 plain = lit ? theme().accent : theme().dim;
    const ImU32 colour = faded(arrow.condition.empty() ? plain : kConditionalColour, lit ? 1 : 0.35F);
    ImGui::GetWindowDrawList()->AddBezierCubic(to_imgui(from), to_imgui(from + leave * bulge.x),
                                               to_imgui(to - arrive * bulge.x), to_imgui(to - arrive * scaled(5)),
                                               colour, scaled(lit ? 2 : 1), 14);
    draw_arrowhead(to, arrive, colour);
}

void GraphPane::draw_node(std::size_t node, bool hovered) {
    const Vec2 min = corner_of(node);
    const Vec2 max = min + graph_node_size();
    if (!ImGui::IsRectVisible(to_imgui(min), to_imgui(max))) return;
    Studio& studio = bench_.studio;
    const std::string& name = studio.player().sequence(node).name;
    const bool current = node == studio.sequence_index();
    const bool showing = studio.playhead.pose() != nullptr && studio.playhead.pose()->place.sequence == node;
    hovered = hovered && ImGui::IsMouseHoveringRect(to_imgui(min), to_imgui(max));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(min), to_imgui(max), hovered ? theme().hover : theme().raised, scaled(5));
    if (current) draw.AddRectFilled(to_imgui(min), to_imgui(max), theme().chosen, scaled(5));
    if (showing || graph_.nodes[node].dangles) {
        draw.AddRect(to_imgui(min), to_imgui(max), graph_.nodes[node].dangles ? theme().bad : theme().accent, scaled(5),
                     0, scaled(1.5F));
    }
    draw_centred_text(min + Vec2{scaled(4), ImGui::GetStyle().FramePadding.y}, max.x - min.x - scaled(8), theme().text,
                      (graph_.nodes[node].loops ? icon("loop") + " " : "") + name);
    mark("Node " + name, to_imgui(min), to_imgui(max));
    if (!hovered) return;
    std::string words = name + (graph_.nodes[node].dangles ? "\nhas a jump to nowhere" : "");
    for (const SequenceGraph::Arrow& arrow : graph_.arrows) {
        if (arrow.from != node) continue;
        words += "\nleads to " + studio.player().sequence(arrow.to).name +
                 (arrow.condition.empty() ? "" : " if " + arrow.condition);
    }
    tooltip(words);
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !press_became_a_drag()) studio.choose(FramePlace::at(node));
}

}  // namespace ledge
