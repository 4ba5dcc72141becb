#include "shared/formats/stitching.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/base/limits.hpp"

namespace ledge {

TilesetId find_or_add_tileset(Project& project, Tileset tileset) {
    for (const Shared<Tileset>& present : project.tilesets) {
        tileset.id = present->id;
        if (tileset == *present) return tileset.id;
    }
    return project.add_tileset(std::move(tileset));
}

TilePos nearest_tile(Vec2 position, Size tile, const std::string& level, const Location& where, Notes& notes) {
    if (std::max(std::abs(position.x), std::abs(position.y)) > kMaxPixelCoordinate) {
        throw Error(where,
                    fmt::format("a world ends {} pixels from its origin; keep within that", kMaxPixelCoordinate));
    }
    const TilePos nearest{static_cast<int>(std::lround(position.x / tile.width)),
                          static_cast<int>(std::lround(position.y / tile.height))};
    const Vec2 moved{nearest.x * tile.width - position.x, nearest.y * tile.height - position.y};
    if (moved != Vec2{}) {
        notes.push_back({Severity::Warning, where,
                         fmt::format("{} lay off the tile grid, and was moved by {} pixels to the nearest tile", level,
                                     points_text({moved}))});
    }
    return nearest;
}

void label_screen(World& world, TilePos corner, Screen level) {
    const ScreenPos at = world.grid.screen_at(corner);
    if (!world.screens.contains(at)) world.cover({corner.x, corner.y, 1, 1});
    Screen& screen = world.screens.edit(at);
    if (screen.name.empty()) {
        screen = std::move(level);
    } else if (!level.properties.empty()) {
        screen.properties.push_back({level.name, "", PropertyType::Group, "", std::move(level.properties)});
    }
}

}  // namespace ledge
