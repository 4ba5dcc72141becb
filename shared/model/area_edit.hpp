// Changes a tile layer over any set of cells, a screen at a time.
#pragma once

#include "shared/model/layer.hpp"
#include "shared/model/tile_area.hpp"

namespace ledge {

// Calls visit() for each screen that the area touches, in reading order, with the runs that lie in that screen.
void for_each_screen_of(const Grid& grid, const TileArea& area,
                        const std::function<void(ScreenPos, std::span<const TileRun>)>& visit);

// A copy of one screen's tiles, and the part of it to change.
struct ScreenEdit {
    TileRect screen;
    std::span<const TileRun> runs;
    ScreenTiles& tiles;

    std::span<Cell> cells(const TileRun& run) const {
        return {&tiles.cells[(run.y - screen.y) * screen.width + run.x - screen.x],
                static_cast<std::size_t>(run.length)};
    }
};
// Screens that come out unchanged stay shared with the old layer, and equal neighbours with each other.
void edit_area(Layer& layer, const Grid& grid, const TileArea& area,
               const std::function<void(const ScreenEdit&)>& edit);

// The cell that a loose tile of that screen goes with when it is erased, moved or copied.
TilePos cell_of(const Grid& grid, TileRect screen, const LooseTile& loose);
// Sets every cell, and removes the loose tiles on them.
void set_cells(Layer& layer, const Grid& grid, const TileArea& area, Cell cell);

}  // namespace ledge
