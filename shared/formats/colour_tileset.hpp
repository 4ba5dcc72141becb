// Art for grids that have only numbers: a sheet of plain coloured blocks.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// The tile numbered N has the Nth colour. The sheet is added to the assets; the tileset is not yet in the project.
Tileset colour_tileset(Assets& assets, const std::string& name, Size tile, const std::vector<Colour>& colours);

}  // namespace ledge
