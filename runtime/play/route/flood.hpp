// Listens to a search, and notes where it goes and what it collects.
#pragma once

#include <set>

#include "runtime/play/route/search.hpp"
#include "runtime/play/route/survey.hpp"

namespace ledge {

class Flood {
public:
    // The flood must outlive the search that it watches.
    explicit Flood(const Stage& stage) : map{stage.grid()}, stage_(stage) {}
    Search::Watcher watcher();

    ReachMap map;
    std::set<EntityId> touched;  // gems, keys and exits
    std::vector<Arrival> arrivals;
    std::deque<State> footings;  // the first state at each standing place

private:
    void note_node(const State& state, PixelPos from);
    void note_pick_ups(const State& state);

    const Stage& stage_;
    KeyTable marked_;
};

}  // namespace ledge
