// Puts a brush's tiles into a layer and takes them out, growing the world to hold them.
#pragma once

#include "editor/core/paint/brush.hpp"

namespace ledge {

// A layer of one of the project's worlds.
struct LayerAddress {
    std::size_t world = 0;
    LayerId layer = 0;

    bool operator==(const LayerAddress&) const = default;
};

struct PaintOptions {
    TilePos origin;          // where a pattern has its top left
    std::uint32_t seed = 0;  // of a random brush
    bool mend = true;        // whether terrain next to plain tiles and erased cells is refitted
};

// Adds the screens that an area touches. A side of the bounds moves out by whole screens, unless it stays within the
// screen that it cuts through, so an imported level of 15 rows gains a row at a time. Throws past the limits.
void grow_to_hold(const Project& project, World& world, const TileArea& area);
// Throws if so many cells could not be saved. Call it before making an area of a box.
void refuse_if_too_large(TileRect box);

void paint_area(Project& project, LayerAddress at, const TileArea& area, const Brush& brush, PaintOptions options = {});
// With a terrain brush, the edges that are left are that terrain's.
void erase_area(Project& project, LayerAddress at, const TileArea& area, const Brush& brush = {},
                PaintOptions options = {});
bool has_any_terrain(const Project& project);
// Refits the terrain that an edit of `old_layer` spoilt, along the inside and outside of the edit's outline.
void mend_around(const Project& project, World& world, const Layer& old_layer, const TileArea& area);

// Changes every use of a tile in a layer, or in all unlocked layers if that is 0. Each keeps its flips, turned by those
// of `to`. Returns how many changed.
std::int64_t replace_tile(World& world, LayerId layer, Cell from, Cell to);

// Sets each cell and loose tile that is `chosen` to what change() makes of it. Returns how many there were.
template <class Chosen, class Change>
std::int64_t change_cells(Layer& layer, Chosen chosen, Change change) {
    std::int64_t count = 0;
    const auto visit = [&](Cell& cell) {
        if (!chosen(cell)) return;
        cell = change(cell);
        ++count;
    };
    const ScreenGrid<ScreenTiles> old = layer.tiles;
    old.for_each([&](ScreenPos at, const ScreenTiles& had) {
        if (had.loose.empty() && std::none_of(had.cells.begin(), had.cells.end(), chosen)) return;
        ScreenTiles& tiles = layer.tiles.edit(at);
        for (Cell& cell : tiles.cells) visit(cell);
        for (LooseTile& loose : tiles.loose) visit(loose.cell);
        std::erase_if(tiles.loose, [](const LooseTile& loose) { return loose.cell.empty(); });
        if (tiles.blank()) layer.tiles.erase(at);
    });
    return count;
}

}  // namespace ledge
