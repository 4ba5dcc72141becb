// Writes the places of the crates in a state of play into the level.
#include "shared/sim/step.hpp"
#include "shared/sim/waking.hpp"

namespace ledge {

Project keep_arrangement(const Stage& stage, const State& state) {
    Project project = stage.project();
    const auto keep = [&](const Actor& crate) {
        if (crate.role != Role::Crate || !crate.alive || crate.box.origin() == crate.home) return;
        if (!actor_is_current(stage, state, crate)) return;
        Entity entity = *stage.thing(crate.id)->entity;
        entity.position.x += crate.box.x - crate.home.x;
        entity.position.y += crate.box.y - crate.home.y;
        project.worlds[stage.world_index()].edit().put(std::move(entity));
    };
    std::ranges::for_each(state.actors, keep);
    if (!state.lasting) return project;
    state.lasting->resting.for_each(
        [&](ScreenPos, const std::vector<Actor>& all) { std::ranges::for_each(all, keep); });
    return project;
}

}  // namespace ledge
