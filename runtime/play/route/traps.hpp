// Finds the places that the player can get into, and from which neither the exit nor a respawn is found.
#pragma once

#include "runtime/play/route/search.hpp"

namespace ledge {

// `footings` holds a state for each standing place. Each is searched from until it comes to one that has a way on.
// With no route to the exit, getting back to the start counts as a way on. The tiles are in reading order.
std::vector<TilePos> find_traps(const Stage& stage, const RouteOptions& options, const Route& route,
                                const std::deque<State>& footings, Allowance& allowance);

}  // namespace ledge
