// A place in a level where the preview runs, against the game's own collision.
#pragma once

#include <optional>

#include "editor/core/animation/take.hpp"
#include "shared/model/project.hpp"

namespace ledge {

struct LevelSite {
    PixelPos feet;  // where the player would be: out of walls, and on the floor if one is near
    Size body;
    Mover mover;
};

// With no place given, it is the world's start. `settle` lets the body drop to the floor.
LevelSite level_site(const Project& project, std::size_t world, std::optional<PixelPos> feet, bool settle = true);

}  // namespace ledge
