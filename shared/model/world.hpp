// Screens stitched into one seamless level, with its layers and entities.
#pragma once

#include "shared/model/entity_store.hpp"
#include "shared/model/layer.hpp"

namespace ledge {

// A screen that is part of the world. Its tiles are in the layers, and its entities in World::entities.
struct Screen {
    std::string name;
    Properties properties;

    bool operator==(const Screen&) const = default;
};

enum class CameraMode : std::uint8_t { Follow, Flip };
// The order in which a layer's cells are drawn, which shows where large tiles overlap.
enum class DrawOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

struct World {
    std::string name;
    Grid grid;
    // The sides are walls, the top is open and below kills. Fill and export stop here.
    TileRect bounds;
    ScreenGrid<Screen> screens;
    std::vector<Layer> layers;  // bottom first; a group comes just before the layers in it
    EntityStore entities;

    CameraMode camera = CameraMode::Follow;
    double time_limit = 0;  // seconds; 0 is none
    std::optional<Colour> background;
    DrawOrder draw_order = DrawOrder::RightDown;
    Properties properties;
    Properties foreign;  // what an import does not use, for the exporter of the same format

    const Layer* find_layer(LayerId id) const;
    Layer* find_layer(LayerId id);
    const Layer* first_layer(LayerType type) const;
    // Puts a new layer on top, with an id that is free. The reference is good until the next layer is added.
    Layer& add_layer(LayerType type, std::string layer_name);

    // Adds the screens that an area touches, and grows the bounds to hold exactly that area. Throws past the limits.
    void cover(TileRect area);
    void add_screen(ScreenPos at) { cover(grid.tiles_of(at)); }
    void put(Entity entity) { entities.put(grid, std::move(entity)); }

    bool operator==(const World&) const = default;
};

// How a layer shows once its groups have had their say.
struct LayerLook {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Colour tint = kWhite;
    Vec2 offset;
    Vec2 parallax{1, 1};
};
LayerLook look_of(const World& world, const Layer& layer);

}  // namespace ledge
