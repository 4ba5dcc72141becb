// Changes the size of screens and tiles, in every world and on the shelf.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// Every tile and entity stays where it is. A screen's name and properties go to the new screen under its middle,
// joined to any others that meet there. A spare screen that no longer fits in one becomes several.
void set_screen_size(Project& project, Size tiles);
// Tiles keep their cells, and entities and their paths are scaled to keep theirs.
void set_tile_size(Project& project, Size pixels);
// The same for one world.
void set_tile_size(World& world, Size tile);

}  // namespace ledge
