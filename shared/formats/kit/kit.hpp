// The built-in art, animations and sounds, and the projects that start from them.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// Adds the built-in tileset, whose first terrain is solid ground, unless the project has it. Returns its id.
TilesetId add_kit_tileset(Opened& to);
// A tile of the built-in tileset that has this kind. Styles count from 0 and wrap; one-way tiles have two.
TileId kit_tile(TileKind kind, int style = 0);
// Adds the animation sets, bindings and sounds of the built-in things, and of the hero who suits the project's
// movement.
void add_kit_actors(Opened& to);
// Takes a preset's tuning, and its hero too unless the player has been given other sequences.
void use_preset(Project& project, Assets& assets, Movement movement);

// A small playable project, classic or cinematic.
Opened project_from_template(Movement movement);

}  // namespace ledge
