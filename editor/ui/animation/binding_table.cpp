#include "editor/ui/animation/binding_table.hpp"

#include <cmath>

#include "editor/core/animation/binding_rows.hpp"
#include "editor/core/animation/set_edits.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"

namespace ledge {

void BindingTable::draw() {
    const Project& project = bench_.desk.project();
    const std::vector<std::string> actors = bindable_actors(project);
    const auto found = std::find(actors.begin(), actors.end(), bench_.bound_actor);
    const int actor = found == actors.end() ? 0 : static_cast<int>(found - actors.begin());
    if (const auto chosen = choice_field("Actor", actor, actors)) bench_.bound_actor = actors[*chosen];
    ImGui::Separator();
    begin_child("states");
    for (const auto& [row, when] : binding_rows(project, actors[actor])) {
        ImGui::PushID(row.state.c_str());
        draw_row(row, when);
        ImGui::PopID();
    }
    dim_text(actor == 0
                 ? "The frames' movement and Flips move the player. A state with no sequence borrows a near one's."
                 : "A state with no sequence shows idle, and a type with none shows what its role does.");
    ImGui::EndChild();
}

void BindingTable::bind(const Binding& binding) {
    bench_.desk.edit(binding.sequence.empty() ? "Unbind" : "Bind",
                     [&](Project& project) { set_binding(project, binding); });
}

void BindingTable::draw_row(const Binding& row, std::string_view when) {
    const Studio& studio = bench_.studio;
    const bool bound = !row.sequence.empty();
    const bool here = row.set == studio.set()->name;
    const bool lost =
        std::find(bench_.lost_bindings.begin(), bench_.lost_bindings.end(), row) != bench_.lost_bindings.end();
    const bool current = here && studio.player().find(row.sequence).sequence == studio.sequence_index();
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const float column = std::floor(ImGui::GetContentRegionAvail().x * 0.46F);
    draw_clipped_text(to_imgui(corner), column, theme().text, row.state);
    draw_clipped_text(to_imgui(corner + Vec2{0, ImGui::GetFontSize()}), column, theme().dim, when);
    ImGui::Dummy({column, 2 * ImGui::GetFontSize() + scaled(2)});
    ImGui::SameLine();
    const std::string name = here || !bound ? row.sequence : row.set + " / " + row.sequence;
    const float side = ImGui::GetFrameHeight();
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::max(side, ImGui::GetContentRegionAvail().x - 2 * (side + scaled(2)));
    if (button("", "", current ? ButtonLook::Chosen : ButtonLook::Plain, width)) {
        search_.clear();
        ImGui::OpenPopup("sequences");
    }
    mark("Sequence for " + row.state);
    if (lost) tooltip("There is no such sequence. Choose another.");
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImU32 ink = bound ? theme().text : theme().dim;
    draw_clipped_text({at.x + padding.x, at.y + padding.y}, width - 2 * padding.x, lost ? theme().bad : ink,
                      bound ? name : "none");
    ImGui::SameLine(0, scaled(2));
    ImGui::BeginDisabled(studio.sequence() == nullptr || current);
    if (icon_button("link", "Bind the current sequence to " + row.state)) {
        bind({row.actor, row.state, studio.set()->name,
              spell_jump(studio.player(), {FramePlace::at(studio.sequence_index())}, FramePlace::kNowhere)});
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, scaled(2));
    ImGui::BeginDisabled(!bound || lost);
    if (icon_button("visibility", "Open the sequence for " + row.state)) open_sequence_of(row);
    ImGui::EndDisabled();
    draw_choices(row);
}

void BindingTable::open_sequence_of(const Binding& row) {
    const auto& sets = bench_.desk.project().animations;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        const FramePlace place = sets[index]->name == row.set
                                     ? SequencePlayer(*sets[index], &bench_.studio.player()).find(row.sequence)
                                     : FramePlace{};
        if (!place.somewhere()) continue;
        bench_.studio.choose_set(index);
        bench_.studio.choose(place);
    }
}

void BindingTable::draw_choices(const Binding& row) {
    ImGui::SetNextWindowSizeConstraints({scaled(240), 0}, {FLT_MAX, scaled(420)});
    if (!ImGui::BeginPopup("sequences")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    live_text_field("##Find a sequence to bind", search_, "Find a sequence", scaled(220));
    if (menu_row("None", "", "", row.sequence.empty())) bind({row.actor, row.state});
    std::vector<Shared<AnimationSet>> sets = bench_.desk.project().animations;
    std::stable_partition(sets.begin(), sets.end(),
                          [&](const auto& set) { return set->name == bench_.studio.set()->name; });
    int id = 0;
    for (const Shared<AnimationSet>& set : sets) {
        for (const Shared<Sequence>& sequence : set->sequences) {
            if (!contains_ignoring_case(sequence->name, search_)) continue;
            ImGui::PushID(id++);
            if (menu_row(sequence->name, "", set->name, set->name == row.set && sequence->name == row.sequence)) {
                bind({row.actor, row.state, set->name, sequence->name});
            }
            ImGui::PopID();
        }
    }
    ImGui::EndPopup();
}

}  // namespace ledge
