// The game: one function over a small state, and the few ways to begin one.
#pragma once

#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// One sixtieth of a second. What happened is appended to `events`. Once the outcome is not Playing, it does nothing.
void step(const Stage& stage, State& state, Input input, Events* events = nullptr);

// Null if the world has no Start. Of several, the one with the lowest id.
const Entity* start_entity(const Stage& stage);
// The feet at the world's start: the bottom middle of its Start or, if it has none, the first place to stand.
PixelPos start_place(const Stage& stage);
// The first state of play, from the start or with the feet at a given place. To restart is to call it again.
// A player who would be inside a wall is at the nearest free spot instead.
State start_state(const Stage& stage, std::optional<PixelPos> feet = {});

// Makes a state of the stage `before` fit the stage that an edit made of it.
void rebind(const Stage& before, const Stage& stage, State& state);

// The world that the exit leads to, once the outcome is Exited. With none, the game is won.
std::optional<std::size_t> next_world(const Stage& stage, const State& state);
// The first state in another world, with the score, gems and deaths so far.
State enter_world(const Stage& stage, const State& so_far);

// "Keep this arrangement": the project, with each crate's entity moved to where the crate now is.
// It is the very same project if no crate has moved.
Project keep_arrangement(const Stage& stage, const State& state);

}  // namespace ledge
