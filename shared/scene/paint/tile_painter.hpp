// Paints one tile layer on a surface: a picture for each tile, or from far away a colour for each texel.
#pragma once

#include <array>

#include "shared/scene/paint/layer_plan.hpp"
#include "shared/scene/paint/picture_cache.hpp"
#include "shared/scene/paint/surface.hpp"
#include "shared/scene/paint/tile_clock.hpp"

namespace ledge {

// Whether tiles are so small at this level that each is just a colour.
bool tiles_are_dots(const Grid& grid, int level);

class TilePainter {
public:
    TilePainter(const Scene& scene, const LayerPlan& plan, const Surface& surface, PictureCache& pictures,
                TileClock& clock);
    void paint();

private:
    struct Look {
        Cell cell;
        Colour average;
        const Picture* picture = nullptr;
        PixelRect box;  // from the cell's top left
    };
    static constexpr int kRememberedBits = 9;

    const Look& look_of(Cell cell) {
        Look& look = looks_[cell.bits * 0x9E3779B1U >> (32 - kRememberedBits)];
        if (look.cell != cell) look = find_look(cell);
        return look;
    }
    Look find_look(Cell cell);
    void paint_tile(Cell cell, PixelPos corner, int coverage);
    void paint_cells(TileRect area);
    PixelRect dots_of(ScreenPos at) const;
    void paint_dots_in(ScreenRect area);
    void paint_dots(ScreenPos at, const ScreenTiles& tiles);
    void paint_loose_tiles(ScreenPos at, const ScreenTiles& tiles);

    const Project& project_;
    const World& world_;
    const Layer& layer_;
    const LayerPlan& plan_;
    const Surface& surface_;
    PictureCache& pictures_;
    TileClock& clock_;
    int coverage_;
    std::array<Look, 1 << kRememberedBits> looks_;  // saves asking the shared cache, which takes a lock
    std::vector<std::array<int, 2>> dot_columns_;
};

}  // namespace ledge
