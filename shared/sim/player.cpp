// The classic and xna controls: run, jump, drop through, push and shoot, and the pose that each shows.
#include <cstdlib>
#include <utility>

#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

// A stick that is barely tilted still moves the player, at this much of full speed.
constexpr int kLeastTilt = 10;
// A transition on the ground outlasts this many ticks of falling, so that its own offsets may hop.
constexpr int kFallTicksThatEndATransition = 4;

// What happened to the player this tick, from which its pose follows.
struct Doings {
    bool jumped = false;
    bool landed = false;
    bool shot = false;
    bool reversed = false;
    bool pushing = false;
    bool climbed = false;
};

void run(Tick& tick, Doings& doings) {
    Player& player = tick.state.player;
    const Rules& rules = tick.rules();
    const int direction = tick.input.direction();
    steer_player(player, player.grounded ? rules.run : rules.air, tick.input.x);

    Actor* crate = direction != 0 ? crate_beside(tick, direction) : nullptr;
    int crate_side = direction;
    if (crate == nullptr && direction != 0 && tick.input.holds(Input::Grab)) {
        crate_side = -direction;
        crate = crate_beside(tick, crate_side);
    }
    if (crate != nullptr) {
        doings.pushing = true;
        player.facing = static_cast<std::int8_t>(crate_side);
        player.speed_x = direction * std::clamp(direction * player.speed_x, 0, rules.push_speed);
        walk_with_crate(tick, *crate, take_pixels(player.speed_x, player.remainder_x));
        return;
    }
    if (direction == -player.facing) {
        doings.reversed = player.grounded && tick.stage.cast().part(Pose::Turn).bound();
        if (!doings.reversed) player.facing = static_cast<std::int8_t>(direction);
    }
    // A wall does not take the speed of a player who keeps pushing, so that it moves on as soon as the wall goes.
    const int heading = sign_of(player.speed_x);
    if (!tick.space_of(player).walk(player, take_pixels(player.speed_x, player.remainder_x))) {
        player.remainder_x = 0;
        if (direction != heading) player.speed_x = 0;
    }
}

bool try_jump(Tick& tick) {
    Player& player = tick.state.player;
    if (player.buffer == 0 || !(player.can_take_off())) return false;
    const bool drops = player.grounded && tick.input.holds(Input::Down) &&
                       !tick.space_of(player).ignoring_one_way().supports(player.box);
    if (!drops && tick.rules().jump_speed == 0) return false;
    player.buffer = player.coyote = 0;
    player.grounded = player.climbing = false;
    player.remainder_y = 0;
    if (drops) {
        ++player.box.y;
        return false;
    }
    player.jumping = true;
    // The gravity that fall_player() is about to add.
    const Rules& rules = tick.rules();
    player.speed_y = -rules.jump_speed - (tick.input.holds(Input::Jump) ? rules.rise_gravity : rules.released_gravity);
    tick.emit(EventKind::Jump, player.box);
    return true;
}

// Slides a player whose head has just met a corner round it, never against its own movement.
bool round_corner(const Tick& tick, const Space& space) {
    Player& player = tick.state.player;
    for (int pixels = 1; pixels <= tick.rules().corner_pixels; ++pixels) {
        for (const int move : {player.facing * pixels, -player.facing * pixels}) {
            if (sign_of(move) * sign_of(player.speed_x) < 0 || space.room_x(player.box, move) != move) continue;
            if (space.room_y(player.box.moved({move, 0}), -1) == 0) continue;
            player.box.x += move;
            return true;
        }
    }
    return false;
}

Pose pose_after(const Tick& tick, const Doings& doings) {
    const Player& player = tick.state.player;
    const Cast& cast = tick.stage.cast();
    const bool steers = tick.input.x != 0;
    const bool playing_through = !player.pose_done && !doings.jumped;
    if (doings.shot && cast.part(Pose::Shoot).bound()) return Pose::Shoot;
    if (player.pose == Pose::Shoot && playing_through) return Pose::Shoot;
    if (player.climbing) return Pose::Climb;
    if (!player.grounded) return player.speed_y < 0 ? Pose::Jump : Pose::Fall;
    if (doings.reversed) return Pose::Turn;
    if (doings.pushing) return Pose::Push;
    if (player.pose == Pose::Turn && playing_through && !steers) return Pose::Turn;
    const CastPart& land = cast.part(Pose::Land);
    if (doings.landed && land.bound()) {
        const bool must_play = land.player->contains(land.start) && !land.player->cue(land.start).stoppable;
        if (must_play || !steers) return Pose::Land;
    }
    if (player.pose == Pose::Land && playing_through && !steers) return Pose::Land;
    return steers ? Pose::Run : Pose::Stand;
}

