// The order of a tick, and the beginnings and ends of a life.
#include "shared/sim/step.hpp"

#include <utility>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/sim/cinematic/cinematic.hpp"
#include "shared/sim/waking.hpp"

namespace ledge {
namespace {

constexpr int kSafeRespawnTiles = 2;

PixelRect body_with_feet_at(const Stage& stage, PixelPos feet) {
    const Size size = stage.rules().body;
    const auto held = [](int value) { return std::clamp(value, -kMaxPixelCoordinate, kMaxPixelCoordinate); };
    return {held(feet.x) - size.width / 2, held(feet.y) - size.height, size.width, size.height};
}

// A player who has just been put somewhere, or around whom the world has just changed.
void settle_player(Tick& tick) {
    Player& player = tick.state.player;
    const Space space = tick.space_of(player);
    if (player.alive) player.box = space.ignoring_bodies().nearest_free(player.box, player.facing);
    // Crates wake where they are, and then the player gives way to them.
    const bool alive = std::exchange(player.alive, false);
    wake_near_actors(tick);
    player.alive = alive;
    if (alive) player.box = space.nearest_free(player.box, player.facing);
    player.grounded = !player.climbing && player.speed_y >= 0 && space.supports(player.box);
    tick.player_from = player.box;
}

void place_player(Tick& tick, PixelPos feet, int facing) {
    Player& player = tick.state.player = {};
    player.box = body_with_feet_at(tick.stage, feet);
    player.facing = static_cast<std::int8_t>(facing);
    player.held = tick.input.buttons;
    settle_player(tick);
    // The first frame shows, but does not move the player from the place.
    const CastPart& part = tick.stage.cast().part(Pose::Stand);
    if (part.bound()) player.cursor = part.player->start(part.start, [](const Cue& /*cue*/) {});
}

// Drops the actors whose entities an edit has moved or deleted, so that they wake again at their new homes.
void refit_actors(Tick& tick) {
    State& state = tick.state;
    std::erase_if(state.actors, [&](const Actor& actor) {
        if (actor_is_current(tick.stage, state, actor)) return false;
        state.forget(Change::Kind::Woken, actor.id);
        weigh_switches(tick, actor.box);
        return true;
    });
    for (Actor& actor : state.actors) fit_actor(tick, actor);
}

void keep_checkpoint(Tick& tick, const Thing& checkpoint) {
    State& state = tick.state;
    state.checkpoint = checkpoint.id;
    state.respawn = nullptr;
    state.respawn = std::make_shared<const State>(state);
    tick.emit(EventKind::Checkpoint, checkpoint.box, checkpoint.id);
}

// An enemy that was beside the checkpoint when it was reached would otherwise kill the player at every respawn.
void send_enemies_home(State& state, PixelRect area) {
    std::erase_if(state.actors, [&](const Actor& actor) {
        if (actor.role != Role::Enemy || !actor.alive || !actor.box.overlaps(area)) return false;
        state.forget(Change::Kind::Woken, actor.id);
        return true;
    });
}

// The world goes back to how it was at the checkpoint, so that no death leaves it impossible. Points stay.
void respawn(Tick& tick) {
    State& state = tick.state;
    State then = state.respawn ? *state.respawn : State{};
    if (state.lasting) then.edit_lasting().scored = state.lasting->scored;
    state.clock = then.clock;
    state.lasting = std::move(then.lasting);
    state.actors = std::move(then.actors);
    state.crumbling = std::move(then.crumbling);
    state.shots.clear();
    refit_actors(tick);
    const Thing* checkpoint = tick.stage.thing(state.checkpoint);
    const PixelRect box = checkpoint != nullptr ? checkpoint->box : PixelRect{state.origin.x, state.origin.y, 0, 0};
    send_enemies_home(state, box.grown(kSafeRespawnTiles * tick.stage.grid().tile.width));
    place_player(tick, {box.x + box.width / 2, box.bottom()}, state.respawn ? then.player.facing : state.origin_facing);
    weigh_switches(tick, then.player.box);
    tick.emit(EventKind::Respawn, state.player.box);
}

void step_player(Tick& tick) {
    Player& player = tick.state.player;
    if (player.alive) {
        tick.stage.cinematic() ? control_cinematic(tick) : control_player(tick);
    } else if (++player.dead_ticks < tick.rules().respawn_ticks) {
        advance_pose(tick);
    } else {
        respawn(tick);
    }
}

void end_tick(Tick& tick) {
    State& state = tick.state;
    if (!tick.thrown.empty()) work_switches(tick);
    if (tick.checkpoint != nullptr) keep_checkpoint(tick, *tick.checkpoint);
    if (state.outcome == Outcome::Exited) {
        tick.emit(EventKind::Exit, state.player.box, state.exit);
    } else if (tick.stage.time_limit_ticks() > 0 && state.tick >= tick.stage.time_limit_ticks()) {
        state.outcome = Outcome::TimeUp;
        tick.emit(EventKind::TimeUp, state.player.box);
        kill(tick, state.player);
    }
}

}  // namespace

void step(const Stage& stage, State& state, Input input, Events* events) {
    if (state.outcome != Outcome::Playing) return;
    const auto pressed = static_cast<std::uint8_t>(input.buttons & ~state.player.held);
    Tick tick{stage, state, input, pressed, events, state.player.box};
    state.player.held = input.buttons;
    if (focus_is_stale(stage, state)) wake_near_actors(tick);
    ++state.tick;
    ++state.clock;

    if (!state.crumbling.empty()) step_crumbling(tick);
    step_movers(tick);
    step_player(tick);
    if (!state.actors.empty()) step_actors(tick);
    if (!state.shots.empty()) step_shots(tick);
    if (state.player.alive && stage.cast().part(state.player.pose).drives) strike(tick);
    if (state.player.alive) touch_things(tick);
    end_tick(tick);
}

State start_state(const Stage& stage, std::optional<PixelPos> feet) {
    State state;
    Tick tick{stage, state};
    const Entity* start = feet ? nullptr : start_entity(stage);
    state.origin = feet ? *feet : start_place(stage);
    state.origin_facing = static_cast<std::int8_t>(start != nullptr && start->flip_x ? -1 : 1);
    place_player(tick, state.origin, state.origin_facing);
    work_switches(tick);
    return state;
}

void rebind(const Stage& before, const Stage& stage, State& state) {
    Tick tick{stage, state};
    Player& player = state.player;
    const CastPart& old_part = before.cast().part(player.pose);
    const CastPart& part = stage.cast().part(player.pose);
    if (&old_part != &part) {
        const bool same_binding =
            old_part.bound() && part.bound() && old_part.set->name == part.set->name &&
            old_part.player->sequence(old_part.start.sequence).name == part.player->sequence(part.start.sequence).name;
        player.cursor = same_binding ? part.player->carried_over(player.cursor, *old_part.player) : SequenceCursor{};
        if (!player.cursor.place.somewhere()) begin_pose(tick, player.pose);
    }
    if ((before.rules().movement != stage.rules().movement || before.cinematic() != stage.cinematic()) && player.alive)
        begin_pose(tick, Pose::Stand);
    player.box = body_with_feet_at(stage, player.feet());
    const bool alive = std::exchange(player.alive, false);
    refit_actors(tick);
    player.alive = alive;
    settle_player(tick);
    work_switches(tick);
}

std::optional<std::size_t> next_world(const Stage& stage, const State& state) {
    const Thing* exit = state.outcome == Outcome::Exited ? stage.thing(state.exit) : nullptr;
    const std::string_view name = exit != nullptr ? trim(field_value(stage.project(), *exit->entity, "world")) : "";
    return name.empty() ? std::nullopt : stage.project().find_world(name);
}

State enter_world(const Stage& stage, const State& so_far) {
    State state = start_state(stage);
    state.score = so_far.score;
    state.gems = so_far.gems;
    state.deaths = so_far.deaths;
    return state;
}

}  // namespace ledge
