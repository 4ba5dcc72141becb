// What importers share when they join separate maps or levels into one world.
#pragma once

#include "shared/base/error.hpp"
#include "shared/model/project.hpp"

namespace ledge {

// Adds a tileset, unless the project has the very same one.
TilesetId find_or_add_tileset(Project& project, Tileset tileset);
// Where a level at these pixels goes. A note says so if it has to move. Throws past the limits.
TilePos nearest_tile(Vec2 position, Size tile, const std::string& level, const Location& where, Notes& notes);
// Gives a level's name and properties to the screen that holds its top left. A second level there becomes a group.
void label_screen(World& world, TilePos corner, Screen level);

}  // namespace ledge
