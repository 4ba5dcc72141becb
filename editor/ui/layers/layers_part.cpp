#include "editor/ui/layers/layers_part.hpp"

#include <cstring>

#include "editor/ui/layers/layer_settings.hpp"
#include "editor/ui/shell/action_groups.hpp"
#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/shell/toggle_action.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"

namespace ledge {
namespace {

constexpr const char* kLayerIcons[] = {"grid_view", "category", "image", "folder"};  // by LayerType

// No further than shows all of the row that was just drawn.
void scroll_to_last_row() {
    const float top = ImGui::GetWindowPos().y;
    if (ImGui::GetItemRectMin().y < top) ImGui::SetScrollHereY(0);
    if (ImGui::GetItemRectMax().y > top + ImGui::GetWindowHeight()) ImGui::SetScrollHereY(1);
}

std::string_view collision_note(const Layer& layer) {
    if (layer.type != LayerType::Tiles || layer.collision == LayerCollision::ByTile) return "";
    return layer.collision == LayerCollision::Solid ? "solid" : "scenery";
}

}  // namespace

LayersPart::LayersPart(Desk& desk) : desk_(desk) {
    add_new_layer_actions();
    add_layer_action({"layer.duplicate", "Duplicate layer", "content_copy", ""}, 1,
                     [this](World& world, LayerId id) { desk_.layer_id = duplicate_layer(world, id); });
    add_layer_action({"layer.clear", "Clear layer", "layers_clear", ""}, 1, [](World& world, LayerId id) {
        if (look_of(world, *world.find_layer(id)).locked) throw Error("the layer is locked; unlock it first");
        clear_layer(world, id);
    });
    add_layer_action({"layer.remove", "Remove layer", "delete", ""}, 1, remove_layer);
    add_layer_action({"layer.raise", "Raise layer", "arrow_upward", "Ctrl+Shift+Up"}, 2, raise_layer);
    add_layer_action({"layer.lower", "Lower layer", "arrow_downward", "Ctrl+Shift+Down"}, 2, lower_layer);
    add_layer_action({"layer.visible", "Show or hide layer", "visibility", ""}, 3,
                     [](World& world, LayerId id) { world.find_layer(id)->visible = !world.find_layer(id)->visible; });
    add_layer_action({"layer.lock", "Lock or unlock layer", "lock", ""}, 3,
                     [](World& world, LayerId id) { world.find_layer(id)->locked = !world.find_layer(id)->locked; });
    add_layer_action({"layer.solo", "Show or hide the others", "", "Ctrl+Shift+H"}, 3, solo_layer);
    add_view_actions();
    desk.add(Panel{"layers", "Layers", Dock::RightTop, [this] { draw_panel(); }});
    desk.add(Panel{"layer", "Layer", Dock::RightBottom, [this] { draw_layer_settings(desk_); }});
}

void LayersPart::add_new_layer_actions() {
    const auto add = [&](const std::string& id, const std::string& label, LayerType type) {
        const auto run = [this, type] {
            if (type == LayerType::Image) {
                choose_layer_image(desk_, 0);
            } else {
                desk_.edit_world("Add layer",
                                 [&](World& world) { desk_.layer_id = insert_layer(world, type, desk_.layer_id); });
            }
        };
        desk_.add(Action{id, label, kLayerIcons[static_cast<int>(type)], "", Scope::Level, "Layer", 0, run,
                         [this] { return desk_.world() != nullptr; }});
    };
    add("layer.add-tiles", "New tile layer", LayerType::Tiles);
    add("layer.add-entities", "New layer of things", LayerType::Entities);
    add("layer.add-image", "New image layer…", LayerType::Image);
    add("layer.add-group", "New group", LayerType::Group);
}

void LayersPart::add_layer_action(Action action, int group, const std::function<void(World&, LayerId)>& change) {
    action.scope = Scope::Level;
    action.menu = "Layer";
    action.group = group;
    action.run = [this, label = action.label, change] {
        desk_.edit_world(label, [&](World& world) { change(world, desk_.layer_id); });
    };
    action.enabled = [this] { return desk_.layer() != nullptr; };
    desk_.add(std::move(action));
}

void LayersPart::add_view_actions() {
    const auto has_layer = [this] { return desk_.layer() != nullptr; };
    add_toggle(desk_, {"layer.dim", "Dim the other layers", "contrast", "H", Scope::Level, "Layer", 3}, false);
    desk_.add(Action{"layer.above", "Choose the layer above", "", "PageUp", Scope::Level, "Layer", 4,
                     [this] { choose_next(-1); }, has_layer});
    desk_.add(Action{"layer.below", "Choose the layer below", "", "PageDown", Scope::Level, "Layer", 4,
                     [this] { choose_next(1); }, has_layer});
    desk_.add(Action{"layer.settings", "Rename and set up layer", "tune", "", Scope::Level, "Layer", 1,
                     [this] { desk_.show_panel("layer"); }, has_layer});
}

void LayersPart::choose_next(int step) {
    const std::vector<LayerRow> rows = layer_rows(*desk_.world());
    const auto current =
        std::find_if(rows.begin(), rows.end(), [&](const LayerRow& row) { return row.layer->id == desk_.layer_id; });
    desk_.layer_id = rows[std::clamp<std::ptrdiff_t>(current - rows.begin() + step, 0, std::ssize(rows) - 1)].layer->id;
}

void LayersPart::overlay(Canvas& canvas) {
    if (!desk_.playing && desk_.actions["layer.dim"].checked()) canvas.scene.emphasised = desk_.layer_id;
}

void LayersPart::draw_panel() {
    if (desk_.world() == nullptr) {
        empty_hint("layers", "A world's layers are listed here.");
        return;
    }
    draw_buttons();
    begin_child("layer list");
    const std::vector<LayerRow> rows = layer_rows(*desk_.world());
    for (const LayerRow& row : rows) {
        if (!is_folded_away(*row.layer)) draw_row(row);
    }
    if (rows.empty()) empty_hint("layers", "Add a layer, or just start painting.");
    ImGui::EndChild();
}

void LayersPart::draw_buttons() {
    context_menu(desk_, "add layer", icon_button("add", "Add a layer"),
                 {"layer.add-tiles", "layer.add-entities", "layer.add-image", "layer.add-group"});
    ImGui::SameLine(0, scaled(2));
    action_icons(desk_,
                 {"layer.duplicate", "layer.raise", "layer.lower", "layer.remove", "layer.settings", "layer.dim"});
}

bool LayersPart::is_folded_away(const Layer& layer) const {
    const auto folded = folded_.find(desk_.world()->name);
    return folded != folded_.end() && std::any_of(folded->second.begin(), folded->second.end(), [&](LayerId group) {
               return group != layer.id && is_within(*desk_.world(), layer, group);
           });
}

void LayersPart::draw_row(const LayerRow& row) {
    const Layer& layer = *row.layer;
    const float side = ImGui::GetFrameHeight();
    ImGui::PushID(static_cast<int>(layer.id));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(14) * static_cast<float>(std::min(row.depth, 6)));
    const bool group = layer.type == LayerType::Group;
    if (group) {
        std::set<LayerId>& folded = folded_[desk_.world()->name];
        if (icon_button(folded.contains(layer.id) ? "chevron_right" : "expand_more", "Fold or unfold") &&
            folded.erase(layer.id) == 0)
            folded.insert(layer.id);
        ImGui::SameLine();
    }
    const bool shown = desk_.world() != nullptr && look_of(*desk_.world(), layer).visible;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, shown ? 1 : 0.5F);
    if (list_row(layer.name, layer.id == desk_.layer_id, group ? "" : kLayerIcons[static_cast<int>(layer.type)],
                 collision_note(layer), 2 * side)) {
        desk_.layer_id = layer.id;
    }
    ImGui::PopStyleVar(2);
    if (layer.id == desk_.layer_id && std::exchange(scrolled_to_, layer.id) != layer.id) scroll_to_last_row();
    if (ImGui::IsItemHovered())
        desk_.hint = "Double-click to rename and set up. Drag to reorder. Right-click for more.";
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) desk_.show_panel("layer");
    const bool right_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (right_clicked) desk_.layer_id = layer.id;
    drag_and_drop(layer);
    draw_toggles(layer);
    context_menu(desk_, "layer menu", right_clicked,
                 {"layer.settings", "layer.duplicate", "layer.solo", "layer.clear", "layer.remove"});
    ImGui::PopID();
}

