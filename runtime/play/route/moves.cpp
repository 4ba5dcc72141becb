#include "runtime/play/route/moves.hpp"

#include "shared/sim/aim.hpp"
#include "shared/sim/collision.hpp"
#include "shared/sim/frame_boxes.hpp"

namespace ledge {
namespace {

bool ladder_in_reach(const Stage& stage, const Player& player) {
    const int stride = stage.grid().tile.width / 4;
    const TileRect tiles = stage.tiles_over(player.box.grown(stride + 1));
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            if (stage.ground_at(at).ladder) return true;
        }
    }
    return false;
}

// Whether anything that a shot changes is in the line of fire, before a solid tile.
// Unlike a real shot it passes crates, doors and platforms, which may have moved by the time that one arrives.
bool worth_shooting(const Stage& stage, const State& state, int facing) {
    const PixelRect muzzle = aimed_shot(stage, state, facing);
    PixelRect line = strip_ahead(muzzle, {facing * stage.grid().screen_pixels().width, 0});
    const TileRect tiles = stage.tiles_over(line);
    bool shootable = false;
    stage.for_each_chunk(tiles, [&](const Stage::Chunk& chunk) { shootable = shootable || chunk.has_shootable; });
    if (!shootable && state.actors.empty()) return false;

    for (int index = 0, walls = 0; index < tiles.width && walls == 0; ++index) {
        const int column = facing > 0 ? tiles.x + index : tiles.right() - 1 - index;
        for (TilePos at{column, tiles.y}; at.y < tiles.bottom(); ++at.y) {
            const Ground::Form form = stage.ground_at(at).form;
            if (form == Ground::Form::Breakable && !state.tile_gone(at)) return true;
            if (form != Ground::Form::Solid) continue;
            ++walls;
            line = strip_ahead(muzzle, {facing * std::max(1, gap_ahead(muzzle, {facing, 0}, stage.pixels_of(at))), 0});
        }
    }
    const auto is_prey = [&](const Actor& actor) {
        return actor.role == Role::Enemy && actor.alive && actor.box.overlaps(line) && !stage.thing(actor.id)->armoured;
    };
    const auto is_target = [&](const Thing* thing) {
        return thing->role == Role::Target && !solid_box(state, *thing).empty();
    };
    return std::ranges::any_of(state.actors, is_prey) ||
           (shootable && std::ranges::any_of(stage.things_over(line, &Stage::Chunk::solids), is_target));
}

void add_each_way(std::vector<Input>& moves, int buttons) {
    for (const int x : {kFullTilt, -kFullTilt, 0}) {
        moves.push_back({static_cast<std::int16_t>(x), static_cast<std::uint8_t>(buttons)});
    }
}

void add_shots(const Stage& stage, const State& state, int jump, std::vector<Input>& moves) {
    const Player& player = state.player;
    if (!state.shots.empty() || (player.held & Input::Shoot) != 0) return;
    const auto buttons = static_cast<std::uint8_t>(Input::Shoot | jump);
    if (shooting_strikes(stage)) return add_each_way(moves, buttons);
    if (stage.rules().shots == 0) return;
    for (const int facing : {1, -1}) {
        if (!worth_shooting(stage, state, facing)) continue;
        moves.push_back({static_cast<std::int16_t>(facing * kFullTilt), buttons});
        if (facing == player.facing) moves.push_back({0, buttons});
    }
}

void add_drags(const State& state, std::vector<Input>& moves) {
    for (const int side : {1, -1}) {
        const PixelRect hands = strip_ahead(state.player.box, {side, 0});
        const auto in_hand = [&](const Actor& actor) { return actor.role == Role::Crate && actor.box.overlaps(hands); };
        if (std::ranges::any_of(state.actors, in_hand))
            moves.push_back({static_cast<std::int16_t>(-side * kFullTilt), Input::Grab});
    }
}

// At a run the player crosses a hole that is little wider than the body, so beside one it also tries a slow walk.
void add_creeps(const Stage& stage, const State& state, std::vector<Input>& moves) {
    const Space space(stage, state);
    const PixelRect box = state.player.box;
    const int tile = stage.grid().tile.width;
    for (const int side : {1, -1}) {
        const PixelRect toes = strip_ahead({box.x, box.bottom() - 1, box.width, 1}, {side, 0});
        if (space.supports(toes) || space.room_x(toes, side * tile) != side * tile) continue;
        if (space.supports(toes.moved({side * (box.width + tile / 2), 0})) ||
            space.supports(toes.moved({side * tile, 0}))) {
            moves.push_back({static_cast<std::int16_t>(side * kFullTilt / 5)});
        }
    }
}

void add_cinematic_moves(const Stage& stage, const State& state, std::vector<Input>& moves) {
    const Player& player = state.player;
    const CastPart& part = stage.cast().part(player.pose);
    const bool aloft = !player.stands();
    if (part.bound() && !part.player->stoppable(player.cursor)) {
        // A press during a transition only waits for its end, where it can be made as well.
        moves.emplace_back();
        if (aloft) moves.push_back({0, Input::Grab});
        return;
    }
    add_each_way(moves, 0);
    add_each_way(moves, Input::Grab);
    add_shots(stage, state, 0, moves);
    const bool on_ladder = player.climbing || ladder_in_reach(stage, player);
    if (on_ladder) add_each_way(moves, Input::Up);
    if (player.pose != Pose::Fall || on_ladder) moves.push_back({0, Input::Down});
    if (player.pose == Pose::Fall && player.coyote == 0) return;
    moves.push_back({0, Input::Up});
    if ((player.held & Input::Jump) != 0) return;
    add_each_way(moves, Input::Jump);
    if (player.grounded) moves.push_back({0, Input::Down | Input::Jump});
}

}  // namespace

void list_moves(const Stage& stage, const State& state, std::vector<Input>& moves) {
    const Player& player = state.player;
    moves.clear();
    if (!player.alive) {
        moves.emplace_back();
        return;
    }
    const bool holds_jump = (player.held & Input::Jump) != 0;
    const bool rising = player.jumping && holds_jump;
    if (stage.cinematic()) {
        add_cinematic_moves(stage, state, moves);
        return;
    }
    add_each_way(moves, 0);
    add_shots(stage, state, rising ? Input::Jump : 0, moves);

    // Sequences can give any button a meaning anywhere.
    if (stage.cast().drives_player()) {
        for (const int buttons : {+Input::Jump, +Input::Up, +Input::Down, +Input::Grab, Input::Jump | Input::Grab,
                                  Input::Down | Input::Jump}) {
            add_each_way(moves, buttons);
        }
        return;
    }
    const bool can_jump = !holds_jump && player.can_take_off();
    if (can_jump || rising) add_each_way(moves, Input::Jump);
    if (player.climbing || ladder_in_reach(stage, player)) {
        add_each_way(moves, Input::Up);
        moves.push_back({0, Input::Down});
    }
    if (!player.grounded) return;
    if (can_jump && !Space(stage, state).ignoring_one_way().supports(player.box))
        add_each_way(moves, Input::Down | Input::Jump);
    add_drags(state, moves);
    add_creeps(stage, state, moves);
}

}  // namespace ledge
