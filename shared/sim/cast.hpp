// Which sequence each actor plays in each state: the project's bindings, ready to play.
#pragma once

#include <array>
#include <map>

#include "shared/model/project.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

// What the player is doing. Its name is the state in a Binding of the actor "player".
enum class Pose : std::uint8_t {
    Stand,
    Run,
    Jump,
    Fall,
    Land,
    Climb,
    Shoot,
    Push,
    Die,
    Turn,
    // Only the cinematic controls have these.
    StartRun,
    Stop,
    RunningTurn,
    Step,
    Crouch,
    StandingJump,
    RunningJump,
    Grab,
    Hang,
    ClimbUp,
};
constexpr int kPoseCount = 20;
constexpr bool is_jump(Pose pose) {
    return pose == Pose::Jump || pose == Pose::StandingJump || pose == Pose::RunningJump;
}
std::string_view name_of(Pose pose);

struct CastPart {
    const AnimationSet* set = nullptr;  // null if nothing is bound
    const SequencePlayer* player = nullptr;
    FramePlace start;
    bool drives = false;  // of a pose: its frames can move the player, turn it, strike or hold up input

    bool bound() const { return set != nullptr; }
    // The sprite that shows this many ticks after the start; null if there is none.
    const Frame* frame_after(int ticks) const { return bound() ? player->shown(cursor_after(ticks)) : nullptr; }
    // For a part that is bound.
    SequenceCursor cursor_after(int ticks) const;
    // Whether any frame that playing it can enter passes the test.
    bool can_come_to(bool (*test)(const Cue&)) const;
};

// Immutable, so stages on any thread can share one.
class Cast {
public:
    // Given the cast from before an edit, this compiles only the sequences that the edit touched.
    Cast(const Project& project, const Cast* before);
    Cast(const Cast&) = delete;
    Cast& operator=(const Cast&) = delete;

    // Whether the project still has the bindings and animation sets that this was made from.
    bool suits(const Project& project) const;

    CastPart part(std::string_view actor, std::string_view state) const;
    // A pose that is not bound borrows a near one's sequence. Land, shoot and turn borrow none.
    const CastPart& part(Pose pose) const { return poses_[static_cast<int>(pose)]; }
    // Whether the player's sequences can move it, turn it or hold up input.
    bool drives_player() const { return drives_player_; }
    // Whether its run moves it. Without that, the cinematic controls would leave it standing.
    bool drives_run() const { return drives_run_; }

private:
    CastPart bind(const Binding& binding, const Cast* before);

    Shared<std::vector<Binding>> bindings_;
    std::vector<Shared<AnimationSet>> sets_;
    std::map<std::string, SequencePlayer> players_;
    std::map<std::pair<std::string, std::string>, CastPart> parts_;  // by actor and state, in lower case
    std::array<CastPart, kPoseCount> poses_;
    bool drives_player_ = false;
    bool drives_run_ = false;
};

}  // namespace ledge