void LayersPart::draw_toggles(const Layer& layer) {
    const auto toggle = [&](bool Layer::* flag, bool usual, const char* icon_name, const std::string& verb) {
        ImGui::SameLine(0, 0);
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, layer.*flag == usual ? 0.4F : 1);
        if (icon_button(icon_name, verb + " " + layer.name)) {
            desk_.edit_world(verb + " layer",
                             [&](World& world) { world.find_layer(layer.id)->*flag = !(layer.*flag); });
        }
        ImGui::PopStyleVar();
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    toggle(&Layer::locked, false, layer.locked ? "lock" : "lock_open", layer.locked ? "Unlock" : "Lock");
    toggle(&Layer::visible, true, layer.visible ? "visibility" : "visibility_off", layer.visible ? "Hide" : "Show");
    ImGui::PopStyleVar();
}

void LayersPart::drag_and_drop(const Layer& layer) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("layer", &layer.id, sizeof layer.id);
        text(layer.name);
        ImGui::EndDragDropSource();
    }
    if (desk_.gesture_dropped || !ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("layer", ImGuiDragDropFlags_AcceptPeekOnly)) {
        const float down = (ImGui::GetMousePos().y - min.y) / (max.y - min.y);
        LayerPlace place = down < 0.5F ? LayerPlace::Over : LayerPlace::Under;
        if (layer.type == LayerType::Group && down > 0.25F && down < 0.8F) place = LayerPlace::Inside;
        ImGui::GetWindowDrawList()->AddRect({min.x, place == LayerPlace::Under ? max.y - 1 : min.y},
                                            {max.x, place == LayerPlace::Over ? min.y + 1 : max.y}, theme().accent, 0,
                                            ImDrawFlags_None, scaled(2));
        if (payload->IsDelivery()) {
            std::memcpy(&desk_.layer_id, payload->Data, sizeof desk_.layer_id);
            desk_.edit_world("Move layer", [&](World& world) { move_layer(world, desk_.layer_id, place, layer.id); });
        }
    }
    ImGui::EndDragDropTarget();
}

}  // namespace ledge
