#include "editor/core/screens/regrid.hpp"

#include "editor/core/paint/tileset_edits.hpp"
#include "editor/core/screens/shelf.hpp"
#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

void check_grid_side(Size size, int most, const std::string& what) {
    if (std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= most) return;
    throw Error(what + " is from 1 to " + std::to_string(most) + " each way");
}

void merge_screen(Screen& into, const Screen& from) {
    if (!from.name.empty()) into.name += (into.name.empty() ? "" : " + ") + from.name;
    for (Property property : from.properties) {
        const Property* rival = find_property(into.properties, property.name);
        if (rival != nullptr && *rival == property) continue;
        property.name = unique_name(property.name, [&](const auto& it) { return find_property(into.properties, it); });
        into.properties.push_back(std::move(property));
    }
}

void recut_layer(Layer& layer, const Grid& from, const Grid& to) {
    const ScreenGrid<ScreenTiles> old = std::exchange(layer.tiles, {});
    for (const ScreenPos at : old.positions()) {
        const ScreenTiles& tiles = *old.find(at);
        const TileRect area = from.tiles_of(at);
        for (int y = 0; y < area.height; ++y) {
            const auto first = static_cast<std::size_t>(y) * area.width;
            write_row(layer, to, {area.x, area.y + y}, std::span(tiles.cells).subspan(first, area.width));
        }
        for (const LooseTile& loose : tiles.loose) {
            add_loose_tile(layer, to, to.pixels_of(area).origin() + loose.position, loose.cell, loose.opacity);
        }
    }
}

World recut(const World& old, Size screen_size) {
    const Grid grid{old.grid.tile, screen_size};
    World world = old;
    world.grid = grid;
    world.screens = {};
    world.entities = {};
    for (const ScreenPos at : old.screens.positions()) {
        const TileRect area = tiles_in_screen(old, at);
        world.cover(area);
        const Screen& screen = *old.screens.find(at);
        const TilePos middle{area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
        if (screen != Screen{}) merge_screen(world.screens.edit(grid.screen_at(middle)), screen);
    }
    parallel_for(1 + world.layers.size(), [&](std::size_t part) {
        if (part > 0) return recut_layer(world.layers[part - 1], old.grid, grid);
        old.entities.for_each([&](const Entity& entity) { world.put(entity); });
    });
    return world;
}

}  // namespace

void set_screen_size(Project& project, Size tiles) {
    check_grid_side(tiles, kMaxScreenSide, "the size of a screen, in tiles,");
    project.grid.screen = tiles;
    for (Shared<World>& world : project.worlds) {
        if (world->grid.screen != tiles) world = recut(*world, tiles);
    }
    for (const Shared<World>& spare : std::exchange(project.shelf, {})) {
        const World cut = recut(*spare, tiles);
        for (const ScreenPos at : cut.screens.positions()) project.shelf.emplace_back(spare_screen(cut, at));
    }
}

void set_tile_size(Project& project, Size pixels) {
    check_grid_side(pixels, kMaxTileSide, "the size of a tile, in pixels,");
    project.grid.tile = pixels;
    for (auto* worlds : {&project.worlds, &project.shelf}) {
        for (Shared<World>& world : *worlds) set_tile_size(world.edit(), pixels);
    }
}

}  // namespace ledge
