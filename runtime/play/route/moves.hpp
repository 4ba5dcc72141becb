// The inputs worth trying from a state: those that can do something there.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// Replaces the contents of `moves`.
void list_moves(const Stage& stage, const State& state, std::vector<Input>& moves);

}  // namespace ledge
