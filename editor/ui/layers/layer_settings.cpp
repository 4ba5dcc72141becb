#include "editor/ui/layers/layer_settings.hpp"

#include <cmath>

#include "editor/core/paint/layer_edits.hpp"
#include "editor/ui/tilesets/picture_fields.hpp"
#include "editor/ui/widgets/property_fields.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace ledge {
namespace {

// Sets one member of the current layer, if its field gave a value.
template <class T>
void set_on_layer(Desk& desk, const std::string& label, T Layer::* member, const std::optional<T>& value,
                  bool done = true) {
    if (!value) return;
    desk.edit_world(label, [&](World& world) { world.find_layer(desk.layer_id)->*member = *value; }, done);
}

template <class T>
void set_on_layer(Desk& desk, const std::string& label, T Layer::* member, const std::optional<Dragged<T>>& dragged) {
    if (dragged) set_on_layer(desk, label, member, std::optional<T>(std::in_place, dragged->value), dragged->done);
}

void draw_layer_look(Desk& desk, const Layer& layer) {
    if (const auto percent = slider_field("Opacity", std::round(layer.opacity * 100), 0, 100, 1)) {
        set_on_layer(desk, "Layer opacity", &Layer::opacity, std::optional(percent->value / 100), percent->done);
    }
    set_on_layer(desk, "Layer tint", &Layer::tint, colour_field("Tint", layer.tint));
    set_on_layer(desk, "Layer offset", &Layer::offset, pair_field("Offset", layer.offset, -1e8, 1e8));
    tooltip("In pixels. It moves the picture, and not the collision.");
    set_on_layer(desk, "Layer parallax", &Layer::parallax, pair_field("Parallax", layer.parallax, -100, 100));
    tooltip(
        "1 moves with the level, 0.5 seems far away and 0 stays with the camera. The View menu can show it while you "
        "edit.");
}

void draw_layer_image(Desk& desk, const Layer& layer) {
    if (picture_button(desk, "Image", layer.image)) choose_layer_image(desk, layer.id);
    set_on_layer(desk, "Repeat image", &Layer::repeat_x, flag_field("Repeat across", layer.repeat_x));
    set_on_layer(desk, "Repeat image", &Layer::repeat_y, flag_field("Repeat down", layer.repeat_y));
    set_on_layer(desk, "Colour key", &Layer::colour_key, colour_key_field(desk, layer.image, layer.colour_key));
}

LayerId add_backdrop(World& world, const Path& file) {
    const auto first_other = std::find_if(world.layers.begin(), world.layers.end(),
                                          [](const Layer& it) { return it.type != LayerType::Image; });
    const LayerId under = first_other == world.layers.end() ? 0 : first_other->id;
    const LayerId id = insert_layer(world, LayerType::Image, 0);
    Layer& layer = *world.find_layer(id);
    const PixelRect bounds = world.grid.pixels_of(world.bounds);
    layer.name = file.stem().string();
    layer.offset = {1.0 * bounds.x, 1.0 * bounds.y};
    move_layer(world, id, LayerPlace::Under, under);
    return id;
}

}  // namespace

void draw_layer_settings(Desk& desk) {
    if (desk.layer() == nullptr) {
        empty_hint("layers", "Choose a layer to set it up.");
        return;
    }
    const Layer& layer = *desk.layer();
    ImGui::PushID(static_cast<int>(layer.id));
    set_on_layer(desk, "Rename layer", &Layer::name, text_field("Name", layer.name));
    if (layer.type == LayerType::Tiles) {
        const auto index =
            choice_field("Collision", static_cast<int>(layer.collision), {"By each tile", "All solid", "Scenery"});
        if (index)
            set_on_layer(desk, "Layer collision", &Layer::collision,
                         std::optional(static_cast<LayerCollision>(*index)));
    }
    if (layer.type == LayerType::Entities) {
        set_on_layer(desk, "Layer order", &Layer::sorted_by_y, flag_field("Lower in front", layer.sorted_by_y));
    }
    if (layer.type == LayerType::Image) draw_layer_image(desk, layer);
    draw_layer_look(desk, layer);
    set_on_layer(desk, "Layer properties", &Layer::properties, property_fields(layer.properties));
    ImGui::PopID();
}

void choose_layer_image(Desk& desk, LayerId layer) {
    choose_picture(desk, "Choose the layer's image", [&desk, layer](const Picture& picture) {
        desk.edit_world(layer == 0 ? "Add layer" : "Layer image", [&](World& world) {
            desk.layer_id = world.find_layer(layer) ? layer : add_backdrop(world, picture.file);
            Layer& changed = *world.find_layer(desk.layer_id);
            changed.image = picture.asset;
            changed.image_size = picture.image.size;
        });
        desk.show_panel("layer");
    });
}

}  // namespace ledge
