// Chooses the frames of animated tiles, and works out for how long all of its choices stay right.
#pragma once

#include <limits>

#include "shared/model/tileset.hpp"

namespace ledge {

// Milliseconds of scene time, `until` not included.
struct TimeSpan {
    static constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

    std::int64_t from = -kNever;
    std::int64_t until = kNever;

    bool contains(std::int64_t time) const { return time >= from && time < until; }
};

class TileClock {
public:
    explicit TileClock(double seconds) : now_(static_cast<std::int64_t>(std::max(0.0, seconds) * 1000)) {}

    TileId shown_for(const Tileset& tileset, TileId tile);
    std::int64_t now() const { return now_; }
    TimeSpan steady() const { return steady_; }

private:
    std::int64_t now_;
    TimeSpan steady_;
};

}  // namespace ledge
