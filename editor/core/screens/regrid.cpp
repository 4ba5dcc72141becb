#include "editor/core/screens/regrid.hpp"

#include "editor/core/entities/fields.hpp"
#include "editor/core/screens/shelf.hpp"
#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"
#include "shared/model/area_edit.hpp"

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

bool every_entity(const Entity& /*entity*/) {
    return true;
}

void recut_layer(Layer& layer, const Grid& from, const Grid& to) {
    const Layer old = layer;
    const Screens sources = old.tiles.positions();
    Screens targets;
    for (const ScreenPos source : sources) {
        const ScreenRect over = to.screens_over(from.tiles_of(source));
        for (int y = over.y; y < over.bottom(); ++y) {
            for (int x = over.x; x < over.right(); ++x) targets.push_back({x, y});
        }
    }
    std::sort(targets.begin(), targets.end());
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
    layer.tiles = {};
    for (const ScreenPos at : targets) {
        ScreenTiles tiles{read_box(old, from, to.tiles_of(at))};
        if (!tiles.blank()) layer.tiles.edit(at) = std::move(tiles);
    }
    for (const ScreenPos source : sources) {
        const PixelPos corner = from.pixels_of(from.tiles_of(source)).origin();
        for (const LooseTile& loose : old.tiles.find(source)->loose) {
            add_loose_tile(layer, to, corner + loose.position, loose.cell, loose.opacity);
        }
    }
}

World recut(const World& old, Size screen_size) {
    const Grid grid{old.grid.tile, screen_size};
    World world = old;
    world.grid = grid;
    world.screens = {};
    for (const ScreenPos at : old.screens.positions()) {
        const TileRect area = tiles_in_screen(old, at);
        world.cover(area);
        const Screen& screen = *old.screens.find(at);
        const TilePos middle{area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
        if (screen != Screen{}) merge_screen(world.screens.edit(grid.screen_at(middle)), screen);
    }
    parallel_for(1 + world.layers.size(), [&](std::size_t part) {
        if (part > 0) return recut_layer(world.layers[part - 1], old.grid, grid);
        world.entities.change_many(grid, every_entity, every_entity);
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
        World cut = recut(*spare, tiles);
        // An entity can stand outside the bounds, as in the sky over a low level.
        spare->entities.for_each([&](const Entity& entity) {
            const ScreenPos at = screen_of(cut.grid, entity);
            if (!cut.screens.contains(at)) cut.cover(tiles_in_screen(cut, at));
        });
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

void set_tile_size(World& world, Size tile) {
    const Size old = std::exchange(world.grid.tile, tile);
    if (old == tile) return;
    const auto scale = [&](Vec2 at) { return Vec2{at.x * tile.width / old.width, at.y * tile.height / old.height}; };
    world.entities.change_many(world.grid, every_entity, [&](Entity& entity) {
        entity.position = scale(entity.position);
        entity.size = scale(entity.size);
        std::transform(entity.points.begin(), entity.points.end(), entity.points.begin(), scale);
        change_points(entity, scale);
        return true;
    });
    for (Layer& layer : world.layers) {
        for (const ScreenPos at : layer.tiles.positions()) {
            if (layer.tiles.find(at)->loose.empty()) continue;
            for (LooseTile& loose : layer.tiles.edit(at).loose) {
                loose.position = {loose.position.x * tile.width / old.width,
                                  loose.position.y * tile.height / old.height};
            }
        }
    }
    // These throw if the world now reaches past the limit in pixels.
    const TileRect bounds = world.bounds;
    for (const ScreenPos at : world.screens.positions()) world.cover(world.grid.tiles_of(at).clipped(bounds));
}

}  // namespace ledge
