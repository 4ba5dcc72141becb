// Actors are stepped only near the player. Further off they are still at home, or rest where they were.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// Where actors are awake: more than a screen from the player on every side.
PixelRect waking_area(const Stage& stage, PixelPos focus);
// Whether the player has moved so far from State::focus that the waking area has to follow.
bool focus_is_stale(const Stage& stage, const State& state);

// Whether the actor is still the one that its entity stands for, which an edit may have moved or deleted.
bool actor_is_current(const Stage& stage, const State& state, const Actor& actor);
// The actors in an area that are not awake, as they would be on waking now, in id order.
std::vector<Actor> sleepers_in(const Stage& stage, const State& state, PixelRect area);

}  // namespace ledge
