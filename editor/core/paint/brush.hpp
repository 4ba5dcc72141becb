// What the painting tools paint with: a block of tiles, a random one of them, or a terrain.
#pragma once

#include "shared/model/terrain.hpp"
#include "shared/model/weighted_tiles.hpp"

namespace ledge {

// The most cells that a brush or a stamp holds. Larger pieces are copied and pasted.
constexpr std::int64_t kMaxBrushCells = 256 * 256;

struct Brush {
    Stamp tiles;                       // its empty cells leave the level as it is
    bool random = false;               // each cell gets one of the tiles, by their weights
    std::optional<TerrainId> terrain;  // painted instead of the tiles, if set

    // Whether it paints its tiles as they are arranged, and they are more than one.
    bool is_pattern() const { return !terrain && !random && tiles.size.area() > 1; }
    bool operator==(const Brush&) const = default;
};

Stamp single_tile(Cell cell);
bool is_blank(const Stamp& stamp);
// The stamp's cell at a place, when it is repeated in every direction from 0,0.
Cell pattern_cell(const Stamp& stamp, TilePos at);

// What a random brush chooses among; nothing for any other.
WeightedTiles random_choices(const Project& project, const Brush& brush);

Stamp flipped_x(const Stamp& stamp);
Stamp flipped_y(const Stamp& stamp);
Stamp rotated_clockwise(const Stamp& stamp);

// The layer's cells in an area. Throws if the area is too large for a brush.
Stamp stamp_from(const Layer& layer, const Grid& grid, const TileArea& area);
// Adds it to the project's stamps, under a name that is free.
void save_stamp(Project& project, Stamp stamp);

// The brush without the tiles and the terrain that the project no longer has, as after an undo.
Brush usable_brush(const Project& project, Brush brush);

struct GroundBrush {
    Brush brush;
    LayerId layer = 0;   // 0 if the world has no tile layer that can be painted
    bool solid = false;  // on that layer; if not, it needs a solid layer of its own
};
// What to start a world with: its own solid ground, else any solid terrain or tile, else its commonest tile.
GroundBrush ground_brush(const Project& project, const World& world);

}  // namespace ledge
