// How far each place is from where the search is heading. It orders the search, and rules no state out.
#pragma once

#include "shared/base/progress.hpp"
#include "shared/sim/stage.hpp"

namespace ledge {

class Guide {
public:
    static constexpr int kPerTile = 16;

    // Measures in straight lines, across and down.
    Guide(const Stage& stage, std::vector<PixelRect> aims) : grid_(stage.grid()), aims_(std::move(aims)) {}
    // Measures round solid tiles instead, out to well past `start`. A world too large for that keeps straight lines.
    void go_round_walls(const Stage& stage, PixelPos start, Progress& progress);

    bool has_aims() const { return !aims_.empty(); }
    // Whether going round walls came to an end short of the start.
    bool walled_off() const { return walled_off_; }
    // In parts of a tile, of which there are kPerTile.
    int distance(PixelRect box) const;

private:
    std::size_t index_of(TilePos at) const {
        return static_cast<std::size_t>(at.y - tiles_.y) * tiles_.width + (at.x - tiles_.x);
    }
    TilePos held_to_tiles(PixelPos at) const;

    Grid grid_;
    std::vector<PixelRect> aims_;
    TileRect tiles_;                    // the world, with a row for the sky
    std::vector<std::uint16_t> steps_;  // for each of those: 1 at an aim, and 0 if it was not measured
    int most_steps_ = 0;
    bool walled_off_ = false;
};

}  // namespace ledge
