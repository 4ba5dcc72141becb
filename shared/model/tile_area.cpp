#include "shared/model/tile_area.hpp"

#include <climits>

namespace ledge {
namespace {

constexpr auto kRunOrder = [](const TileRun& a, const TileRun& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; };

bool ends_before(const TileRun& run, int x, int y) {
    return run.y != y ? run.y < y : run.right() <= x;
}

}  // namespace

TileArea::TileArea(TileRect rect) {
    if (rect.empty()) return;
    add_runs(runs_, rect);
    bounds_ = rect;
}

TileArea::TileArea(std::vector<TileRun> runs) : runs_(std::move(runs)) {
    if (!std::is_sorted(runs_.begin(), runs_.end(), kRunOrder)) std::sort(runs_.begin(), runs_.end(), kRunOrder);
    std::size_t kept = 0;
    int left = INT_MAX;
    int right = INT_MIN;
    for (const TileRun run : runs_) {
        if (run.length <= 0) continue;
        left = std::min(left, run.x);
        right = std::max(right, run.right());
        TileRun* last = kept > 0 ? &runs_[kept - 1] : nullptr;
        if (last != nullptr && last->y == run.y && run.x <= last->right()) {
            last->length = std::max(last->length, run.right() - last->x);
        } else {
            runs_[kept++] = run;
        }
    }
    runs_.resize(kept);
    if (kept > 0) bounds_ = {left, runs_.front().y, right - left, runs_.back().y + 1 - runs_.front().y};
}

std::span<const TileRun> TileArea::rows(int top, int bottom) const {
    const auto first = std::partition_point(runs_.begin(), runs_.end(), [&](const TileRun& it) { return it.y < top; });
    return {first, std::partition_point(first, runs_.end(), [&](const TileRun& it) { return it.y < bottom; })};
}

bool TileArea::contains(TilePos at) const {
    const auto run = std::partition_point(runs_.begin(), runs_.end(),
                                          [&](const TileRun& it) { return ends_before(it, at.x, at.y); });
    return run != runs_.end() && run->rect().contains(at);
}

std::int64_t TileArea::cell_count() const {
    std::int64_t count = 0;
    for (const TileRun& run : runs_) count += run.length;
    return count;
}

TileArea TileArea::moved(TilePos by) const {
    TileArea area = *this;
    for (TileRun& run : area.runs_) run = {run.x + by.x, run.y + by.y, run.length};
    if (!empty()) area.bounds_ = bounds_.moved(by);
    return area;
}

TileArea TileArea::with_neighbours() const {
    std::vector<TileRun> runs = runs_;
    for (TileRun& run : runs) run = {run.x - 1, run.y, run.length + 2};
    const TileArea wide(std::move(runs));
    return wide.united(wide.moved({0, -1})).united(wide.moved({0, 1}));
}

TileArea TileArea::united(const TileArea& other) const {
    std::vector<TileRun> runs(runs_.size() + other.runs_.size());
    std::merge(runs_.begin(), runs_.end(), other.runs_.begin(), other.runs_.end(), runs.begin(), kRunOrder);
    return TileArea(std::move(runs));
}

TileArea TileArea::without(const TileArea& other) const {
    std::vector<TileRun> left;
    auto cut = other.runs_.begin();
    for (const TileRun& run : runs_) {
        while (cut != other.runs_.end() && ends_before(*cut, run.x, run.y)) ++cut;
        int x = run.x;
        for (auto it = cut; it != other.runs_.end() && it->y == run.y && it->x < run.right(); ++it) {
            left.push_back({x, run.y, it->x - x});
            x = it->right();
        }
        left.push_back({x, run.y, run.right() - x});
    }
    return TileArea(std::move(left));
}

TileArea TileArea::clipped(const TileArea& to) const {
    return without(without(to));
}

}  // namespace ledge
