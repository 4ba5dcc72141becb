// Plays the player's sequences, whose frames move it through the same collision as everything else.
#include "shared/base/text.hpp"
#include "shared/sim/cinematic/cinematic.hpp"
#include "shared/sim/cues.hpp"

namespace ledge {
namespace {

void enter_cue(Tick& tick, const CastPart& part, const Cue& cue) {
    Player& player = tick.state.player;
    if (cue.offset != PixelPos{} && player.alive) {
        const PixelPos by = cue.movement(player.facing);
        tick.stage.cinematic() ? move_on_course(tick, by) : tick.space_of(player).move(player, by);
    }
    player.facing = static_cast<std::int8_t>(cue.facing_after(player.facing));
    if (cue.type == FrameType::SetVelocity) {
        player.speed_x = std::clamp(cue.velocity.x, -kFastest, kFastest) * player.facing;
        player.speed_y = std::clamp(cue.velocity.y, -kFastest, kFastest);
        player.jumping = false;
        if (player.speed_y < 0) player.grounded = player.climbing = false;
    }
    if (cue.signals && tick.events != nullptr) signal_frame(part, *cue.frame, player.box, 0, *tick.events);
}

bool condition_holds(const Tick& tick, std::string_view condition) {
    const Player& player = tick.state.player;
    const Input input = tick.input;
    const std::pair<std::string_view, bool> conditions[] = {
        {"ground", player.grounded},
        {"air", !player.grounded},
        {"forward", input.direction() == player.facing},
        {"back", input.direction() == -player.facing},
        {"up", input.holds(Input::Up)},
        {"down", input.holds(Input::Down)},
        {"jump", input.holds(Input::Jump)},
        {"shoot", input.holds(Input::Shoot)},
        {"grab", input.holds(Input::Grab)},
    };
    return std::ranges::any_of(
        conditions, [&](const auto& known) { return known.second && equal_ignoring_case(known.first, condition); });
}

}  // namespace

void begin_pose(Tick& tick, Pose pose, Course course) {
    Player& player = tick.state.player;
    const CastPart& part = tick.stage.cast().part(pose);
    player.pose = pose;
    player.cursor = {};
    player.course = course;
    if (part.bound()) {
        player.cursor = part.player->start(
            part.start, [&](const Cue& cue) { enter_cue(tick, part, cue); },
            [&](std::string_view condition) { return condition_holds(tick, condition); });
    }
    player.pose_done = player.cursor.ended();
}

void advance_pose(Tick& tick) {
    Player& player = tick.state.player;
    const CastPart& part = tick.stage.cast().part(player.pose);
    if (!part.bound()) return;
    const FramePlace from = player.cursor.place;
    bool entered = false;
    const auto enter = [&](const Cue& cue) {
        entered = true;
        enter_cue(tick, part, cue);
    };
    part.player->advance(player.cursor, enter, [&](std::string_view name) { return condition_holds(tick, name); });
    if (player.cursor.ended() || (entered && has_played_through(part, from, player.cursor))) player.pose_done = true;
}

bool has_played_through(const CastPart& part, FramePlace from, SequenceCursor to) {
    return (to.place.sequence != from.sequence || to.place.frame <= from.frame) && part.player->stoppable(to);
}

bool in_transition(const Stage& stage, const Player& player) {
    const CastPart& part = stage.cast().part(player.pose);
    return part.bound() && !part.player->stoppable(player.cursor);
}

}  // namespace ledge
