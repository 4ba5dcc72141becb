#include "shared/model/layer.hpp"

namespace ledge {
namespace {

bool all_empty(std::span<const Cell> cells) {
    return std::all_of(cells.begin(), cells.end(), [](Cell cell) { return cell.empty(); });
}

ScreenTiles& edit_screen_tiles(Layer& layer, const Grid& grid, ScreenPos at) {
    ScreenTiles& tiles = layer.tiles.edit(at);
    tiles.cells.resize(grid.cells_per_screen());
    return tiles;
}

// Cuts a row at the seams, and calls visit(screen, index of the first cell there, that part of the row).
template <class Row, class Visit>
void for_each_row_part(const Grid& grid, TilePos from, Row row, Visit visit) {
    while (!row.empty()) {
        const ScreenPos screen = grid.screen_at(from);
        const auto length = std::min<std::size_t>(row.size(), grid.tiles_of(screen).right() - from.x);
        visit(screen, grid.cell_index(from), row.first(length));
        row = row.subspan(length);
        from.x += static_cast<int>(length);
    }
}

}  // namespace

bool ScreenTiles::blank() const {
    return loose.empty() && all_empty(cells);
}

Cell cell_at(const Layer& layer, const Grid& grid, TilePos at) {
    const ScreenTiles* tiles = layer.tiles.find(grid.screen_at(at));
    return tiles ? tiles->cells[grid.cell_index(at)] : Cell{};
}

void set_cell(Layer& layer, const Grid& grid, TilePos at, Cell cell) {
    write_row(layer, grid, at, {&cell, 1});
}

void read_row(const Layer& layer, const Grid& grid, TilePos from, std::span<Cell> cells) {
    for_each_row_part(grid, from, cells, [&](ScreenPos screen, int index, std::span<Cell> part) {
        if (const ScreenTiles* tiles = layer.tiles.find(screen)) {
            std::copy_n(tiles->cells.begin() + index, part.size(), part.begin());
        } else {
            std::fill(part.begin(), part.end(), Cell{});
        }
    });
}

void write_row(Layer& layer, const Grid& grid, TilePos from, std::span<const Cell> cells) {
    for_each_row_part(grid, from, cells, [&](ScreenPos screen, int index, std::span<const Cell> part) {
        const ScreenTiles* old = layer.tiles.find(screen);
        if (old ? std::equal(part.begin(), part.end(), old->cells.begin() + index) : all_empty(part)) return;
        ScreenTiles& tiles = edit_screen_tiles(layer, grid, screen);
        std::copy(part.begin(), part.end(), tiles.cells.begin() + index);
        if (all_empty(part) && tiles.blank()) layer.tiles.erase(screen);
    });
}

void add_loose_tile(Layer& layer, const Grid& grid, PixelPos at, Cell cell, double opacity) {
    const ScreenPos screen = grid.screen_at(grid.tile_at(at));
    const PixelPos within = at - grid.pixels_of(grid.tiles_of(screen)).origin();
    edit_screen_tiles(layer, grid, screen).loose.push_back({within, cell, opacity});
}

}  // namespace ledge
