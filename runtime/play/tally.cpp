#include "runtime/play/tally.hpp"

#include <fmt/core.h>

namespace ledge {

std::vector<std::string> tally_of(const Stage& stage, const State& state) {
    std::vector<std::string> tally{fmt::format("Score {}", state.score)};
    if (state.gems > 0) tally.push_back(fmt::format("Gems {}", state.gems));
    if (state.keys() > 0) tally.push_back(fmt::format("Keys {}", state.keys()));
    if (stage.time_limit_ticks() > 0) {
        const int ticks_left = std::max(0, stage.time_limit_ticks() - state.tick);
        tally.push_back("Time " + minutes_and_seconds((ticks_left + kTicksPerSecond - 1) / kTicksPerSecond));
    }
    return tally;
}

std::string minutes_and_seconds(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace ledge
