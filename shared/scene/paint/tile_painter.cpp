#include "shared/scene/paint/tile_painter.hpp"

#include <bit>

namespace ledge {
namespace {

// Each channel's mean, rounded up.
std::uint32_t halfway(std::uint32_t first, std::uint32_t second) {
    return (first | second) - ((first ^ second) >> 1 & 0x7F7F7F7FU);
}

}  // namespace

bool tiles_are_dots(const Grid& grid, int level) {
    return level > 0 && std::max(grid.tile.width, grid.tile.height) >> level < 2;
}

int screen_spacing(const Grid& grid, int level) {
    const int side = std::max(grid.screen_pixels().width, grid.screen_pixels().height);
    return static_cast<int>(std::bit_floor<unsigned>(std::max(1, (1 << level) / (2 * side))));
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

[[gnu::noinline]] TilePainter::Look TilePainter::find_look(Cell cell) {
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
    return {cell, std::bit_cast<std::uint32_t>(picture.average()), &picture,
            tileset ? box.moved(tileset->offset) : box};
}

void TilePainter::paint_tile(Cell cell, PixelPos corner, int coverage) {
    if (cell.empty()) return;
    const Look& look = look_of(cell);
    surface_.blit(*look.picture, texels_of(look.box.moved(corner + plan_.shift), surface_.level), coverage);
}

[[gnu::flatten]] void TilePainter::paint_cells(TileRect area) {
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

// Of the screens that lie within one texel, the first stands for them all.
std::vector<TilePainter::DottedScreen> TilePainter::dotted_screens(ScreenRect area) const {
    const Grid& grid = world_.grid;
    const PixelRect texels = surface_.area;
    const bool tiny = std::max(grid.screen_pixels().width, grid.screen_pixels().height) < 1 << surface_.level;
    std::vector<bool> taken(tiny ? texels.size().area() : 0);
    std::vector<DottedScreen> screens;
    layer_.tiles.sample_in(area, screen_spacing(grid, surface_.level), [&](ScreenPos at, const ScreenTiles& tiles) {
        const PixelRect dots = texels_showing(grid.pixels_of(grid.tiles_of(at)).moved(plan_.shift), surface_.level);
        if (tiny) {
            if (!texels.contains(dots.origin())) return;
            auto is_taken = taken[static_cast<std::size_t>(dots.y - texels.y) * texels.width + (dots.x - texels.x)];
            if (is_taken) return;
            is_taken = true;
        }
        screens.push_back({at, &tiles, dots});
    });
    return screens;
}

// Few cells of each screen are read, so most of the time would go in waiting for memory. It is asked for ahead: first
// a screen's record, and then the cells that the record points to.
void TilePainter::paint_dots_in(ScreenRect area) {
    constexpr std::size_t kAhead = 8;
    constexpr int kCellsInACacheLine = 16;
    const std::vector<DottedScreen> screens = dotted_screens(area);
    for (std::size_t index = 0; index < screens.size(); ++index) {
        if (index + 2 * kAhead < screens.size()) {
            __builtin_prefetch(&screens[index + 2 * kAhead].tiles->cells);
            __builtin_prefetch(&screens[index + 2 * kAhead].tiles->loose);
        }
        if (index + kAhead < screens.size()) {
            const DottedScreen& next = screens[index + kAhead];
            const Cell* cells = next.tiles->cells.data();
            const auto columns = dot_columns_.samples(next.dots.width);
            for (const DotSampler::Pair rows : dot_rows_.samples(next.dots.height)) {
                for (const int side : {0, 1}) {
                    const int last = columns.back()[side];
                    for (int x = columns.front()[side]; x < last; x += kCellsInACacheLine) {
                        __builtin_prefetch(cells + rows[side] + x);
                    }
                    __builtin_prefetch(cells + rows[side] + last);
                }
            }
        }
        paint_dots(screens[index]);
        paint_loose_tiles(screens[index].at, *screens[index].tiles);
    }
}

void TilePainter::paint_dots(const DottedScreen& screen) {
    const PixelRect dots = screen.dots;
    const PixelRect shown = dots.clipped(surface_.area);
    if (shown.empty()) return;
    // A texel's bytes could be anything's as far as the compiler knows, so it would read members again for each.
    const auto columns = dot_columns_.samples(dots.width).subspan(shown.x - dots.x, shown.width);
    const auto rows = dot_rows_.samples(dots.height).subspan(shown.y - dots.y, shown.height);
    const Cell* const cells = screen.tiles->cells.data();
    const int coverage = coverage_;
    int y = shown.y;
    for (const auto [upper, lower] : rows) {
        Colour* next = &surface_.at(shown.x, y++);
        for (const auto [left, right] : columns) {
            Colour& texel = *next++;
            const Cell first = cells[upper + left];
            const Cell second = cells[lower + right];
            if ((first.bits | second.bits) == 0) continue;
            const std::uint32_t of_first = look_of(first).average;
            blend(texel, std::bit_cast<Colour>(halfway(of_first, look_of(second).average)), coverage);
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
