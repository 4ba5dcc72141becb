// The player pushing and dragging a crate.
#include <cstdlib>

#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

// One pixel, with whatever rides on the crate, and any enemy in its way.
bool slide_crate(Tick& tick, Actor& crate, int direction) {
    const PixelRect from = crate.box;
    if (!tick.space_of(crate).walk(crate, direction)) return false;
    sweep_bodies(tick, from.moved({0, crate.box.y - from.y}), {direction, 0}, nullptr, &crate);
    carry_riders(tick, from, {direction, 0});
    if (tick.state.clock - crate.since > kTicksPerSecond / 4) tick.emit(EventKind::Crate, crate.box, crate.id);
    crate.since = tick.state.clock;
    weigh_switches(tick, from.united(crate.box));
    return true;
}

}  // namespace

Actor* crate_beside(Tick& tick, int side) {
    const Player& player = tick.state.player;
    if (!player.grounded || tick.rules().push_speed == 0) return nullptr;
    const PixelRect hands = strip_ahead(player.box, {side, 0});
    Actor* lowest = nullptr;
    for (Actor& actor : tick.state.actors) {
        if (actor.role != Role::Crate || !actor.alive || !actor.grounded || !actor.box.overlaps(hands)) continue;
        if (lowest == nullptr || actor.box.y > lowest->box.y) lowest = &actor;
    }
    return lowest;
}

void walk_with_crate(Tick& tick, Actor& crate, int move) {
    Player& player = tick.state.player;
    const Space space = tick.space_of(player);
    const int direction = sign_of(move);
    const bool pushes = gap_ahead(player.box, {direction, 0}, crate.box) >= 0;
    for (int left = std::abs(move); left > 0; --left) {
        if (pushes) {
            Body trial = player;
            if (!space.ignoring_bodies().walk(trial, direction) || !slide_crate(tick, crate, direction)) return;
        }
        if (!space.walk(player, direction)) return;
        if (!pushes && !slide_crate(tick, crate, direction)) return;
    }
}

}  // namespace ledge
