#include "runtime/play/jump_arcs.hpp"

#include "shared/sim/step.hpp"

namespace ledge {
namespace {

constexpr int kLongestArcTicks = 7 * kTicksPerSecond;
constexpr int kLongestDropTicks = kTicksPerSecond;
constexpr int kLongestWindUpTicks = 2 * kTicksPerSecond;  // a sequence may crouch before it leaps

State standing_under(const Stage& stage, PixelPos from) {
    State state = start_state(stage, from);
    State dropped = state;
    for (int tick = 0; tick < kLongestDropTicks && dropped.player.alive; ++tick) {
        if (dropped.player.grounded) return start_state(stage, dropped.player.feet());
        step(stage, dropped, {});
    }
    state.player.grounded = true;
    state.player.coyote = 2;
    return state;
}

JumpArc play_jump(const Stage& stage, State state, int direction, bool held) {
    Player& player = state.player;
    if (direction != 0) player.facing = static_cast<std::int8_t>(direction);
    if (stage.rules().movement != Movement::Cinematic) player.speed_x = direction * stage.rules().run.speed;
    JumpArc arc{direction, held, {player.feet()}};
    bool airborne = false;
    for (int tick = 0; tick < kLongestArcTicks && state.outcome == Outcome::Playing; ++tick) {
        const std::uint8_t buttons = held || tick == 0 ? Input::Jump : 0;
        step(stage, state, {static_cast<std::int16_t>(direction * kFullTilt), buttons});
        arc.feet.push_back(player.feet());
        arc.deadly = !player.alive;
        if (arc.deadly || (player.grounded && (airborne || tick > kLongestWindUpTicks))) break;
        airborne = airborne || !player.grounded;
    }
    if (!airborne) arc.feet.resize(1);
    return arc;
}

}  // namespace

std::vector<JumpArc> jump_arcs_from(const Stage& stage, PixelPos from) {
    const State standing = standing_under(stage, from);
    std::vector<JumpArc> arcs;
    for (const int direction : {-1, 1}) {
        for (const bool held : {false, true}) arcs.push_back(play_jump(stage, standing, direction, held));
    }
    arcs.push_back(play_jump(stage, standing, 0, true));
    return arcs;
}

std::vector<JumpArc> jump_arcs_on_level_ground(const Project& project, const Grid& grid) {
    constexpr int kRunUpTiles = 10;
    constexpr int kFloorTiles = 2200;  // the fastest run, for the longest arc
    World floor{.grid = grid, .bounds = {-kRunUpTiles, -1, kFloorTiles, 2}};
    Layer& layer = floor.add_layer(LayerType::Tiles, "");
    layer.collision = LayerCollision::Solid;
    write_row(layer, grid, {-kRunUpTiles, 0}, std::vector<Cell>(kFloorTiles, Cell::of(1, 0)));
    Project flat = project;
    flat.worlds = {floor};
    const Stage stage(std::move(flat), 0);
    const State standing = start_state(stage, PixelPos{0, 0});
    return {play_jump(stage, standing, 1, true), play_jump(stage, standing, 1, false)};
}

}  // namespace ledge
