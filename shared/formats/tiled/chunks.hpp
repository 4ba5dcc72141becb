// The squares that Tiled stores an infinite map in. The map is as large as those of them that hold a tile.
#pragma once

#include "shared/model/layer.hpp"

namespace ledge {

// In reading order.
std::vector<TileRect> filled_chunks(const Layer& layer, const Grid& grid);

}  // namespace ledge
