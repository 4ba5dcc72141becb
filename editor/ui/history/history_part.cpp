#include "editor/ui/history/history_part.hpp"

#include "editor/core/change_place.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace ledge {

HistoryPart::HistoryPart(Desk& desk) : desk_(desk) {
    desk.add(Action{.id = "edit.undo",
                    .label = "Undo",
                    .icon = "undo",
                    .shortcut = "Ctrl+Z",
                    .menu = "Edit",
                    .run = [this] { go_to(desk_.history().position() - 1); },
                    .enabled = [this] { return desk_.history().can_undo(); },
                    .repeats = true});
    desk.add(Action{.id = "edit.redo",
                    .label = "Redo",
                    .icon = "redo",
                    .shortcut = "Ctrl+Y|Ctrl+Shift+Z",
                    .menu = "Edit",
                    .run = [this] { go_to(desk_.history().position() + 1); },
                    .enabled = [this] { return desk_.history().can_redo(); },
                    .repeats = true});
    desk.add(Panel{"history", "History", Dock::RightBottom, [this] { draw_panel(); }});
}

void HistoryPart::go_to(std::size_t position) {
    const Project& before = desk_.history().committed();
    desk_.history().go_to(position);
    const Project& after = desk_.project();
    std::erase_if(desk_.toasts, [](const Toast& toast) { return toast.about_undo; });
    if (desk_.playing) return;
    const auto same_set = [](const auto& a, const auto& b) { return a.same(b); };
    const bool animated = !std::equal(before.animations.begin(), before.animations.end(), after.animations.begin(),
                                      after.animations.end(), same_set);
    if (const auto place = place_of_change(before, after)) {
        desk_.choose_world(place->world);
        const World& world = *desk_.world();
        if (before.worlds.size() != after.worlds.size()) {
            desk_.selection = {};
            return desk_.frame(world.grid.pixels_of(world.bounds));
        }
        const World& earlier = *before.worlds[place->world];
        if (earlier.screens.size() != world.screens.size()) desk_.selection.screens.clear();  // others may be there now
        for (const Layer& layer : world.layers) {
            if (earlier.find_layer(layer.id) == nullptr) desk_.layer_id = layer.id;  // it is back
        }
        const PixelRect inside = place->area.clipped(world.grid.pixels_of(world.bounds));
        if (!place->area.empty()) desk_.show(inside.empty() ? place->area : inside);
    } else if (animated && before.worlds.size() == after.worlds.size()) {
        desk_.workspace = "animation";
    }
}

void HistoryPart::draw_panel() {
    const History& history = desk_.history();
    const float row = list_row_height();
    if (std::exchange(listed_revision_, history.revision()) != history.revision()) {
        const float top = row * static_cast<float>(history.position());
        ImGui::SetScrollY(
            std::clamp(ImGui::GetScrollY(), std::min(top, top + 2 * row - ImGui::GetWindowHeight()), top));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(history.size()), row);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const auto position = static_cast<std::size_t>(index);
            ImGui::PushID(index);
            ImGui::PushStyleVar(ImGuiStyleVar_Alpha, position > history.position() ? 0.5F : 1);
            if (list_row(history.step(position).label, position == history.position())) go_to(position);
            ImGui::PopStyleVar();
            ImGui::PopID();
        }
    }
    if (history.size() == 1) empty_hint("history", "Each edit is listed here. Click one to go back to it.");
}

}  // namespace ledge
