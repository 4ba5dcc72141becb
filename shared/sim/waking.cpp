#include "shared/sim/waking.hpp"

#include <cstdlib>

#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

constexpr int kFocusSlack = 3;  // tiles

ScreenPos resting_screen(const Stage& stage, const Actor& actor) {
    return stage.grid().screen_at(stage.grid().tile_at(actor.box.origin()));
}

bool has_left_home(const State& state, const Thing& thing) {
    const Change* woken = state.find(Change::Kind::Woken, thing.id);
    return woken != nullptr && woken->value == thing.box.origin();
}

Actor actor_at_home(const Thing& thing) {
    Actor actor;
    actor.box = thing.box;
    actor.facing = static_cast<std::int8_t>(thing.entity->flip_x ? -1 : 1);
    actor.role = thing.role;
    actor.id = thing.id;
    actor.home = thing.box.origin();
    actor.woke_at = -1;
    return actor;
}

// An actor that was left on an elevator has been riding it all along.
void catch_up_with_elevator(const Stage& stage, const State& state, Actor& actor) {
    const PixelRect underfoot = strip_ahead(actor.box, {0, 1});
    for (const Thing* thing : stage.things_over(underfoot, &Stage::Chunk::solids)) {
        if (thing->role != Role::Elevator) continue;
        const int phase = elevator_phase(state, *thing);
        const int then = is_on(state, *thing) ? std::max(0, phase - (state.clock - actor.since)) : phase;
        const PixelRect floor = thing->box.moved(thing->track.offset_at(then));
        if (floor.y != underfoot.y || !floor.overlaps(underfoot)) continue;
        actor.box = actor.box.moved(solid_box(state, *thing).origin() - floor.origin());
        return;
    }
}

void put_to_rest(const Stage& stage, State& state, Actor actor) {
    actor.since = state.clock;
    Lasting& lasting = state.edit_lasting();
    lasting.resting.edit(resting_screen(stage, actor)).push_back(actor);
    lasting.resting_hash ^= actor_hash(actor);
}

// Calls visit(actor) for the resting actors that an area overlaps.
template <class Visit>
void for_each_resting(const Stage& stage, const State& state, PixelRect area, Visit&& visit) {
    if (!state.lasting || state.lasting->resting.empty()) return;
    const ScreenRect screens = stage.grid().screens_over(stage.tiles_over(area)).grown(1);
    state.lasting->resting.for_each_in(screens, [&](ScreenPos, const std::vector<Actor>& actors) {
        for (const Actor& actor : actors) {
            if (actor.box.overlaps(area)) visit(actor);
        }
    });
}

void end_rest_in(const Stage& stage, State& state, PixelRect area) {
    std::vector<Actor> risen;
    for_each_resting(stage, state, area, [&](const Actor& actor) { risen.push_back(actor); });
    for (const Actor& actor : risen) {
        Lasting& lasting = state.edit_lasting();
        const ScreenPos screen = resting_screen(stage, actor);
        const std::uint64_t hash = actor_hash(actor);
        std::vector<Actor>& actors = lasting.resting.edit(screen);
        std::erase_if(actors, [&](const Actor& other) { return actor_hash(other) == hash; });
        if (actors.empty()) lasting.resting.erase(screen);
        lasting.resting_hash ^= hash;
    }
}

}  // namespace

PixelRect waking_area(const Stage& stage, PixelPos focus) {
    const Grid& grid = stage.grid();
    const int across = (grid.screen.width + kFocusSlack + 1) * grid.tile.width;
    const int down = (grid.screen.height + kFocusSlack + 1) * grid.tile.height;
    return {focus.x - across, focus.y - down, 2 * across, 2 * down};
}

bool focus_is_stale(const Stage& stage, const State& state) {
    const PixelPos away = state.player.feet() - state.focus;
    const Size tile = stage.grid().tile;
    return std::abs(away.x) > kFocusSlack * tile.width || std::abs(away.y) > kFocusSlack * tile.height;
}

bool actor_is_current(const Stage& stage, const State& state, const Actor& actor) {
    const Thing* thing = stage.thing(actor.id);
    const Change* woken = state.find(Change::Kind::Woken, actor.id);
    return thing != nullptr && thing->role == actor.role && thing->box.origin() == actor.home && woken != nullptr &&
           woken->value == actor.home && woken->since == actor.woke_at;
}

std::vector<Actor> sleepers_in(const Stage& stage, const State& state, PixelRect area) {
    std::vector<Actor> sleepers;
    for (const Thing* thing : stage.things_over(area, &Stage::Chunk::actors)) {
        if (!has_left_home(state, *thing)) sleepers.push_back(actor_at_home(*thing));
    }
    for_each_resting(stage, state, area, [&](const Actor& actor) {
        if (actor_is_current(stage, state, actor)) sleepers.push_back(actor);
    });
    for (Actor& actor : sleepers) catch_up_with_elevator(stage, state, actor);
    std::ranges::sort(sleepers, {}, &Actor::id);
    return sleepers;
}

void wake_near_actors(Tick& tick) {
    const Stage& stage = tick.stage;
    State& state = tick.state;
    state.focus = state.player.feet();
    const PixelRect area = waking_area(stage, state.focus);
    const std::vector<Actor> sleepers = sleepers_in(stage, state, area);
    end_rest_in(stage, state, area);

    // They rest a little further out than they wake, so that none goes back and forth.
    const PixelRect kept = area.grown(kFocusSlack * std::max(stage.grid().tile.width, stage.grid().tile.height));
    std::erase_if(state.actors, [&](const Actor& actor) {
        if (actor.box.overlaps(kept)) return false;
        if (actor.alive) put_to_rest(stage, state, actor);
        return true;
    });
    for (Actor actor : sleepers) {
        if (actor.woke_at < 0) {
            actor.woke_at = state.clock;
            state.note(Change::Kind::Woken, actor.id, actor.home);
        }
        actor.since = state.clock;
        Actor& awake = *state.actors.insert(std::ranges::lower_bound(state.actors, actor.id, {}, &Actor::id), actor);
        fit_actor(tick, awake);
        weigh_switches(tick, awake.box);
    }
}

void fit_actor(Tick& tick, Actor& actor) {
    const Thing& thing = *tick.stage.thing(actor.id);
    actor.box = {actor.box.x, actor.box.bottom() - thing.box.height, thing.box.width, thing.box.height};
    actor.pace = thing.speed;
    actor.patience = thing.wait_ticks;
    if (actor.alive) actor.box = tick.space_of(actor).nearest_free(actor.box, actor.facing);
}

}  // namespace ledge
