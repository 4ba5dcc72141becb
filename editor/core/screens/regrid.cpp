#include "editor/core/screens/regrid.hpp"

#include <cmath>

#include "editor/core/entities/fields.hpp"
#include "editor/core/screens/shelf.hpp"
#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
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

void regrid_layer(Layer& layer, const Grid& from, const Grid& to, Vec2 scale) {
    const ScreenGrid<ScreenTiles> old = std::exchange(layer.tiles, {});
    for (const ScreenPos at : old.positions()) {
        const ScreenTiles& tiles = *old.find(at);
        const TileRect area = from.tiles_of(at);
        for (int y = 0; y < area.height; ++y) {
            const auto first = static_cast<std::size_t>(y) * area.width;
            write_row(layer, to, {area.x, area.y + y}, std::span(tiles.cells).subspan(first, area.width));
        }
        for (const LooseTile& loose : tiles.loose) {
            const PixelPos within = pixel_under({loose.position.x * scale.x, loose.position.y * scale.y});
            add_loose_tile(layer, to, to.pixels_of(area).origin() + within, loose.cell, loose.opacity);
        }
    }
    layer.offset = {layer.offset.x * scale.x, layer.offset.y * scale.y};
}

World regridded(const World& old, const Grid& grid) {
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
    const Vec2 scale{1.0 * grid.tile.width / old.grid.tile.width, 1.0 * grid.tile.height / old.grid.tile.height};
    for (Layer& layer : world.layers) regrid_layer(layer, old.grid, grid, scale);
    // Multiplying first keeps whole tiles whole.
    const auto scaled = [&](Vec2 it) {
        return Vec2{it.x * grid.tile.width / old.grid.tile.width, it.y * grid.tile.height / old.grid.tile.height};
    };
    old.entities.for_each([&](Entity entity) {
        if (grid.tile != old.grid.tile) {
            entity.position = scaled(entity.position);
            entity.size = scaled(entity.size);
            for (Vec2& point : entity.points) point = scaled(point);
            change_points(entity, scaled);
        }
        world.put(std::move(entity));
    });
    return world;
}

void regrid_project(Project& project, Size Grid::* side, Size size) {
    project.grid.*side = size;
    const auto wanted = [&](Grid grid) {
        grid.*side = size;
        return grid;
    };
    for (Shared<World>& world : project.worlds) {
        if (world->grid.*side != size) world = regridded(*world, wanted(world->grid));
    }
    for (const Shared<World>& spare : std::exchange(project.shelf, {})) {
        const World cut = regridded(*spare, wanted(spare->grid));
        for (const ScreenPos at : cut.screens.positions()) project.shelf.emplace_back(spare_screen(cut, at));
    }
}

}  // namespace

void set_screen_size(Project& project, Size tiles) {
    check_grid_side(tiles, kMaxScreenSide, "the size of a screen, in tiles,");
    regrid_project(project, &Grid::screen, tiles);
}

void set_tile_size(Project& project, Size pixels) {
    check_grid_side(pixels, kMaxTileSide, "the size of a tile, in pixels,");
    regrid_project(project, &Grid::tile, pixels);
}

}  // namespace ledge
