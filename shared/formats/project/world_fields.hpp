// What a world's file stores of each thing in it.
#pragma once

#include "shared/formats/project/element_io.hpp"

namespace ledge {

template <class Io>
void describe(Io& io, Layer& layer) {
    io.required("id", layer.id);
    io.required("type", layer.type);
    io.attribute("name", layer.name);
    io.attribute("parent", layer.parent);
    io.attribute("visible", layer.visible, true);
    io.attribute("locked", layer.locked);
    io.attribute("opacity", layer.opacity, 1);
    io.attribute("tint", layer.tint, kWhite);
    io.attribute("offset", layer.offset);
    io.attribute("parallax", layer.parallax, {1, 1});
    io.attribute("collision", layer.collision, LayerCollision::ByTile);
    io.attribute("sorted-by-y", layer.sorted_by_y);
    io.attribute("image", layer.image);
    io.attribute("image-size", layer.image_size);
    io.attribute("colour-key", layer.colour_key);
    io.attribute("repeat-x", layer.repeat_x);
    io.attribute("repeat-y", layer.repeat_y);
    io.children("property", layer.properties);
    io.children("foreign", layer.foreign);
}

template <class Io>
void describe(Io& io, LooseTile& tile) {
    io.required("at", tile.position);
    io.required("tile", tile.cell);
    io.attribute("opacity", tile.opacity, 1);
}

template <class Io>
void describe(Io& io, Entity& entity) {
    io.required("id", entity.id);
    io.required("layer", entity.layer);
    io.attribute("type", entity.type);
    io.attribute("name", entity.name);
    io.required("at", entity.position);
    io.attribute("size", entity.size);
    io.attribute("pivot", entity.pivot);
    io.attribute("rotation", entity.rotation);
    io.attribute("flip-x", entity.flip_x);
    io.attribute("flip-y", entity.flip_y);
    io.attribute("visible", entity.visible, true);
    io.attribute("shape", entity.shape, Shape::Rectangle);
    io.attribute("role", entity.role, Role::None);
    io.attribute("tile", entity.tile);
    io.attribute("order", entity.order);
    io.attribute("points", entity.points);
    io.children("property", entity.properties);
    io.children("foreign", entity.foreign);
}

// All but its bounds and its screens.
template <class Io>
void describe(Io& io, World& world) {
    io.required("name", world.name);
    io.attribute("camera", world.camera, CameraMode::Follow);
    io.attribute("time-limit", world.time_limit);
    io.attribute("background", world.background);
    io.attribute("draw-order", world.draw_order, DrawOrder::RightDown);
    io.element("grid", world.grid);
    io.children("property", world.properties);
    io.children("foreign", world.foreign);
    io.children("layer", world.layers);
}

// The sides of a world's bounds, in tiles. Only those that differ from the edges of its screens are stored, so that
// two branches can each add a screen without changing the same line.
struct BoundsSides {
    std::optional<int> left;
    std::optional<int> top;
    std::optional<int> right;
    std::optional<int> bottom;

    bool operator==(const BoundsSides&) const = default;
};

template <class Io>
void describe(Io& io, BoundsSides& sides) {
    io.attribute("left", sides.left);
    io.attribute("top", sides.top);
    io.attribute("right", sides.right);
    io.attribute("bottom", sides.bottom);
}

inline TileRect edges_of_screens(const World& world) {
    TileRect edges;
    world.screens.for_each([&](ScreenPos at, const Screen&) { edges = edges.united(world.grid.tiles_of(at)); });
    return edges;
}

}  // namespace ledge
