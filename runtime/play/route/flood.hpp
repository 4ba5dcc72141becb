// Listens to a search, and notes where it goes, what it collects, and from where it finds no way on.
#pragma once

#include <set>

#include "runtime/play/route/search.hpp"
#include "runtime/play/route/survey.hpp"

namespace ledge {

class Flood {
public:
    // The flood must outlive the search that it watches.
    Flood(const Stage& stage, bool finds_traps) : map{stage.grid()}, stage_(stage), finds_traps_(finds_traps) {}
    Search::Watcher watcher();

    // Once the search has run dry: the tiles from which, with some keys and switches, no exit or death follows.
    // If `start_is_safe`, getting back to the start will do as well.
    std::vector<TilePos> trap_tiles(Search::NodeId node_count, bool start_is_safe) const;

    ReachMap map;
    std::set<EntityId> touched;  // gems, keys and exits
    std::vector<Arrival> arrivals;

private:
    struct Edge {
        Search::NodeId from;
        Search::NodeId to;
    };
    struct Standing {
        Search::NodeId node;
        TilePos tile;
        std::uint64_t progress;
    };
    void note_node(Search::NodeId node, const State& state, PixelPos from);
    void note_pick_ups(const State& state);
    std::vector<bool> nodes_with_way_out(Search::NodeId node_count, bool start_is_safe) const;

    const Stage& stage_;
    bool finds_traps_;
    KeyTable marked_;
    std::deque<Edge> edges_;
    std::deque<Standing> standings_;
};

}  // namespace ledge
