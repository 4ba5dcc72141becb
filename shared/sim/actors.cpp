// Crates that fall, enemies that patrol, and how any body dies.
#include <cstdlib>

#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

constexpr int kDeadEnemyTicks = 30;

void fall_actor(Tick& tick, Actor& actor) {
    const Space space = tick.space_of(actor);
    const bool was_falling = actor.speed_y > 0;
    actor.grounded = space.supports(actor.box);
    if (!actor.grounded) {
        const PixelRect from = actor.box;
        actor.speed_y = std::min(actor.speed_y + tick.rules().fall_gravity, tick.rules().fall_speed);
        space.rise_or_fall(actor, take_pixels(actor.speed_y, actor.remainder_y));
        if (actor.role == Role::Crate && actor.box != from) {
            sweep_bodies(tick, from, {0, actor.box.y - from.y}, nullptr, &actor);
            carry_riders(tick, from, {0, actor.box.y - from.y});
            weigh_switches(tick, from.united(actor.box));
        }
        actor.grounded = space.supports(actor.box);
        if (actor.box.y > tick.stage.bounds().bottom()) actor.alive = false;
    }
    if (!actor.grounded || !was_falling) return;
    const bool thuds = actor.role == Role::Crate && actor.speed_y / 4 > tick.rules().fall_gravity;
    if (thuds) tick.emit(EventKind::Crate, actor.box, actor.id);
    actor.speed_y = actor.remainder_y = 0;
}

bool ledge_ahead(const Tick& tick, const Space& space, const Actor& enemy) {
    const PixelRect toes = strip_ahead({enemy.box.x, enemy.box.bottom() - 1, enemy.box.width, 1}, {enemy.facing, 0});
    if (space.supports(toes)) return false;
    // Going down a slope, a box stands on its heel, and its toes are in the air.
    const int dip = (enemy.box.width + 1) * tick.rules().slope_step + 1;
    const PixelRect below = enemy.box.united(toes.moved({0, 1}));
    return !space.touches_slope(below) || space.room_y(toes, dip + 1) > dip;
}

void patrol(Tick& tick, Actor& enemy) {
    const auto turn = [&] {
        enemy.facing = static_cast<std::int8_t>(-enemy.facing);
        enemy.since = tick.state.clock;
    };
    if (enemy.waiting > 0) {
        if (--enemy.waiting == 0) turn();
        return;
    }
    const Space space = tick.space_of(enemy);
    for (int left = std::abs(take_pixels(enemy.facing * enemy.pace, enemy.remainder_x)); left > 0; --left) {
        if (!ledge_ahead(tick, space, enemy) && space.walk(enemy, enemy.facing)) continue;
        enemy.remainder_x = 0;
        enemy.waiting = enemy.patience;
        enemy.since = tick.state.clock;
        if (enemy.waiting == 0) turn();
        return;
    }
}

}  // namespace

void step_actors(Tick& tick) {
    bool any_gone = false;
    for (Actor& actor : tick.state.actors) {
        if (actor.alive) {
            fall_actor(tick, actor);
            if (actor.role == Role::Enemy && actor.grounded) patrol(tick, actor);
        } else {
            any_gone = --actor.waiting <= 0 || any_gone;
        }
    }
    if (any_gone)
        std::erase_if(tick.state.actors, [](const Actor& actor) { return !actor.alive && actor.waiting <= 0; });
}

void kill(Tick& tick, Body& body) {
    if (!body.alive) return;
    body.alive = false;
    body.speed_x = body.speed_y = 0;
    if (body.role == Role::None) {
        ++tick.state.deaths;
        tick.emit(EventKind::Die, body.box);
        begin_pose(tick, Pose::Die);
        weigh_switches(tick, tick.player_from.united(body.box));
        return;
    }
    auto& actor = static_cast<Actor&>(body);
    const bool is_enemy = actor.role == Role::Enemy;
    actor.waiting = is_enemy ? kDeadEnemyTicks : 0;
    actor.since = tick.state.clock;
    tick.emit(is_enemy ? EventKind::Enemy : EventKind::Break, actor.box, actor.id);
    if (!is_enemy) weigh_switches(tick, actor.box);
}

}  // namespace ledge
