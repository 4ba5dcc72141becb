// Shots: fired the way that the player faces, they end at a wall, at a target or after a screen's width.
// A frame's hit boxes strike the same things.
#include <cstdlib>

#include "shared/sim/frame_boxes.hpp"
#include "shared/sim/step.hpp"
#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

void break_what_is_at(Tick& tick, PixelRect tip) {
    const Stage& stage = tick.stage;
    State& state = tick.state;
    const TileRect tiles = stage.tiles_over(tip);
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            if (stage.ground_at(at).form != Ground::Form::Breakable || state.tile_gone(at)) continue;
            state.note(Change::Kind::Gone, pack(at.x, at.y));
            tick.emit(EventKind::Break, stage.pixels_of(at));
        }
    }
    for (const Thing* thing : stage.things_over(tip, &Stage::Chunk::solids)) {
        if (thing->role != Role::Target || solid_box(state, *thing).empty()) continue;
        state.note(Change::Kind::Broken, thing->id);
        score_once(state, *thing);
        tick.emit(EventKind::Break, thing->box, thing->id);
    }
}

Actor* first_enemy_hit(State& state, const Shot& shot, int move) {
    const PixelRect swept = shot.box.united(shot.box.moved({move, 0}));
    const auto distance = [&](const Actor& enemy) { return gap_ahead(shot.box, {shot.facing, 0}, enemy.box); };
    Actor* first = nullptr;
    for (Actor& actor : state.actors) {
        if (actor.role != Role::Enemy || !actor.alive || !actor.box.overlaps(swept)) continue;
        if (first == nullptr || distance(actor) < distance(*first)) first = &actor;
    }
    return first;
}

// A shot that has ended has no range left.
void fly(Tick& tick, Shot& shot) {
    const int wanted = shot.facing * std::min(shot.range, take_pixels(tick.rules().shot_speed, shot.remainder));
    const int move = Space(tick.stage, tick.state).room_x(shot.box, wanted);
    Actor* enemy = first_enemy_hit(tick.state, shot, move);
    shot.box.x += move;
    shot.range -= std::abs(move);
    if (enemy == nullptr && move == wanted) return;
    shot.range = 0;
    tick.emit(EventKind::Hit, shot.box);
    if (enemy == nullptr) {
        break_what_is_at(tick, strip_ahead(shot.box, {shot.facing, 0}));
    } else if (!tick.stage.thing(enemy->id)->armoured) {
        kill(tick, *enemy);
    }
}

}  // namespace

PixelRect muzzle_of(const Stage& stage, const Player& player) {
    // At the middle of the body, but low enough to hit what is one tile high.
    const Size size = stage.rules().shot;
    const int height = std::max(size.height, (std::min(player.box.height, stage.grid().tile.height) + size.height) / 2);
    return {player.feet().x - size.width / 2, player.box.bottom() - height, size.width, size.height};
}

bool fire_shot(Tick& tick) {
    State& state = tick.state;
    if (std::ssize(state.shots) >= tick.rules().shots) return shooting_strikes(tick.stage);
    const PixelRect box = muzzle_of(tick.stage, state.player);
    state.shots.push_back({box, 0, tick.stage.grid().screen_pixels().width, state.player.facing, state.clock});
    tick.emit(EventKind::Shoot, box);
    return true;
}

void strike(Tick& tick) {
    for (const PixelRect box : player_boxes(tick.stage, tick.state.player, kHitBox)) {
        break_what_is_at(tick, box);
        for (Actor& actor : tick.state.actors) {
            const bool is_struck = actor.role == Role::Enemy && actor.box.overlaps(box);
            if (is_struck && !tick.stage.thing(actor.id)->armoured) kill(tick, actor);
        }
    }
}

void step_shots(Tick& tick) {
    for (Shot& shot : tick.state.shots) fly(tick, shot);
    std::erase_if(tick.state.shots, [](const Shot& shot) { return shot.range == 0; });
}

}  // namespace ledge
