// The score and the other counts of a game, in words.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// "Score 120", then those of "Gems 3", "Keys 1" and "Time 0:42" that apply.
std::vector<std::string> tally_of(const Stage& stage, const State& state);
// "1:05".
std::string minutes_and_seconds(int seconds);

}  // namespace ledge