// A turn ends facing the other way, whether or not its sequence has a Flip.
void play_turn(Tick& tick, bool begins) {
    Player& player = tick.state.player;
    if (begins) {
        player.turning_to = static_cast<std::int8_t>(-player.facing);
        begin_pose(tick, Pose::Turn);
    } else {
        advance_pose(tick);
    }
    if (player.pose_done) player.facing = player.turning_to;
}

void show_pose(Tick& tick, const Doings& doings, bool held_up) {
    Player& player = tick.state.player;
    const Pose pose = held_up ? player.pose : pose_after(tick, doings);
    const bool again = !held_up && (doings.jumped || doings.shot || (doings.reversed && player.pose_done));
    const bool begins =
        pose != player.pose || (again && (pose == Pose::Jump || pose == Pose::Shoot || pose == Pose::Turn));
    if (pose == Pose::Turn) {
        play_turn(tick, begins);
    } else if (begins) {
        begin_pose(tick, pose);
    } else if (pose != Pose::Climb || doings.climbed || held_up) {
        advance_pose(tick);
    }
}

// A transition takes no input, but remembers presses for when it ends. Only a fall ends one early.
bool hold_up_input(Tick& tick) {
    Player& player = tick.state.player;
    const bool aloft = player.pose == Pose::Jump || player.pose == Pose::Fall;
    const bool falls = !aloft && player.speed_y / kFallTicksThatEndATransition >= tick.rules().fall_gravity;
    if (falls || !in_transition(tick.stage, player)) {
        tick.pressed |= std::exchange(player.remembered, 0);
        return false;
    }
    player.remembered |= std::exchange(tick.pressed, 0) & (Input::Jump | Input::Shoot);
    if (player.grounded) tick.input.x = 0;
    return true;
}

}  // namespace

void steer_player(Player& player, const Rules::Steering& steering, int tilt) {
    const int strength = tilt == 0 ? 0 : std::clamp(std::abs(tilt), kLeastTilt, kFullTilt);
    const auto target = static_cast<Fixed>(std::int64_t{steering.speed} * strength / kFullTilt) * sign_of(tilt);
    const bool against = sign_of(player.speed_x) * sign_of(tilt) < 0;
    Fixed rate = std::abs(target) > std::abs(player.speed_x) ? steering.acceleration : steering.braking;
    if (against) rate = std::max(steering.acceleration, steering.braking);
    player.speed_x = approach(player.speed_x, target, rate);
    if (player.speed_x == 0) player.remainder_x = 0;
}

bool fall_player(Tick& tick) {
    Player& player = tick.state.player;
    const Rules& rules = tick.rules();
    const Space space = tick.space_of(player);
    if (player.grounded && player.speed_y == 0 && space.supports(player.box)) return false;

    Fixed gravity = rules.fall_gravity;
    if (player.speed_y < 0) {
        gravity = player.jumping && !tick.input.holds(Input::Jump) ? rules.released_gravity : rules.rise_gravity;
        // Past the apex, the rest of the tick is an ordinary fall.
        gravity = std::min(gravity, rules.fall_gravity - player.speed_y);
    }
    player.speed_y = std::min(player.speed_y + gravity, rules.fall_speed);
    const int move = take_pixels(player.speed_y, player.remainder_y);
    const int goal = player.box.y + move;
    bool clear = space.rise_or_fall(player, move);
    if (!clear && move < 0 && round_corner(tick, space)) clear = space.rise_or_fall(player, goal - player.box.y);

    const bool was_grounded = player.grounded;
    player.grounded = player.speed_y >= 0 && space.supports(player.box);
    if (!clear || player.grounded) player.speed_y = player.remainder_y = 0;
    if (player.speed_y >= 0) player.jumping = false;
    if (was_grounded || !player.grounded) return false;
    tick.emit(EventKind::Land, player.box);
    return true;
}

void control_player(Tick& tick) {
    Player& player = tick.state.player;
    const Rules& rules = tick.rules();
    const bool held_up = hold_up_input(tick);
    if (tick.presses(Input::Jump)) player.buffer = static_cast<std::uint8_t>(rules.buffer_ticks + 1);

    Doings doings;
    doings.jumped = !held_up && try_jump(tick);
    const bool had_footing = player.stands();
    const PixelRect from = player.box;
    if (climb_ladder(tick)) {
        doings.climbed = player.box != from || tick.input.holds(Input::Up) || tick.input.holds(Input::Down);
    } else {
        run(tick, doings);
        doings.landed = fall_player(tick);
    }
    if (player.buffer > 0) --player.buffer;
    if (player.coyote > 0) --player.coyote;
    if (had_footing || player.grounded) player.coyote = static_cast<std::uint8_t>(rules.coyote_ticks);

    doings.shot = tick.presses(Input::Shoot) && fire_shot(tick);
    show_pose(tick, doings, held_up);
}

}  // namespace ledge
