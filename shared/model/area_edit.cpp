#include "shared/model/area_edit.hpp"

#include <climits>

namespace ledge {
namespace {

// `rows` holds the runs of each row of one row of screens.
void for_each_screen_of_band(const Grid& grid, int band, std::vector<std::span<const TileRun>>& rows,
                             const std::function<void(ScreenPos, std::span<const TileRun>)>& visit) {
    std::vector<TileRun> parts;
    for (int done = INT_MIN;;) {
        int next = INT_MAX;
        for (const auto& row : rows) {
            if (!row.empty()) next = std::min(next, std::max(done, row.front().x));
        }
        if (next == INT_MAX) return;
        const ScreenPos at{floor_div(next, grid.screen.width), band};
        const TileRect screen = grid.tiles_of(at);
        done = screen.right();
        parts.clear();
        for (auto& row : rows) {
            for (; !row.empty() && row.front().x < done; row = row.subspan(1)) {
                const int left = std::max(row.front().x, screen.x);
                parts.push_back({left, row.front().y, std::min(row.front().right(), done) - left});
                if (row.front().right() > done) break;
            }
        }
        visit(at, parts);
    }
}

}  // namespace

void for_each_screen_of(const Grid& grid, const TileArea& area,
                        const std::function<void(ScreenPos, std::span<const TileRun>)>& visit) {
    std::vector<std::span<const TileRun>> rows;
    for (std::span<const TileRun> left = area.runs(); !left.empty();) {
        const int band = floor_div(left.front().y, grid.screen.height);
        rows.clear();
        while (!left.empty() && floor_div(left.front().y, grid.screen.height) == band) {
            rows.push_back(area.rows(left.front().y, left.front().y + 1));
            left = left.subspan(rows.back().size());
        }
        for_each_screen_of_band(grid, band, rows, visit);
    }
}

void edit_area(Layer& layer, const Grid& grid, const TileArea& area,
               const std::function<void(const ScreenEdit&)>& edit) {
    const ScreenTiles blank{std::vector<Cell>(grid.cells_per_screen()), {}};
    ScreenTiles tiles;
    std::shared_ptr<const ScreenTiles> latest;
    for_each_screen_of(grid, area, [&](ScreenPos at, std::span<const TileRun> runs) {
        const ScreenTiles* found = layer.tiles.find(at);
        const ScreenTiles& old = found ? *found : blank;
        tiles = old;
        edit({grid.tiles_of(at), runs, tiles});
        if (tiles == old) return;
        if (!latest || tiles != *latest) latest = tiles.blank() ? nullptr : std::make_shared<ScreenTiles>(tiles);
        layer.tiles.put(at, latest);
    });
}

TilePos cell_of(const Grid& grid, TileRect screen, const LooseTile& loose) {
    const TilePos within = grid.tile_at(loose.position);
    return screen.origin() +
           TilePos{std::clamp(within.x, 0, screen.width - 1), std::clamp(within.y, 0, screen.height - 1)};
}

void set_cells(Layer& layer, const Grid& grid, const TileArea& area, Cell cell) {
    edit_area(layer, grid, area, [&](const ScreenEdit& edit) {
        for (const TileRun& run : edit.runs) std::fill_n(edit.cells(run).begin(), run.length, cell);
        std::erase_if(edit.tiles.loose,
                      [&](const LooseTile& loose) { return area.contains(cell_of(grid, edit.screen, loose)); });
    });
}

}  // namespace ledge
