// How pixels, tiles and screens measure against each other.
#pragma once

#include "shared/base/geometry.hpp"

namespace ledge {

struct Grid {
    Size tile{16, 16};    // pixels
    Size screen{20, 12};  // tiles

    constexpr Size screen_pixels() const { return {screen.width * tile.width, screen.height * tile.height}; }
    constexpr int cells_per_screen() const { return screen.width * screen.height; }

    constexpr TilePos tile_at(PixelPos at) const { return {floor_div(at.x, tile.width), floor_div(at.y, tile.height)}; }
    TilePos tile_under(Vec2 at) const;
    constexpr ScreenPos screen_at(TilePos at) const {
        return {floor_div(at.x, screen.width), floor_div(at.y, screen.height)};
    }
    // Where a tile lies among its screen's cells.
    constexpr int cell_index(TilePos at) const {
        return floor_mod(at.y, screen.height) * screen.width + floor_mod(at.x, screen.width);
    }

    constexpr TileRect tiles_of(ScreenPos at) const {
        return {at.x * screen.width, at.y * screen.height, screen.width, screen.height};
    }
    constexpr PixelRect pixels_of(TileRect area) const {
        return {area.x * tile.width, area.y * tile.height, area.width * tile.width, area.height * tile.height};
    }
    // The tiles, or the screens, that an area touches.
    constexpr TileRect tiles_over(PixelRect area) const {
        if (area.empty()) return {};
        return TileRect::spanning(tile_at(area.origin()), tile_at({area.right() - 1, area.bottom() - 1}));
    }
    constexpr ScreenRect screens_over(TileRect area) const {
        if (area.empty()) return {};
        return ScreenRect::spanning(screen_at(area.origin()), screen_at({area.right() - 1, area.bottom() - 1}));
    }

    bool operator==(const Grid&) const = default;
};

}  // namespace ledge
