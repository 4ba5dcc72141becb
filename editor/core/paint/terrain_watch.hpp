// Tells whether an edit can have spoilt any terrain, so that one which cannot is not followed by mending.
#pragma once

#include <atomic>

#include "shared/model/terrain.hpp"

namespace ledge {

// Mending costs as much as the edit's outline, so it pays to look at every cell only where they are nearly all outline,
// as when every like tile is selected. Any other area is taken to disturb the terrain.
class TerrainWatch {
public:
    TerrainWatch(const Project& project, const TileArea& area)
        : project_(project), disturbed_(area.cell_count() > kLongestRunsWatched * std::ssize(area.runs())) {}

    // Show it the cells that the edit replaces, and those that it writes. Several threads may do so at once.
    void see(std::span<const Cell> cells) {
        if (disturbed_) return;
        for (const Cell cell : cells) {
            if (cell.empty() || cell.unflipped() == harmless_.load()) continue;
            if (terrain_of(project_, cell) || joinable_edges(project_, cell) != 0) {
                disturbed_ = true;
                return;
            }
            harmless_ = cell.unflipped();
        }
    }
    bool disturbed() const { return disturbed_; }

private:
    static constexpr int kLongestRunsWatched = 8;  // cells, on average

    const Project& project_;
    std::atomic<bool> disturbed_;
    std::atomic<Cell> harmless_;  // the latest
};

}  // namespace ledge
