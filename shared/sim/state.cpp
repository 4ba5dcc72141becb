#include "shared/sim/state.hpp"

#include <initializer_list>

namespace ledge {
namespace {

std::uint64_t mix_all(std::uint64_t hash, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) hash = mix(hash, static_cast<std::uint64_t>(value));
    return hash;
}

std::uint64_t body_hash(const Body& body) {
    return mix_all(
        0, {body.box.x, body.box.y, body.box.width, body.box.height, body.speed_x, body.speed_y, body.remainder_x,
            body.remainder_y, body.carried_at, body.facing, body.grounded, body.alive, static_cast<int>(body.role)});
}

std::uint64_t player_hash(const Player& player) {
    return mix_all(body_hash(player) + course_hash(player.course) + player.steered,
                   {player.cursor.place.sequence, player.cursor.place.frame, player.cursor.time_left,
                    static_cast<int>(player.pose), player.pose_done, player.jumping, player.climbing, player.held,
                    player.coyote, player.buffer, player.remembered, player.turning_to, player.dead_ticks});
}

}  // namespace

Lasting& State::edit_lasting() {
    if (!lasting) {
        lasting = std::make_shared<Lasting>();
    } else if (!sole_owner(lasting)) {
        lasting = std::make_shared<Lasting>(*lasting);
    }
    return *lasting;
}

std::uint64_t course_hash(const Course& course) {
    if (!course.fitted && !course.took_off && course.lift == 0) return 0;
    return mix_all(0, {course.fitted, course.took_off, course.authored.x, course.authored.y, course.travel.x,
                       course.travel.y, course.lift, course.lift_lost});
}

std::uint64_t actor_hash(const Actor& actor) {
    return mix_all(mix(body_hash(actor), actor.id),
                   {actor.waiting, actor.home.x, actor.home.y, actor.woke_at, actor.since, actor.pace, actor.patience});
}

std::uint64_t state_hash(const State& state) {
    std::uint64_t hash = mix_all(player_hash(state.player),
                                 {state.tick, state.clock, state.score, state.gems, state.deaths,
                                  static_cast<int>(state.outcome), state.origin_facing, state.origin.x, state.origin.y,
                                  state.focus.x, state.focus.y, std::ssize(state.actors), std::ssize(state.shots)});
    hash = mix(mix(hash, state.exit), state.checkpoint);
    for (const Actor& actor : state.actors) hash = mix(hash, actor_hash(actor));
    for (const Shot& shot : state.shots) {
        hash = mix_all(hash, {shot.box.x, shot.box.y, shot.remainder, shot.range, shot.facing, shot.since});
    }
    for (const CrumblingTile& tile : state.crumbling) hash = mix_all(hash, {tile.at.x, tile.at.y, tile.due});
    const Lasting untouched;
    const Lasting& lasting = state.lasting ? *state.lasting : untouched;
    hash = mix(mix(mix(hash, lasting.changes.hash()), lasting.resting_hash), lasting.scored.hash());
    return state.respawn ? mix(hash, state_hash(*state.respawn)) : hash;
}

}  // namespace ledge
