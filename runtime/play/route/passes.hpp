// What finding a route and making a survey share: the resolutions that they search at, and how a route is confirmed.
#pragma once

#include "runtime/play/route/search.hpp"

namespace ledge {

constexpr Resolution kRoughPass{.ground_cells = 1, .air_cells = 1, .speeds = 1, .ticks = 20, .sketchy = true};
constexpr Resolution kCoarsePass{.ground_cells = 2, .air_cells = 2, .speeds = 1, .ticks = 12};
constexpr Resolution kFinePass{.ground_cells = 16, .air_cells = 4, .speeds = 2, .ticks = 6};
constexpr Resolution kFinestPass{.ground_cells = 64, .air_cells = 8, .speeds = 3, .ticks = 3};

constexpr Resolution with_far_things(Resolution resolution) {
    resolution.whole = true;
    return resolution;
}

constexpr std::size_t kMostAims = 16;
// The options' goal, or else the exits nearest to the start.
std::vector<PixelRect> aims_of(const Stage& stage, const RouteOptions& options);
// Replays the inputs from the start on a stage of their own. The verdict is Reached only if they reach the goal.
Route replayed_route(const Stage& stage, const RouteOptions& options, std::vector<Input> inputs);

}  // namespace ledge
