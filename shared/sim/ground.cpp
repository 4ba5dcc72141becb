#include "shared/sim/ground.hpp"

#include <utility>

namespace ledge {
namespace {

// `left` and `right` are how far below the tile's top the surface is at each side, in halves of a tile.
Ground::Slope slope_between(int left, int right, std::uint32_t flips) {
    int across = left - right;
    int down = 2;
    int level = -left;
    if ((flips & kFlipDiagonal) != 0) std::swap(across, down);
    if ((flips & kFlipX) != 0) level += std::exchange(across, -across);
    if ((flips & kFlipY) != 0) level += std::exchange(down, -down);
    return {static_cast<std::int8_t>(across), static_cast<std::int8_t>(down), static_cast<std::int8_t>(level)};
}

Ground::Spikes spikes_side(std::uint32_t flips) {
    using enum Ground::Spikes;
    if ((flips & kFlipDiagonal) != 0) return (flips & kFlipX) != 0 ? Left : Right;
    return (flips & kFlipY) != 0 ? Ceiling : Floor;
}

}  // namespace

void Ground::add(TileKind kind, std::uint32_t flips) {
    const auto add_slope = [&](int left, int right) {
        form = std::max(form, Form::Slope);
        slope = slope_between(left, right, flips);
    };
    switch (kind) {
        case TileKind::Decoration: break;
        case TileKind::Solid: form = Form::Solid; break;
        case TileKind::OneWay: form = std::max(form, Form::OneWay); break;
        case TileKind::Spikes: spikes = spikes_side(flips); break;
        case TileKind::Ladder: ladder = true; break;
        case TileKind::SlopeUp: add_slope(2, 0); break;
        case TileKind::SlopeDown: add_slope(0, 2); break;
        case TileKind::SlopeUpLow: add_slope(2, 1); break;
        case TileKind::SlopeUpHigh: add_slope(1, 0); break;
        case TileKind::SlopeDownHigh: add_slope(0, 1); break;
        case TileKind::SlopeDownLow: add_slope(1, 2); break;
        case TileKind::Breakable: form = std::max(form, Form::Breakable); break;
        case TileKind::Crumbling: form = std::max(form, Form::Crumbling); break;
    }
}

// Half the tile deep, and a little short at both ends, so that a graze is forgiven.
PixelRect Ground::spikes_in(PixelRect tile) const {
    const Size half{(tile.width + 1) / 2, (tile.height + 1) / 2};
    const Size inset{tile.width / 8, tile.height / 8};
    if (spikes == Spikes::Floor || spikes == Spikes::Ceiling) {
        return {tile.x + inset.width, spikes == Spikes::Floor ? tile.bottom() - half.height : tile.y,
                tile.width - 2 * inset.width, half.height};
    }
    return {spikes == Spikes::Right ? tile.right() - half.width : tile.x, tile.y + inset.height, half.width,
            tile.height - 2 * inset.height};
}

}  // namespace ledge
