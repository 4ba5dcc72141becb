// Which cinematic move follows which. Each tick plays the move on, lets gravity act unless the frames hold the player
// up, and then, unless a transition is playing, gives the input its say.
#include <cstdlib>
#include <utility>

#include "shared/sim/cinematic/cinematic.hpp"

namespace ledge {
namespace {

// Beside the buttons in Player::remembered.
constexpr std::uint8_t kRememberedLeft = 32;
constexpr std::uint8_t kRememberedRight = 64;
// A fall of this many ticks, a little under two tiles in the preset, ends in a landing.
constexpr int kTicksOfALongFall = 16;

bool holds_a_ledge(Pose pose) {
    return pose == Pose::Grab || pose == Pose::Hang;
}

bool has_pace(Pose pose) {
    return pose == Pose::StartRun || pose == Pose::Run || pose == Pose::Stop || pose == Pose::RunningTurn ||
           pose == Pose::RunningJump;
}

// What a move leads to once it has played through. Those that go on until something happens lead to themselves.
Pose pose_following(Pose pose) {
    switch (pose) {
        case Pose::StartRun:
        case Pose::RunningTurn:
        case Pose::RunningJump: return Pose::Run;
        case Pose::Grab: return Pose::Hang;
        case Pose::Run:
        case Pose::Hang:
        case Pose::Crouch:
        case Pose::Fall:
        case Pose::Climb:
        case Pose::Push: return pose;
        default: return Pose::Stand;
    }
}

class CinematicControls {
public:
    explicit CinematicControls(Tick& tick) : tick_(tick), player_(tick.state.player), input_(tick.input) {}

    void control() {
        remember_input();
        // A spring throws the player out of any move.
        if (player_.speed_y < 0 && !player_.jumping && player_.pose != Pose::Fall) begin(Pose::Fall);
        if (!on_ladder()) {
            play_on();
            obey_gravity();
            catch_ledge();
        }
        if (in_transition(tick_.stage, player_)) return;
        recall_input();
        answer_input();
        if (tick_.presses(Input::Shoot) && fire_shot(tick_) && player_.pose == Pose::Stand) begin(Pose::Shoot);
        if (in_transition(tick_.stage, player_)) return;
        if (player_.buffer > 0) --player_.buffer;
        if (player_.coyote > 0) --player_.coyote;
    }

private:
    bool forward() const { return input_.direction() == player_.facing; }
    bool back() const { return input_.direction() == -player_.facing; }
    bool careful() const { return input_.holds(Input::Grab) || std::abs(input_.x) < kFullTilt / 2; }
    bool wants_jump() const { return player_.buffer > 0; }
    Space space() const { return tick_.space_of(player_); }

    bool way_is_open() const {
        Body trial = player_;
        return space().walk(trial, player_.facing);
    }

    // A press of jump waits in the buffer, which does not run down during a transition.
    void remember_input() {
        if (tick_.presses(Input::Jump)) player_.buffer = static_cast<std::uint8_t>(tick_.rules().buffer_ticks + 1);
        player_.remembered |= tick_.pressed & (Input::Up | Input::Down | Input::Shoot);
        const int direction = input_.direction();
        if (direction != 0 && (direction != player_.steered || tick_.presses(Input::Jump))) {
            player_.remembered &= ~(kRememberedLeft | kRememberedRight | Input::Grab);
            player_.remembered |= (direction < 0 ? kRememberedLeft : kRememberedRight) | (careful() ? Input::Grab : 0);
        }
        player_.steered = static_cast<std::int8_t>(direction);
    }

    void recall_input() {
        const std::uint8_t remembered = std::exchange(player_.remembered, 0);
        const std::uint8_t buttons = remembered & (Input::Up | Input::Down | Input::Shoot);
        tick_.pressed |= buttons;
        input_.buttons |= buttons;
        if (input_.x != 0 || (remembered & (kRememberedLeft | kRememberedRight)) == 0) return;
        input_.x = (remembered & kRememberedLeft) != 0 ? -kFullTilt : kFullTilt;
        input_.buttons |= remembered & Input::Grab;
    }

    void begin(Pose pose, Course course = {}) {
        if (is_jump(pose) || pose == Pose::ClimbUp) player_.buffer = player_.coyote = 0;
        player_.turning_to =
            static_cast<std::int8_t>(pose == Pose::Turn || pose == Pose::RunningTurn ? -player_.facing : 0);
        const Fixed rising = player_.speed_y;
        begin_pose(tick_, pose, course);
        after_frames(rising);
    }

    void keep_or_begin(Pose pose) {
        if (player_.pose != pose) begin(pose);
    }

    void play_on() {
        const Fixed rising = player_.speed_y;
        advance_pose(tick_);
        after_frames(rising);
    }

