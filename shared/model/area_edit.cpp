#include "shared/model/area_edit.hpp"

#include <climits>
#include <cstring>

#include "shared/base/parallel.hpp"

namespace ledge {
namespace {

using ScreenVisit = std::function<void(ScreenPos, std::span<const TileRun>)>;
using ChangedScreens = std::vector<std::pair<ScreenPos, std::shared_ptr<const ScreenTiles>>>;

// `rows` holds the runs of each row of one row of screens.
void for_each_screen_of_band(const Grid& grid, int band, std::vector<std::span<const TileRun>>& rows,
                             const ScreenVisit& visit) {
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

// `left` is whole rows of the area.
void for_each_screen_of_rows(const Grid& grid, const TileArea& area, std::span<const TileRun> left,
                             const ScreenVisit& visit) {
    std::vector<std::span<const TileRun>> rows;
    while (!left.empty()) {
        const int band = floor_div(left.front().y, grid.screen.height);
        rows.clear();
        while (!left.empty() && floor_div(left.front().y, grid.screen.height) == band) {
            rows.push_back(area.rows(left.front().y, left.front().y + 1));
            left = left.subspan(rows.back().size());
        }
        for_each_screen_of_band(grid, band, rows, visit);
    }
}

// For screens of one size. It is several times quicker than ==, which compares a cell at a time.
bool same_tiles(const ScreenTiles& a, const ScreenTiles& b) {
    return std::memcmp(a.cells.data(), b.cells.data(), a.cells.size() * sizeof(Cell)) == 0 && a.loose == b.loose;
}

// A screen that comes out blank is null.
ChangedScreens edited_screens(const Layer& layer, const Grid& grid, const TileArea& area, std::span<const TileRun> rows,
                              const std::function<void(const ScreenEdit&)>& edit) {
    const ScreenTiles blank{std::vector<Cell>(grid.cells_per_screen()), {}};
    ScreenTiles tiles;
    std::shared_ptr<const ScreenTiles> latest;
    ChangedScreens changed;
    for_each_screen_of_rows(grid, area, rows, [&](ScreenPos at, std::span<const TileRun> runs) {
        const ScreenTiles* found = layer.tiles.find(at);
        const ScreenTiles& old = found ? *found : blank;
        tiles = old;
        edit({grid, area, grid.tiles_of(at), runs, tiles});
        if (same_tiles(tiles, old)) return;
        if (!latest || !same_tiles(tiles, *latest)) {
            latest = same_tiles(tiles, blank) ? nullptr : std::make_shared<ScreenTiles>(tiles);
        }
        changed.emplace_back(at, latest);
    });
    return changed;
}

// If a rectangle holds most of a layer's screens, drops those without reading them. Returns what is left to erase.
TileArea without_dropped_screens(Layer& layer, const Grid& grid, const TileArea& area) {
    const TileRect box = area.bounds();
    const ScreenPos first = grid.screen_at({box.x - 1, box.y - 1}) + ScreenPos{1, 1};
    const ScreenPos end = grid.screen_at({box.right(), box.bottom()});
    const ScreenRect inside{first.x, first.y, end.x - first.x, end.y - first.y};
    const bool most = !inside.empty() && 2 * inside.size().area() > static_cast<std::int64_t>(layer.tiles.size());
    if (!most || area.cell_count() != box.size().area()) return area;
    ScreenGrid<ScreenTiles> kept;
    layer.tiles.for_each([&](ScreenPos at, const ScreenTiles&) {
        if (!inside.contains(at)) kept.put(at, layer.tiles.share(at));
    });
    if (kept.size() < layer.tiles.size()) layer.tiles = std::move(kept);
    return area.without(grid.tiles_of(first).united(grid.tiles_of(end - ScreenPos{1, 1})));
}

}  // namespace

void for_each_screen_of(const Grid& grid, const TileArea& area, const ScreenVisit& visit) {
    for_each_screen_of_rows(grid, area, area.runs(), visit);
}

std::vector<Cell> read_box(const Layer& layer, const Grid& grid, TileRect box) {
    std::vector<Cell> cells(box.size().area());
    const ScreenRect screens = grid.screens_over(box);
    for (ScreenPos at = screens.origin(); at.y < screens.bottom(); ++at.y) {
        for (at.x = screens.x; at.x < screens.right(); ++at.x) {
            const ScreenTiles* tiles = layer.tiles.find(at);
            if (tiles == nullptr) continue;
            const TileRect screen = grid.tiles_of(at);
            const TileRect part = screen.clipped(box);
            for (int y = part.y; y < part.bottom(); ++y) {
                std::copy_n(&tiles->cells[(y - screen.y) * screen.width + part.x - screen.x], part.width,
                            &cells[(y - box.y) * box.width + part.x - box.x]);
            }
        }
    }
    return cells;
}

void ScreenEdit::remove_loose_tiles() const {
    std::erase_if(tiles.loose, [&](const LooseTile& loose) { return area.contains(cell_of(grid, screen, loose)); });
}

void ScreenEdit::fill(Cell cell) const {
    for (const TileRun& run : runs) std::fill_n(cells(run).begin(), run.length, cell);
    remove_loose_tiles();
}

void edit_area(Layer& layer, const Grid& grid, const TileArea& area,
               const std::function<void(const ScreenEdit&)>& edit) {
    constexpr std::int64_t kCellsWorthAThread = 50'000;
    constexpr std::int64_t kMostParts = 16;
    const ScreenRect screens = grid.screens_over(area.bounds());
    const std::int64_t count = area.cell_count() < kCellsWorthAThread ? 1 : kMostParts;
    std::vector<ChangedScreens> parts(count);
    const auto edit_part = [&](std::size_t part) {
        const auto top_of = [&](std::size_t index) {
            return static_cast<int>(screens.y + screens.height * static_cast<std::int64_t>(index) / count) *
                   grid.screen.height;
        };
        parts[part] = edited_screens(layer, grid, area, area.rows(top_of(part), top_of(part + 1)), edit);
    };
    count == 1 ? edit_part(0) : parallel_for(parts.size(), edit_part);
    for (const ChangedScreens& part : parts) {
        for (const auto& [at, tiles] : part) layer.tiles.put(at, tiles);
    }
}

TilePos cell_of(const Grid& grid, TileRect screen, const LooseTile& loose) {
    const TilePos within = grid.tile_at(loose.position);
    return screen.origin() +
           TilePos{std::clamp(within.x, 0, screen.width - 1), std::clamp(within.y, 0, screen.height - 1)};
}

void set_cells(Layer& layer, const Grid& grid, const TileArea& area, Cell cell) {
    edit_area(layer, grid, cell.empty() ? without_dropped_screens(layer, grid, area) : area,
              [&](const ScreenEdit& edit) { edit.fill(cell); });
}

}  // namespace ledge
