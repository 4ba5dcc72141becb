#include "shared/model/weighted_tiles.hpp"

namespace ledge {

void WeightedTiles::add(Cell cell, double weight) {
    choices_.push_back({cell, (empty() ? 0 : choices_.back().weight_so_far) + std::max(0.0, weight)});
}

bool WeightedTiles::contains(Cell cell) const {
    return std::any_of(choices_.begin(), choices_.end(), [&](const Choice& choice) { return choice.cell == cell; });
}

Cell WeightedTiles::pick(TilePos at, std::uint32_t seed) const {
    if (choices_.size() == 1 || choices_.back().weight_so_far <= 0) return choices_.front().cell;
    std::uint32_t hash =
        static_cast<std::uint32_t>(at.x) * 0x9E3779B1U + static_cast<std::uint32_t>(at.y) * 0x85EBCA77U;
    hash = (hash ^ hash >> 15 ^ seed) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    const double roll = hash * 0x1p-32 * choices_.back().weight_so_far;
    // Counting, where a search would stop early, leaves the processor no branch to guess at.
    std::size_t passed = 0;
    for (std::size_t index = 0; index + 1 < choices_.size(); ++index) {
        passed += choices_[index].weight_so_far <= roll ? 1 : 0;
    }
    return choices_[passed].cell;
}

double weight_of(const Project& project, Cell cell) {
    const Tileset* tileset = project.find_tileset(cell.tileset());
    const Tile* tile = tileset ? tileset->find(cell.tile()) : nullptr;
    return tile ? tile->weight : 1;
}

}  // namespace ledge
