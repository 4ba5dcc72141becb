// Which cells of a screen stand for each texel, where a tile is no larger than one.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace ledge {

// Along one side of a screen. A texel takes the cells a quarter and three quarters of the way through it: with two
// samples, a ledge one tile thick still shows where a texel spans two rows.
class DotSampler {
public:
    using Pair = std::array<int, 2>;

    // `step` is how far apart neighbouring cells are among a screen's.
    DotSampler(int cells, int step) : cells_(cells), step_(step) {}

    // For a side that is `dots` texels long. It is good until a length that differs by two is asked for.
    std::span<const Pair> samples(int dots) {
        std::vector<Pair>& known = known_[dots % 2];  // rounding makes screens differ by a texel at most
        if (std::ssize(known) == dots) return known;
        known.clear();
        for (int dot = 0; dot < dots; ++dot) {
            known.push_back({(4 * dot + 1) * cells_ / (4 * dots) * step_, (4 * dot + 3) * cells_ / (4 * dots) * step_});
        }
        return known;
    }

private:
    int cells_;
    int step_;
    std::array<std::vector<Pair>, 2> known_;
};

}  // namespace ledge
