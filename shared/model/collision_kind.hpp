// What a placed tile does in the game, once its layer and its flips have had their say.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// The nearest kind, for formats that have no flips: a mirrored slope runs the other way, and one that is upside down
// or on its side is solid. The game asks about the unflipped cell, and turns the shape itself.
TileKind collision_kind(const Project& project, const Layer& layer, Cell cell);

}  // namespace ledge
