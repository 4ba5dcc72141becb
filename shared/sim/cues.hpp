// The sounds and events of frames. The player's come from step(), and those of things from here.
#pragma once

#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// Where a thing must be for the player to hear it.
PixelRect earshot_of(const Stage& stage, const Player& player);

// Adds what entering a frame of this part sounds and sends. `entity` is 0 for the player.
void signal_frame(const CastPart& part, const Frame& frame, PixelRect area, EntityId entity, Events& events);

// Adds the same for the frames that things near the player entered in the tick that has just led to `state`.
void add_cues_of_things(const Stage& stage, const State& state, Events& events);
// Whether that can ever add anything, which is worth asking before a long run.
bool things_have_cues(const Stage& stage);

}  // namespace ledge
