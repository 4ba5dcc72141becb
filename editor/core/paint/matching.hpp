// Finds the cells that are like a given one: for the fill, the wand and "same tile".
#pragma once

#include "shared/model/terrain.hpp"

namespace ledge {

// What makes two cells alike.
enum class Likeness {
    Tile,     // the same tile, however it is flipped
    Terrain,  // that, or the same terrain
};

// The like cells that are joined to `start` by their sides, within the world's bounds and `limit`, unless that is
// empty. Throws if they are more than a file can hold.
TileArea joined_cells(const Project& project, const World& world, const Layer& layer, TilePos start, Likeness likeness,
                      const TileArea& limit = {});
// Every cell of the world's screens with the same tile as that at `sample`.
TileArea cells_like(const World& world, const Layer& layer, TilePos sample);
// The cells of the world's screens, within its bounds.
TileArea whole_world(const World& world);

}  // namespace ledge
