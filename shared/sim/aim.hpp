// The height at which the player fires.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// Where a shot would start if the player fired now, facing this way. It is low enough to hit what is one tile high.
// A cinematic player cannot fire from a jump, and so aims higher when the nearest thing in its way is a block or a
// target up there.
PixelRect aimed_shot(const Stage& stage, const State& state, int facing);

}  // namespace ledge
