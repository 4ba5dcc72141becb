#include "shared/formats/tiled/chunks.hpp"

namespace ledge {

std::vector<TileRect> filled_chunks(const Layer& layer, const Grid& grid) {
    constexpr int kSide = 16;
    const Grid chunks{grid.tile, {kSide, kSide}};
    std::vector<ScreenPos> filled;
    layer.tiles.for_each([&](ScreenPos screen, const ScreenTiles& tiles) {
        const TileRect whole = grid.tiles_of(screen);
        const ScreenRect touched = chunks.screens_over(whole);
        for (int index = 0; index < touched.size().area(); ++index) {
            const ScreenPos chunk = touched.origin() + ScreenPos{index % touched.width, index / touched.width};
            const TileRect part = chunks.tiles_of(chunk).clipped(whole);
            bool any = false;
            for (int y = part.y; y < part.bottom() && !any; ++y) {
                const auto row = tiles.cells.begin() + grid.cell_index({part.x, y});
                any = std::any_of(row, row + part.width, [](Cell cell) { return !cell.empty(); });
            }
            if (any) filled.push_back(chunk);
        }
    });
    std::sort(filled.begin(), filled.end());
    filled.erase(std::unique(filled.begin(), filled.end()), filled.end());
    std::vector<TileRect> areas;
    areas.reserve(filled.size());
    for (const ScreenPos chunk : filled) areas.push_back(chunks.tiles_of(chunk));
    return areas;
}

}  // namespace ledge
