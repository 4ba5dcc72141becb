// What the route search draws over the level.
#pragma once

#include "editor/core/route/route_check.hpp"
#include "editor/ui/shell/canvas.hpp"

namespace ledge {

constexpr ImU32 kStandColour = IM_COL32(80, 240, 150, 255);
constexpr ImU32 kFlyColour = IM_COL32(70, 100, 255, 255);
constexpr ImU32 kTrapColour = IM_COL32(255, 70, 70, 255);
constexpr ImU32 kUnreachedColour = IM_COL32(255, 90, 200, 255);
constexpr ImU32 kLostColour = IM_COL32(255, 190, 60, 255);

// Where the player can stand and fly; traps; and the gems, keys, exits and screens that were not reached.
void draw_reach(const Canvas& canvas, const RouteCheck& check);
void draw_losses(const Canvas& canvas, const Losses& losses);
// Its path and, unless it was reached, how far it gets.
void draw_route(const Canvas& canvas, const TracedRoute& route);

}  // namespace ledge
