#include "runtime/play/route/passes.hpp"

#include <cstdlib>

#include "runtime/play/trace.hpp"
#include "shared/sim/step.hpp"

namespace ledge {

std::vector<PixelRect> aims_of(const Stage& stage, const RouteOptions& options) {
    if (options.goal) return {*options.goal};
    std::vector<PixelRect> aims;
    for (const Entity* exit : entities_with_role(stage.project(), stage.world(), Role::Exit)) {
        aims.push_back(box_in_play(stage.grid(), *exit, Role::Exit));
    }
    const PixelPos start = options.start ? *options.start : start_place(stage);
    std::ranges::stable_sort(aims, {}, [&](PixelRect aim) {
        return std::abs(std::int64_t{aim.x} - start.x) + std::abs(std::int64_t{aim.y} - start.y);
    });
    aims.resize(std::min(aims.size(), kMostAims));
    return aims;
}

Route replayed_route(const Stage& stage, const RouteOptions& options, std::vector<Input> inputs) {
    Route route;
    route.run = {std::move(inputs), stage.world().name, options.start};
    const State last = replay(Stage(stage.project(), stage.world_index(), &stage), route.run);
    route.end = last.player.feet();
    if (is_at_goal(options, last)) route.verdict = Verdict::Reached;
    return route;
}

}  // namespace ledge
