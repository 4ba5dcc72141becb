#include "editor/ui/animation/sequence_list.hpp"

#include <cmath>

#include "editor/core/animation/set_edits.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/mouse.hpp"
#include "shared/base/text.hpp"

namespace ledge {
void SequenceList::draw() {
    draw_set_choice();
    live_text_field("##Find a sequence", search_, "Find a sequence",
                    ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - scaled(2));
    ImGui::SameLine(0, scaled(2));
    action_icon(bench_.desk, "animation.new-sequence");
    begin_child("rows");
    draw_rows();
    context_menu(bench_.desk, "sequence menu", std::exchange(menu_wanted_, false),
                 {"animation.new-sequence", "animation.duplicate-sequence", "animation.rename-sequence",
                  "animation.delete-sequence", "", "animation.export-gif"});
    ImGui::EndChild();
}

void SequenceList::draw_set_choice() {
    std::vector<std::string> names;
    for (const Shared<AnimationSet>& set : bench_.desk.project().animations) names.push_back(set->name);
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - scaled(2);
    if (const auto chosen = choice_field("##Set", static_cast<int>(bench_.studio.set_index()), names, width)) {
        bench_.studio.choose_set(*chosen);
        search_.clear();
    }
    ImGui::SameLine(0, scaled(2));
    context_menu(bench_.desk, "set menu", icon_button("more_vert", "Sets and files"),
                 {"animation.new-set", "animation.rename-set", "animation.delete-set", "", "animation.import",
                  "animation.reload", "", "animation.export-xml", "animation.export-sheet", "animation.export-gif"});
}

void SequenceList::draw_rows() {
    const Studio& studio = bench_.studio;
    const std::size_t count = studio.player().sequence_count();
    if (count == 0) return empty_hint("movie", "No sequences yet. Press + to add one.");
    const float pitch = list_row_height();
    if (std::exchange(scrolled_to_, studio.sequence_index()) != studio.sequence_index() && !held_) {
        if (!contains_ignoring_case(studio.sequence()->name, search_)) search_.clear();
        const float y = static_cast<float>(scrolled_to_) * pitch;
        if (search_.empty())
            ImGui::SetScrollY(std::min(y, std::max(ImGui::GetScrollY(), y + pitch - ImGui::GetWindowHeight())));
        bench_.desk.redraw_in();
    }
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < count && !search_.empty(); ++index) {
        if (contains_ignoring_case(studio.player().sequence(index).name, search_)) found.push_back(index);
    }
    if (!search_.empty() && found.empty()) return empty_hint("search", "No sequence has that in its name.");
    const float top = ImGui::GetCursorScreenPos().y;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(search_.empty() ? count : found.size()), pitch);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            draw_row(search_.empty() ? row : found[row]);
    }
    if (held_) drag_row(top, pitch);
}

void SequenceList::draw_row(std::size_t index) {
    const Sequence& sequence = bench_.studio.player().sequence(index);
    const bool faulty =
        std::any_of(bench_.problems.begin(), bench_.problems.end(), [&](const SequenceProblem& problem) {
            return problem.place.sequence == index && problem.kind != SequenceProblem::Kind::Sprite;
        });
    ImGui::PushID(static_cast<int>(index));
    list_row(sequence.name, index == bench_.studio.sequence_index(), "",
             (faulty ? icon("warning") + " " : "") + std::to_string(sequence.frames.size()));
    ImGui::PopID();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        if (index != bench_.studio.sequence_index()) bench_.studio.choose(FramePlace::at(index));
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) held_ = index;
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) menu_wanted_ = true;
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        bench_.field_to_focus = "Sequence";
}

void SequenceList::drag_row(float top, float pitch) {
    const std::size_t count = bench_.studio.player().sequence_count();
    const std::size_t from = *held_;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) held_.reset();
    if (bench_.desk.gesture_dropped) return held_.reset();
    if (!search_.empty() || from >= count || !press_became_a_drag()) return;
    const float gap = std::clamp(std::round((ImGui::GetMousePos().y - top) / pitch), 0.0F, static_cast<float>(count));
    const ImVec2 at(ImGui::GetWindowPos().x, top + gap * pitch - scaled(1));
    ImGui::GetWindowDrawList()->AddRectFilled(at, {at.x + ImGui::GetWindowWidth(), at.y + scaled(2)}, theme().accent);
    if (held_) return;
    const auto before = static_cast<std::size_t>(gap);
    const std::size_t to = before > from ? before - 1 : before;
    if (bench_.edit("Move sequence", [&](const EditedSet& set) { move_sequence(set, from, to); }))
        bench_.studio.choose(FramePlace::at(to));
}

}  // namespace ledge
