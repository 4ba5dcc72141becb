// The cells of lines and ellipses.
#pragma once

#include "shared/model/tile_area.hpp"

namespace ledge {

// From one end to the other, each cell touching the last by a side or a corner.
std::vector<TilePos> line_cells(TilePos from, TilePos to);
// The end nearest to `to` that makes the line level, upright or diagonal.
TilePos straightened(TilePos from, TilePos to);
// The corner nearest to `to` that makes the box a square.
TilePos squared(TilePos from, TilePos to);

TileArea ellipse_area(TileRect box);
// The cells of a shape that have a side on its outside.
TileArea outline_of(const TileArea& shape);

}  // namespace ledge
