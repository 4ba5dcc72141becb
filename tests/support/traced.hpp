// A sequence's trace as lines that a test can compare.
#pragma once

#include "shared/sim/sequences/sequence_trace.hpp"

namespace ledge {

// "value,x,y,facing" for each sprite frame.
inline std::vector<std::string> traced(const AnimationSet& set, std::string_view name, std::size_t count = 40) {
    const SequencePlayer player(set);
    SequenceTrace trace(player, start_named(player, name, set.name));
    std::vector<std::string> rows;
    while (rows.size() < count && trace.next()) {
        rows.push_back(trace.frame().value + "," + std::to_string(trace.x()) + "," + std::to_string(trace.y()) + "," +
                       std::to_string(trace.facing()));
    }
    return rows;
}

}  // namespace ledge
