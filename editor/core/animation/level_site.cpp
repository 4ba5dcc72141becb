#include "editor/core/animation/level_site.hpp"

#include "shared/sim/collision.hpp"
#include "shared/sim/step.hpp"

namespace ledge {

LevelSite level_site(const Project& project, std::size_t world, std::optional<PixelPos> feet, bool settle) {
    // Collision needs no sequences, and compiling them would make each edit of one pay for them all.
    Project level = project;
    level.bindings = {};
    const auto stage = std::make_shared<const Stage>(std::move(level), world);
    State state = start_state(*stage, feet);
    const int reach = 3 * stage->grid().tile.height;
    const int drop = Space(*stage, state, &state.player).room_y(state.player.box, reach);
    if (settle && drop < reach) state.player.box.y += drop;

    const auto mover = [stage, state](PixelPos from, PixelPos by) {
        const Space space(*stage, state, &state.player);
        Body body = state.player;
        body.box = body.box.moved(from - body.feet());
        body.grounded = space.supports(body.box);
        space.move(body, by);
        return body.feet();
    };
    return {state.player.feet(), state.player.box.size(), mover};
}

}  // namespace ledge
