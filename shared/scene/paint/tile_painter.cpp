#include "shared/scene/paint/tile_painter.hpp"

#include <bit>

namespace ledge {
namespace {

// The cells a quarter and three quarters of the way through one of `dots` texels. With two samples, a ledge one tile
// thick still shows where a texel spans two rows.
std::array<int, 2> cells_sampled(int dot, int dots, int cells) {
    return {(4 * dot + 1) * cells / (4 * dots), (4 * dot + 3) * cells / (4 * dots)};
}

// Each channel's mean, rounded up.
Colour halfway(Colour a, Colour b) {
    const auto first = std::bit_cast<std::uint32_t>(a);
    const auto second = std::bit_cast<std::uint32_t>(b);
    return std::bit_cast<Colour>((first | second) - ((first ^ second) >> 1 & 0x7F7F7F7FU));
}

}  // namespace

bool tiles_are_dots(const Grid& grid, int level) {
    return level > 0 && std::max(grid.tile.width, grid.tile.height) >> level < 2;
}

TilePainter::TilePainter(const Scene& scene, const LayerPlan& plan, const Surface& surface, PictureCache& pictures,
                         TileClock& clock)
    : project_(scene.project),
      world_(*scene.shown_world()),
      layer_(world_.layers[plan.index]),
      plan_(plan),
      surface_(surface),
      pictures_(pictures),
      clock_(clock),
      coverage_(coverage_of(plan.opacity)) {}

void TilePainter::paint() {
    const Grid& grid = world_.grid;
    const bool dots = tiles_are_dots(grid, surface_.level);
    const PixelRect reach = pixels_under(surface_.area, surface_.level)
                                .moved({-plan_.shift.x, -plan_.shift.y})
                                .grown(dots ? 0 : pictures_.overhang(grid));
    const TileRect area = grid.tiles_over(reach);
    const ScreenRect screens = grid.screens_over(area.grown(1));  // a loose tile can hang over its screen's edge
    if (dots) return paint_dots_in(screens);
    TileRect filled;
    layer_.tiles.for_each_in(screens,
                             [&](ScreenPos at, const ScreenTiles&) { filled = filled.united(grid.tiles_of(at)); });
    paint_cells(area.clipped(filled));
    layer_.tiles.for_each_in(screens, [&](ScreenPos at, const ScreenTiles& tiles) { paint_loose_tiles(at, tiles); });
}

TilePainter::Look TilePainter::find_look(Cell cell) {
    if (cell.empty()) return {cell};
    const Treatment treatment{cell.flips(), plan_.tint, surface_.level};
    const Tileset* tileset = project_.find_tileset(cell.tileset());
    // Dots stand still, or a view of a whole world would be painted again for every frame of an animation.
    TileClock stopped(0);
    TileClock& clock = tiles_are_dots(world_.grid, surface_.level) ? stopped : clock_;
    const Picture& picture = tileset ? pictures_.of_tile(*tileset, clock.shown_for(*tileset, cell.tile()), treatment)
                                     : pictures_.of_image("", {}, {}, world_.grid.tile, treatment);
    const Size size = picture.full_size();
    const PixelRect box{0, world_.grid.tile.height - size.height, size.width, size.height};
    return {cell, picture.average(), &picture, tileset ? box.moved(tileset->offset) : box};
}

void TilePainter::paint_tile(Cell cell, PixelPos corner, int coverage) {
    if (cell.empty()) return;
    const Look& look = look_of(cell);
    surface_.blit(*look.picture, texels_of(look.box.moved(corner + plan_.shift), surface_.level), coverage);
}

void TilePainter::paint_cells(TileRect area) {
    if (area.empty()) return;
    const DrawOrder order = world_.draw_order;
    const bool leftward = order == DrawOrder::LeftDown || order == DrawOrder::LeftUp;
    const bool upward = order == DrawOrder::RightUp || order == DrawOrder::LeftUp;
    const Size tile = world_.grid.tile;
    std::vector<Cell> cells(area.width);
    for (int row = 0; row < area.height; ++row) {
        const int y = upward ? area.bottom() - 1 - row : area.y + row;
        read_row(layer_, world_.grid, {area.x, y}, cells);
        for (int step = 0; step < area.width; ++step) {
            const int column = leftward ? area.width - 1 - step : step;
            paint_tile(cells[column], {(area.x + column) * tile.width, y * tile.height}, coverage_);
        }
    }
}

PixelRect TilePainter::dots_of(ScreenPos at) const {
    return texels_showing(world_.grid.pixels_of(world_.grid.tiles_of(at)).moved(plan_.shift), surface_.level);
}

// Few cells of each screen are read, so most of the time would go in waiting for memory. It is asked for ahead: first
// a screen's record, and then the cells that the record points to.
void TilePainter::paint_dots_in(ScreenRect area) {
    constexpr std::size_t kAhead = 4;
    constexpr int kCellsInACacheLine = 16;
    const Size size = world_.grid.screen;
    std::vector<std::pair<ScreenPos, const ScreenTiles*>> screens;
    layer_.tiles.for_each_in(area, [&](ScreenPos at, const ScreenTiles& tiles) { screens.emplace_back(at, &tiles); });
    for (std::size_t index = 0; index < screens.size(); ++index) {
        if (index + 2 * kAhead < screens.size()) __builtin_prefetch(screens[index + 2 * kAhead].second);
        if (index + kAhead < screens.size()) {
            const auto [at, tiles] = screens[index + kAhead];
            const int height = dots_of(at).height;
            for (int y = 0; y < height; ++y) {
                for (const int row : cells_sampled(y, height, size.height)) {
                    const Cell* cells = &tiles->cells[row * size.width];
                    for (int x = 0; x < size.width; x += kCellsInACacheLine) __builtin_prefetch(cells + x);
                }
            }
        }
        paint_dots(screens[index].first, *screens[index].second);
        paint_loose_tiles(screens[index].first, *screens[index].second);
    }
}

void TilePainter::paint_dots(ScreenPos at, const ScreenTiles& tiles) {
    const Grid& grid = world_.grid;
    const PixelRect dots = dots_of(at);
    const PixelRect shown = dots.clipped(surface_.area);
    if (shown.empty()) return;
    if (std::ssize(dot_columns_) != dots.width) {
        dot_columns_.resize(dots.width);
        for (int x = 0; x < dots.width; ++x) dot_columns_[x] = cells_sampled(x, dots.width, grid.screen.width);
    }
    // A texel's bytes could be anything's as far as the compiler knows, so it would read members again for each.
    const std::span columns = std::span(dot_columns_).subspan(shown.x - dots.x, shown.width);
    const int coverage = coverage_;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const auto rows = cells_sampled(y - dots.y, dots.height, grid.screen.height);
        const Cell* upper = &tiles.cells[rows[0] * grid.screen.width];
        const Cell* lower = &tiles.cells[rows[1] * grid.screen.width];
        Colour* next = &surface_.at(shown.x, y);
        for (const auto [left, right] : columns) {
            Colour& texel = *next++;
            if ((upper[left].bits | lower[right].bits) == 0) continue;
            const Colour first = look_of(upper[left]).average;
            const Colour colour = halfway(first, look_of(lower[right]).average);
            if (colour.a == 255 && coverage == 255) {
                texel = colour;
            } else {
                blend(texel, colour, coverage);
            }
        }
    }
}

void TilePainter::paint_loose_tiles(ScreenPos at, const ScreenTiles& tiles) {
    if (tiles.loose.empty()) return;
    const PixelPos corner = world_.grid.pixels_of(world_.grid.tiles_of(at)).origin();
    for (const LooseTile& loose : tiles.loose) {
        paint_tile(loose.cell, corner + loose.position, coverage_of(plan_.opacity * loose.opacity));
    }
}

}  // namespace ledge
