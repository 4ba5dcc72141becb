// A project of any size, painted with the built-in tiles.
#pragma once

#include <random>

#include "shared/formats/kit/kit.hpp"

namespace ledge {

// A full background, ground and ledges, sparse scenery, and gems. No two screens share their tiles.
// With a `spacing` over 1 the screens are scattered.
inline Opened painted_world(Size screens, int gems_a_screen = 2, int spacing = 1) {
    Opened opened;
    const TilesetId tileset = add_kit_tileset(opened);
    add_kit_actors(opened);
    World& world = opened.project.worlds.emplace_back().edit();
    for (int y = 0; y < screens.height; ++y) {
        for (int x = 0; x < screens.width; ++x) world.cover(world.grid.tiles_of({x * spacing, y * spacing}));
    }
    world.add_layer(LayerType::Tiles, "Background").collision = LayerCollision::Scenery;
    world.add_layer(LayerType::Tiles, "Ground");
    world.add_layer(LayerType::Tiles, "Scenery").collision = LayerCollision::Scenery;
    const LayerId things = world.add_layer(LayerType::Entities, "Things").id;

    const auto tile = [&](TileKind kind) { return Cell::of(tileset, kit_tile(kind)); };
    const Cell walls[] = {tile(TileKind::Breakable), tile(TileKind::Solid), tile(TileKind::Crumbling)};
    const Cell ledge = tile(TileKind::OneWay);
    const Cell scenery = tile(TileKind::Ladder);
    std::minstd_rand random(1);
    EntityId id = 0;
    for (const ScreenPos at : world.screens.positions()) {
        std::vector<Cell>* cells[3];
        for (int layer = 0; layer < 3; ++layer) (cells[layer] = &world.layers[layer].tiles.edit(at).cells)->resize(240);
        for (Cell& cell : *cells[0]) cell = walls[random() % 3];
        std::fill(cells[1]->begin() + 200, cells[1]->end(), walls[1]);
        for (int count = 0; count < 4; ++count) std::fill_n(cells[1]->begin() + random() % 160, 5, ledge);
        for (int count = 0; count < 12; ++count) (*cells[2])[random() % 200] = scenery;
        for (int count = 0; count < gems_a_screen; ++count) {
            const Vec2 place{at.x * 320 + 16.0 * (random() % 20), at.y * 192 + 16.0 * (random() % 9)};
            world.put({.id = ++id, .layer = things, .type = "gem", .position = place, .size = {16, 16}});
        }
    }
    world.put({.id = ++id, .layer = things, .type = "start", .position = {32, 144}, .size = {16, 16}});
    return opened;
}

}  // namespace ledge
