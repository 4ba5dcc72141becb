// Reads and changes a tile layer over any set of cells, a screen at a time.
#pragma once

#include "shared/model/layer.hpp"
#include "shared/model/tile_area.hpp"

namespace ledge {

// Calls visit() for each screen that the area touches, in reading order, with the runs that lie in that screen.
void for_each_screen_of(const Grid& grid, const TileArea& area,
                        const std::function<void(ScreenPos, std::span<const TileRun>)>& visit);

// The cells of a rectangle, row by row. It looks each screen up once, where read_row() would for every row.
std::vector<Cell> read_box(const Layer& layer, const Grid& grid, TileRect box);

// A copy of one screen's tiles, and the part of it to change.
struct ScreenEdit {
    const Grid& grid;
    const TileArea& area;
    TileRect screen;
    std::span<const TileRun> runs;  // the part of `area` in this screen
    ScreenTiles& tiles;

    int index_of(TilePos at) const { return (at.y - screen.y) * screen.width + at.x - screen.x; }
    std::span<Cell> cells(const TileRun& run) const {
        return {&tiles.cells[index_of({run.x, run.y})], static_cast<std::size_t>(run.length)};
    }
    // Those that are on the cells to change.
    void remove_loose_tiles() const;
    // Sets every cell, and removes the loose tiles on them.
    void fill(Cell cell) const;
};
// Screens that come out unchanged stay shared with the old layer, and most equal neighbours with each other.
// In a large area `edit` is called on several threads. The layer changes only when all are done.
void edit_area(Layer& layer, const Grid& grid, const TileArea& area,
               const std::function<void(const ScreenEdit&)>& edit);

// The cell that a loose tile of that screen goes with when it is erased, moved or copied.
TilePos cell_of(const Grid& grid, TileRect screen, const LooseTile& loose);
// ScreenEdit::fill() over an area.
void set_cells(Layer& layer, const Grid& grid, const TileArea& area, Cell cell);

}  // namespace ledge
