// Any set of cells, held as runs along rows, so that its cost follows its outline and not its size.
#pragma once

#include <span>
#include <vector>

#include "shared/base/geometry.hpp"

namespace ledge {

struct TileRun {
    int x = 0;
    int y = 0;
    int length = 1;

    constexpr int right() const { return x + length; }
    constexpr TileRect rect() const { return {x, y, length, 1}; }
    bool operator==(const TileRun&) const = default;
};

inline void add_runs(std::vector<TileRun>& runs, TileRect rect) {
    for (int y = rect.y; y < rect.bottom(); ++y) runs.push_back({rect.x, y, rect.width});
}

class TileArea {
public:
    TileArea() = default;
    TileArea(TileRect rect);
    // In any order; they may overlap.
    explicit TileArea(std::vector<TileRun> runs);

    // In reading order. No two touch.
    const std::vector<TileRun>& runs() const { return runs_; }
    // The runs of the rows from `top` to just above `bottom`.
    std::span<const TileRun> rows(int top, int bottom) const;
    bool empty() const { return runs_.empty(); }
    bool contains(TilePos at) const;
    std::int64_t cell_count() const;
    TileRect bounds() const { return bounds_; }

    TileArea moved(TilePos by) const;
    // With the eight neighbours of every cell.
    TileArea with_neighbours() const;
    TileArea united(const TileArea& other) const;
    TileArea without(const TileArea& other) const;
    TileArea clipped(const TileArea& to) const;

    bool operator==(const TileArea&) const = default;

private:
    std::vector<TileRun> runs_;
    TileRect bounds_;
};

}  // namespace ledge
