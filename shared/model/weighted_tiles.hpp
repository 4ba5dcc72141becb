// Tiles to choose among by weight. The choice is a function of the place and the seed.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

class WeightedTiles {
public:
    // A tile of weight 0 is chosen only if it is the first and all the others weigh 0 too.
    void add(Cell cell, double weight);
    bool empty() const { return choices_.empty(); }
    bool contains(Cell cell) const;
    Cell pick(TilePos at, std::uint32_t seed = 0) const;

private:
    struct Choice {
        Cell cell;
        double weight_so_far;
    };
    std::vector<Choice> choices_;
};

double weight_of(const Project& project, Cell cell);

}  // namespace ledge
