#include "editor/core/paint/painting.hpp"

#include "editor/core/paint/shapes.hpp"
#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/model/area_edit.hpp"

namespace ledge {
namespace {

// Where the far side of the bounds goes to hold `wanted`. Both are just past the last cell.
int grown_side(int side, int wanted, int screen_side) {
    const auto next_seam = [&](int at) { return -floor_div(-at, screen_side) * screen_side; };
    return wanted <= next_seam(side) ? std::max(side, wanted) : next_seam(wanted);
}

TileRect grown_bounds(const World& world, TileRect wanted) {
    const Grid& grid = world.grid;
    const TileRect old = world.bounds.empty() ? grid.tiles_of(grid.screen_at(wanted.origin())) : world.bounds;
    const int left = -grown_side(-old.x, -wanted.x, grid.screen.width);
    const int top = -grown_side(-old.y, -wanted.y, grid.screen.height);
    return {left, top, grown_side(old.right(), wanted.right(), grid.screen.width) - left,
            grown_side(old.bottom(), wanted.bottom(), grid.screen.height) - top};
}

// The cells of an area that a pattern has tiles for.
TileArea without_holes(const TileArea& area, const Stamp& pattern, TilePos origin) {
    std::vector<TileRun> runs;
    for (const TileRun& run : area.runs()) {
        int start = run.x;
        for (int x = run.x; x <= run.right(); ++x) {
            if (x < run.right() && !pattern_cell(pattern, TilePos{x, run.y} - origin).empty()) continue;
            if (x > start) runs.push_back({start, run.y, x - start});
            start = x + 1;
        }
    }
    return TileArea(std::move(runs));
}

void paint_tiles(const Project& project, Layer& layer, const Grid& grid, const TileArea& area, const Brush& brush,
                 const PaintOptions& options) {
    const Stamp& tiles = brush.tiles;
    const WeightedTiles choices = random_choices(project, brush);
    edit_area(layer, grid, area, [&](const ScreenEdit& edit) {
        for (const TileRun& run : edit.runs) {
            const Cell* row = &tiles.cells[floor_mod(run.y - options.origin.y, tiles.size.height) * tiles.size.width];
            int column = floor_mod(run.x - options.origin.x, tiles.size.width);
            TilePos at{run.x, run.y};
            for (Cell& cell : edit.cells(run)) {
                cell = brush.random ? choices.pick(at, options.seed) : row[column];
                ++at.x;
                if (++column == tiles.size.width) column = 0;
            }
        }
        edit.remove_loose_tiles();
    });
}

// Whoever paints a terrain's own tiles one by one is choosing the edges by hand.
bool has_terrain_tiles(const Project& project, const Stamp& tiles) {
    return std::any_of(tiles.cells.begin(), tiles.cells.end(),
                       [&](Cell cell) { return terrain_of(project, cell).has_value(); });
}

// `tile` as it shows when it is first turned by its own flips and then by `flips`.
Cell turned_by(Cell tile, std::uint32_t flips) {
    if ((flips & kFlipDiagonal) != 0) tile = tile.rotated_clockwise().flipped_x();
    if ((flips & kFlipX) != 0) tile = tile.flipped_x();
    return (flips & kFlipY) != 0 ? tile.flipped_y() : tile;
}

}  // namespace

bool has_any_terrain(const Project& project) {
    return std::any_of(project.tilesets.begin(), project.tilesets.end(),
                       [](const Shared<Tileset>& tileset) { return !tileset->terrains.empty(); });
}

void refuse_if_too_large(TileRect box) {
    if (box.size().area() > kMaxCells) throw Error("that is more tiles than a world can hold; zoom in and paint less");
}

void grow_to_hold(const Project& project, World& world, const TileArea& area) {
    if (area.empty()) return;
    const TileRect old_bounds = world.bounds;
    const TileRect bounds = grown_bounds(world, area.bounds());
    for_each_screen_of(world.grid, area, [&](ScreenPos at, std::span<const TileRun>) {
        if (bounds != old_bounds || !world.screens.contains(at)) world.cover(world.grid.tiles_of(at).clipped(bounds));
    });
    if (has_any_terrain(project)) retile_edges(project, world, old_bounds);
}

void paint_area(Project& project, LayerAddress at, const TileArea& area, const Brush& brush, PaintOptions options) {
    if (area.empty() || (!brush.terrain && is_blank(brush.tiles))) return;
    World& world = project.worlds[at.world].edit();
    if (brush.terrain) {
        grow_to_hold(project, world, area);
        paint_terrain(project, world, at.layer, area, *brush.terrain);
        return;
    }
    const std::vector<Cell>& cells = brush.tiles.cells;
    const bool holes = !brush.random && std::find(cells.begin(), cells.end(), Cell{}) != cells.end();
    const TileArea painted = holes ? without_holes(area, brush.tiles, options.origin) : area;
    grow_to_hold(project, world, painted);
    Layer& layer = *world.find_layer(at.layer);
    const Layer old_layer = layer;
    paint_tiles(project, layer, world.grid, painted, brush, options);
    if (options.mend && !has_terrain_tiles(project, brush.tiles)) mend_around(project, world, old_layer, painted);
}

void erase_area(Project& project, LayerAddress at, const TileArea& area, const Brush& brush, PaintOptions options) {
    World& world = project.worlds[at.world].edit();
    Layer& layer = *world.find_layer(at.layer);
    const Layer old_layer = layer;
    set_cells(layer, world.grid, area, {});
    if (layer.tiles.same(old_layer.tiles)) return;
    if (brush.terrain) {
        erase_terrain(project, world, at.layer, area, *brush.terrain);
    } else if (options.mend) {
        mend_around(project, world, old_layer, area);
    }
}

void mend_around(const Project& project, World& world, const Layer& old_layer, const TileArea& area) {
    if (has_any_terrain(project)) mend_terrain(project, world, old_layer, outline_of(area).with_neighbours());
}

std::int64_t replace_tile(World& world, LayerId layer, Cell from, Cell to) {
    std::int64_t count = 0;
    for (Layer& each : world.layers) {
        if (layer != 0 ? each.id != layer : look_of(world, each).locked) continue;
        count += change_cells(
            each, [&](Cell cell) { return cell.unflipped() == from.unflipped() && !cell.empty(); },
            [&](Cell cell) { return turned_by(to, cell.flips()); });
    }
    return count;
}

}  // namespace ledge
