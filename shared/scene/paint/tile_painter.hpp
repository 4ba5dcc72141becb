// Paints one tile layer on a surface: a picture for each tile, or from far away a colour for each texel.
#pragma once

#include <array>

#include "shared/scene/paint/dot_sampler.hpp"
#include "shared/scene/paint/layer_plan.hpp"
#include "shared/scene/paint/picture_cache.hpp"
#include "shared/scene/paint/surface.hpp"
#include "shared/scene/paint/tile_clock.hpp"

namespace ledge {

// Whether tiles are so small at this level that each is just a colour.
bool tiles_are_dots(const Grid& grid, int level);
// For ScreenGrid::sample_in(): from far enough, one screen can stand for all those in a quarter of a texel.
int screen_spacing(const Grid& grid, int level);

class TilePainter {
public:
    TilePainter(const Scene& scene, const LayerPlan& plan, const Surface& surface, PictureCache& pictures,
                TileClock& clock);
    void paint();

private:
    struct Look {
        Cell cell;
        std::uint32_t average = 0;  // a Colour's bytes
        const Picture* picture = nullptr;
        PixelRect box;  // from the cell's top left
    };
    struct DottedScreen {
        ScreenPos at;
        const ScreenTiles* tiles = nullptr;
        PixelRect dots;
    };
    static constexpr int kRememberedBits = 9;

    const Look& look_of(Cell cell) {
        Look& look = looks_[(cell.bits * 0x9E3779B1U >> (32 - kRememberedBits)) + (cell.empty() ? 0 : 1)];
        if (look.cell != cell) [[unlikely]] {
            look = find_look(cell);
        }
        return look;
    }
    Look find_look(Cell cell);
    void paint_tile(Cell cell, PixelPos corner, int coverage);
    void paint_cells(TileRect area);
    std::vector<DottedScreen> dotted_screens(ScreenRect area) const;
    void paint_dots_in(ScreenRect area);
    void paint_dots(const DottedScreen& screen);
    void paint_loose_tiles(ScreenPos at, const ScreenTiles& tiles);

    const Project& project_;
    const World& world_;
    const Layer& layer_;
    const LayerPlan& plan_;
    const Surface& surface_;
    PictureCache& pictures_;
    TileClock& clock_;
    int coverage_;
    // They save asking the shared cache, which takes a lock. The first is the empty cell's alone.
    std::array<Look, 1 + (1 << kRememberedBits)> looks_;
    DotSampler dot_columns_{world_.grid.screen.width, 1};
    DotSampler dot_rows_{world_.grid.screen.height, world_.grid.screen.width};
};

}  // namespace ledge