    void after_frames(Fixed speed_before) {
        // A frame that sets an upward velocity makes a jump of its own, which keeps its pose while it rises.
        if (player_.speed_y < 0 && player_.speed_y != speed_before) player_.jumping = true;
        const Pose next = pose_following(player_.pose);
        if (!player_.pose_done || next == player_.pose) return;
        finish_course(tick_);
        // A turn ends facing the other way, whether or not its sequence has a Flip.
        if (player_.turning_to != 0) player_.facing = std::exchange(player_.turning_to, 0);
        const CastPart& was = tick_.stage.cast().part(player_.pose);
        const CastPart& part = tick_.stage.cast().part(next);
        const bool already_there = part.bound() && was.player == part.player && !player_.cursor.ended() &&
                                   player_.cursor.place.sequence == part.start.sequence;
        if (!already_there) return begin(next);
        player_.pose = next;
        player_.pose_done = false;
    }

    bool on_ladder() {
        const bool free =
            !in_transition(tick_.stage, player_) && !holds_a_ledge(player_.pose) && player_.course.lift <= 0;
        const PixelRect from = player_.box;
        if (!(free || player_.climbing) || !climb_ladder(tick_)) return false;
        player_.remembered &= Input::Shoot;  // up and down have been used
        tick_.pressed &= ~Input::Up;
        if (!player_.climbing) {
            begin(player_.grounded ? Pose::Stand : Pose::Fall);
        } else if (player_.pose != Pose::Climb) {
            begin(Pose::Climb);
        } else if (player_.box != from || input_.holds(Input::Up) || input_.holds(Input::Down)) {
            play_on();
        }
        return true;
    }

    // The speed of the frame that is showing.
    Fixed pace() const {
        const CastPart& part = tick_.stage.cast().part(player_.pose);
        if (!part.bound() || !part.player->contains(player_.cursor.place)) return 0;
        const Cue& cue = part.player->cue(player_.cursor.place);
        const std::int64_t speed =
            std::int64_t{cue.movement(player_.facing).x} * kFixedOne * kSequenceTimePerTick / cue.length;
        return static_cast<Fixed>(std::clamp<std::int64_t>(speed, -kFastest, kFastest));
    }

    void obey_gravity() {
        if (holds_a_ledge(player_.pose)) {
            // The ledge may have moved, or gone.
            const int slack = std::max(2, player_.box.height / 4);
            const auto ledge = ledge_ahead(tick_, space(), hand_height(player_) - slack, hand_height(player_) + slack);
            if (ledge && hang_from(tick_, *ledge)) return;
            begin(Pose::Fall);
        }
        const bool falling = player_.pose == Pose::Fall;
        if (player_.pose == Pose::ClimbUp || (!falling && player_.course.lift > 0 && player_.speed_y == 0)) return;

        if (falling || player_.speed_x != 0) drift();
        const bool long_fall = player_.speed_y / kTicksOfALongFall >= tick_.rules().fall_gravity;
        fall_player(tick_);
        if (player_.grounded && falling) {
            player_.speed_x = player_.remainder_x = 0;
            begin(long_fall ? Pose::Land : forward() && !careful() && way_is_open() ? Pose::Run : Pose::Stand);
        } else if (!player_.grounded && !falling && !player_.jumping) {
            if (player_.speed_x == 0) player_.speed_x = pace() / 2;
            if (player_.pose == Pose::Run) player_.coyote = static_cast<std::uint8_t>(tick_.rules().coyote_ticks);
            begin(Pose::Fall);
        }
    }

    void drift() {
        if (player_.pose == Pose::Fall) steer_player(player_, tick_.rules().air, input_.x);
        if (player_.grounded && player_.pose != Pose::Fall) steer_player(player_, tick_.rules().run, 0);
        if (!space().walk(player_, take_pixels(player_.speed_x, player_.remainder_x)))
            player_.speed_x = player_.remainder_x = 0;
    }

    // Up, grab and a jump straight up reach for any ledge. Pressing forward catches only a wall's.
    void catch_ledge() {
        const bool aloft =
            !player_.grounded && player_.speed_y >= 0 && (player_.pose == Pose::Fall || is_jump(player_.pose));
        const bool reaches = input_.holds(Input::Up) || input_.holds(Input::Grab) || player_.pose == Pose::Jump;
        if (!aloft || input_.holds(Input::Down) || back() || !(reaches || forward())) return;
        const int slack = std::max(2, player_.box.height / 4);
        const int hands = hand_height(player_);
        const auto ledge = ledge_ahead(tick_, reaches ? space() : space().ignoring_one_way(), hands - slack,
                                       hands + std::max(slack, player_.speed_y / kFixedOne));
        if (ledge && hang_from(tick_, *ledge)) begin(Pose::Grab);
    }

