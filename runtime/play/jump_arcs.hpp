// The paths of real jumps, found by playing them.
#pragma once

#include "shared/sim/stage.hpp"

namespace ledge {

struct JumpArc {
    int direction = 0;           // -1, 0 or 1: the way that the player runs and steers
    bool held = false;           // else the button is only tapped
    std::vector<PixelPos> feet;  // at take-off, and after each tick until the landing
    bool deadly = false;
};

// Held and tapped jumps at a run each way, and a held one straight up. They leave the ground under `from` or, where
// there is none, that very place.
std::vector<JumpArc> jump_arcs_from(const Stage& stage, PixelPos from);
// The held and the tapped jump to the right on level ground, from feet at 0,0.
std::vector<JumpArc> jump_arcs_on_level_ground(const Project& project, const Grid& grid);

}  // namespace ledge
