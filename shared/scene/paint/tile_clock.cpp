#include "shared/scene/paint/tile_clock.hpp"

namespace ledge {

TileId TileClock::shown_for(const Tileset& tileset, TileId tile) {
    const Tile* details = tileset.find(tile);
    if (details == nullptr || details->animation.empty()) return tile;
    std::int64_t cycle = 0;
    for (const TileFrame& frame : details->animation) cycle += std::max(0, frame.duration);
    if (cycle == 0 || details->animation.size() == 1) return details->animation.front().tile;

    std::int64_t start = now_ - now_ % cycle;
    for (const TileFrame& frame : details->animation) {
        const std::int64_t end = start + std::max(0, frame.duration);
        if (now_ < end) {
            steady_ = {std::max(steady_.from, start), std::min(steady_.until, end)};
            return frame.tile;
        }
        start = end;
    }
    return tile;
}

}  // namespace ledge
