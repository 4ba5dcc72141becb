#include "runtime/play/route/guide.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kMostGuidedTiles = 4'000'000;
constexpr int kStepsPastTheStart = 200;

}  // namespace

TilePos Guide::held_to_tiles(PixelPos at) const {
    const TilePos tile = grid_.tile_at(at);
    return {std::clamp(tile.x, tiles_.x, tiles_.right() - 1), std::clamp(tile.y, tiles_.y, tiles_.bottom() - 1)};
}

void Guide::go_round_walls(const Stage& stage, PixelPos start, Progress& progress) {
    tiles_ = stage.tiles_over(stage.bounds());
    --tiles_.y;
    ++tiles_.height;
    if (aims_.empty() || tiles_.size().area() > kMostGuidedTiles) return;
    steps_.resize(tiles_.size().area());
    std::vector<TilePos> edge;
    for (const PixelRect aim : aims_) {
        const TilePos first = held_to_tiles(aim.origin());
        const TilePos last = held_to_tiles({aim.right() - 1, aim.bottom() - 1});
        for (TilePos at{0, first.y}; at.y <= last.y; ++at.y) {
            for (at.x = first.x; at.x <= last.x; ++at.x) edge.push_back(at);
        }
    }
    for (const TilePos at : edge) steps_[index_of(at)] = 1;

    const std::size_t start_index = index_of(held_to_tiles({start.x, start.y - 1}));
    const auto far_enough = [&] {
        return steps_[start_index] != 0 && most_steps_ > steps_[start_index] + kStepsPastTheStart;
    };
    std::vector<TilePos> next;
    for (most_steps_ = 1; !edge.empty() && most_steps_ < UINT16_MAX && !far_enough(); ++most_steps_) {
        progress.report(0);
        for (const TilePos from : edge) {
            for (const TilePos way : {TilePos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const TilePos at = from + way;
                if (!tiles_.contains(at) || steps_[index_of(at)] != 0) continue;
                if (stage.ground_at(at).form == Ground::Form::Solid) continue;
                steps_[index_of(at)] = static_cast<std::uint16_t>(most_steps_ + 1);
                next.push_back(at);
            }
        }
        edge.swap(next);
        next.clear();
    }
    walled_off_ = edge.empty() && steps_[start_index] == 0;
}

int Guide::distance(PixelRect box) const {
    if (!steps_.empty()) {
        const int steps = steps_[index_of(held_to_tiles({box.x + box.width / 2, box.bottom() - 1}))];
        if (steps != 0) return (steps - 1) * kPerTile;
    }
    std::int64_t least = 1 << 30;
    for (const PixelRect aim : aims_) {
        const std::int64_t across = std::max({0, aim.x - box.right(), box.x - aim.right()});
        const std::int64_t down = std::max({0, aim.y - box.bottom(), box.y - aim.bottom()});
        least = std::min(least, across * kPerTile / grid_.tile.width + down * kPerTile / grid_.tile.height);
    }
    return static_cast<int>(least) + most_steps_ * kPerTile;
}

}  // namespace ledge
