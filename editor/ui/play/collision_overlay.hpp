// Shows a level as the game feels it.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// The edges of the ground, spikes and ladders, and the box of every thing.
void draw_collision(const Canvas& canvas, const Stage& stage, const State& state);
// The player's pose, place and speed, in words.
void draw_player_state(const Canvas& canvas, const Stage& stage, const State& state);

}  // namespace ledge
