#include "editor/core/paint/shapes.hpp"

#include <cmath>

namespace ledge {

std::vector<TilePos> line_cells(TilePos from, TilePos to) {
    const TilePos way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::vector<TilePos> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int whole) { return static_cast<int>(std::lround(double{1} * whole * step / steps)); };
        cells.push_back(from + TilePos{along(way.x), along(way.y)});
    }
    return cells;
}

TilePos straightened(TilePos from, TilePos to) {
    const TilePos way = to - from;
    if (std::abs(way.x) > 2 * std::abs(way.y)) return {to.x, from.y};
    if (std::abs(way.y) > 2 * std::abs(way.x)) return {from.x, to.y};
    return squared(from, to);
}

TilePos squared(TilePos from, TilePos to) {
    const TilePos way = to - from;
    const int side = std::max(std::abs(way.x), std::abs(way.y));
    return from + TilePos{way.x < 0 ? -side : side, way.y < 0 ? -side : side};
}

TileArea ellipse_area(TileRect box) {
    std::vector<TileRun> runs;
    for (int row = 0; row < box.height; ++row) {
        // The middle rows always reach the sides of the box, and no row is left empty.
        const double from_middle = std::abs(2.0 * row + 1 - box.height);
        const double height = from_middle <= 1 ? 0 : from_middle / (box.height - 0.5);
        const double inset = box.width / 2.0 * (1 - std::sqrt(1 - height * height));
        const int cut = std::min(static_cast<int>(std::lround(inset)), (box.width - 1) / 2);
        runs.push_back({box.x + cut, box.y + row, box.width - 2 * cut});
    }
    return TileArea(std::move(runs));
}

TileArea outline_of(const TileArea& shape) {
    std::vector<TileRun> middles;
    for (const TileRun& run : shape.runs()) middles.push_back({run.x + 1, run.y, run.length - 2});
    const TileArea inside = TileArea(std::move(middles)).clipped(shape.moved({0, 1})).clipped(shape.moved({0, -1}));
    return shape.without(inside);
}

}  // namespace ledge
