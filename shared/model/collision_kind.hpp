// What a placed tile does in the game, once its layer and its flips have had their say.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// A mirrored slope runs the other way; one that is upside down or on its side is solid.
TileKind collision_kind(const Project& project, const Layer& layer, Cell cell);

}  // namespace ledge