    void answer_input() {
        if (holds_a_ledge(player_.pose)) {
            answer_hanging();
        } else if (player_.climbing) {
            if (wants_jump()) leap_from_ladder();
        } else if (!player_.grounded) {
            if (!wants_jump() || player_.coyote == 0) return;
            player_.speed_x = player_.speed_y = player_.remainder_x = player_.remainder_y = 0;
            begin(Pose::RunningJump);
        } else if (is_jump(player_.pose) && !player_.course.took_off) {
            // Winding up, it can still go forward: the two keys were not pressed quite together.
            if (player_.pose == Pose::Jump && forward()) begin(Pose::StandingJump);
        } else if (!push_crate()) {
            has_pace(player_.pose) ? answer_running() : answer_standing();
        }
    }

    void leap_from_ladder() {
        player_.buffer = 0;
        player_.climbing = false;
        player_.jumping = true;
        player_.speed_x = input_.direction() * tick_.rules().air.speed;
        player_.speed_y = -tick_.rules().jump_speed;
        tick_.emit(EventKind::Jump, player_.box);
        begin(Pose::Fall);
    }

    void answer_hanging() {
        if (input_.holds(Input::Down) || back()) {
            player_.buffer = 0;
            begin(Pose::Fall);
        } else if (input_.holds(Input::Up) || wants_jump()) {
            climb({0, hand_height(player_)});
        }
    }

    bool climb(Ledge ledge) {
        if (!can_climb(tick_, ledge)) return false;
        player_.box.x += player_.facing * ledge.gap;
        begin(Pose::ClimbUp, course_of_climb(tick_, ledge.height));
        return true;
    }

    // One that is too low to hang from.
    bool climb_low_ledge() {
        const auto ledge = ledge_ahead(tick_, space().ignoring_one_way(), 1, hand_height(player_));
        return ledge && climb(*ledge);
    }

    // Up that is held from one climb goes on to the next, but does not hop where there is nothing to catch.
    bool ledge_overhead() const {
        return input_.x == 0 && ledge_ahead(tick_, space(), hand_height(player_), 2 * hand_height(player_)).has_value();
    }

    bool push_crate() {
        const int direction = input_.direction();
        if (direction == 0 || wants_jump() || input_.holds(Input::Up)) return false;
        Actor* crate = forward() || input_.holds(Input::Grab) ? crate_beside(tick_, player_.facing) : nullptr;
        if (crate == nullptr) return false;
        keep_or_begin(Pose::Push);
        walk_with_crate(tick_, *crate, take_pixels(direction * tick_.rules().push_speed, player_.remainder_x));
        return true;
    }

    void answer_running() {
        const bool setting_off = player_.pose == Pose::StartRun;
        if (back()) {
            if (player_.turning_to == 0) begin(setting_off ? Pose::Turn : Pose::RunningTurn);
        } else if (wants_jump()) {
            begin(setting_off ? Pose::StandingJump : Pose::RunningJump);
        } else if (!way_is_open()) {
            begin(Pose::Stand);
        } else if (!forward() || careful() || input_.holds(Input::Down)) {
            if (player_.pose != Pose::Stop && player_.turning_to == 0) begin(Pose::Stop, course_of_stop(tick_));
        } else if (player_.pose == Pose::Stop) {
            begin(Pose::Run);
        }
    }

    bool drop_through_floor() {
        if (space().ignoring_one_way().supports(player_.box)) return false;
        ++player_.box.y;
        player_.grounded = false;
        player_.buffer = 0;
        begin(Pose::Fall);
        return true;
    }

    void answer_standing() {
        const bool down = input_.holds(Input::Down);
        if (down && wants_jump() && drop_through_floor()) return;
        if (!back() && (input_.holds(Input::Up) || wants_jump()) && climb_low_ledge()) return;
        if (back()) {
            if (player_.turning_to == 0) begin(Pose::Turn);
        } else if (wants_jump() || tick_.presses(Input::Up) || (input_.holds(Input::Up) && ledge_overhead())) {
            begin(forward() ? Pose::StandingJump : Pose::Jump);
        } else if (down) {
            keep_or_begin(Pose::Crouch);
        } else if (forward() && way_is_open()) {
            if (!careful()) return begin(Pose::StartRun);
            if (player_.pose != Pose::Step) begin(Pose::Step, course_of_step(tick_));
        } else if (player_.pose == Pose::Crouch || player_.pose == Pose::Push) {
            begin(Pose::Stand);
        }
    }

    Tick& tick_;
    Player& player_;
    Input& input_;
};

}  // namespace

void control_cinematic(Tick& tick) {
    CinematicControls(tick).control();
}

}  // namespace ledge
