// Shots: fired the way that the player faces, they end at a wall, at a target or after a screen's width.
// A frame's hit boxes strike the same things.
#include <cstdlib>

#include "shared/sim/aim.hpp"
#include "shared/sim/frame_boxes.hpp"
#include "shared/sim/step.hpp"
#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

// Calls visit_tile(TilePos) for each breakable block that is still in the area, and visit_target(Thing) likewise.
template <class VisitTile, class VisitTarget>
void for_each_breakable(const Stage& stage, const State& state, PixelRect area, VisitTile&& visit_tile,
                        VisitTarget&& visit_target) {
    const TileRect tiles = stage.tiles_over(area);
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            if (stage.ground_at(at).form == Ground::Form::Breakable && !state.tile_gone(at)) visit_tile(at);
        }
    }
    for (const Thing* thing : stage.things_over(area, &Stage::Chunk::solids)) {
        if (thing->role == Role::Target && !solid_box(state, *thing).empty()) visit_target(*thing);
    }
}

void break_what_is_at(Tick& tick, PixelRect tip) {
    State& state = tick.state;
    const auto break_tile = [&](TilePos at) {
        state.note(Change::Kind::Gone, pack(at.x, at.y));
        tick.emit(EventKind::Break, tick.stage.pixels_of(at));
    };
    const auto break_target = [&](const Thing& target) {
        state.note(Change::Kind::Broken, target.id);
        score_once(state, target);
        tick.emit(EventKind::Break, target.box, target.id);
    };
    for_each_breakable(tick.stage, state, tip, break_tile, break_target);
}

int range_of_shots(const Stage& stage) {
    return stage.grid().screen_pixels().width;
}

// What a shot would come to if nothing moved.
struct LineOfFire {
    int length = 0;
    bool breaks = false;
    bool has_enemy = false;

    LineOfFire(const Stage& stage, const State& state, PixelRect muzzle, int facing) {
        const int move = Space(stage, state).room_x(muzzle, facing * range_of_shots(stage));
        const PixelRect end = muzzle.moved({move, 0});
        length = std::abs(move);
        const auto note = [&](const auto& /*breakable*/) { breaks = length < range_of_shots(stage); };
        for_each_breakable(stage, state, strip_ahead(end, {facing, 0}), note, note);
        has_enemy = std::ranges::any_of(state.actors, [&](const Actor& actor) {
            return actor.role == Role::Enemy && actor.alive && actor.box.overlaps(muzzle.united(end));
        });
    }
};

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

// Where a shot would start if the player fired now.
PixelRect muzzle_of(const Stage& stage, const Player& player) {
    // At the middle of the body, but low enough to hit what is one tile high.
    const Size size = stage.rules().shot;
    const int height = std::max(size.height, (std::min(player.box.height, stage.grid().tile.height) + size.height) / 2);
    return {player.feet().x - size.width / 2, player.box.bottom() - height, size.width, size.height};
}

}  // namespace

PixelRect aimed_shot(const Stage& stage, const State& state, int facing) {
    PixelRect aim = muzzle_of(stage, state.player);
    if (!stage.cinematic()) return aim;
    LineOfFire best(stage, state, aim, facing);
    if (best.has_enemy) return aim;
    for (PixelRect higher = aim; higher.y > state.player.box.y;) {
        const int top_of_row = higher.y - floor_mod(higher.y, stage.grid().tile.height);
        higher.y = std::max(top_of_row - higher.height, state.player.box.y);
        const LineOfFire line(stage, state, higher, facing);
        if (!line.breaks || line.length > best.length || (line.length == best.length && best.breaks)) continue;
        best = line;
        aim = higher;
    }
    return aim;
}

bool fire_shot(Tick& tick) {
    State& state = tick.state;
    if (std::ssize(state.shots) >= tick.rules().shots) return shooting_strikes(tick.stage);
    const PixelRect box = aimed_shot(tick.stage, state, state.player.facing);
    state.shots.push_back({box, 0, range_of_shots(tick.stage), state.player.facing, state.clock});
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
