#include "shared/sim/actor_states.hpp"

#include "shared/sim/cast.hpp"

namespace ledge {
namespace {

struct PoseCause {
    Pose pose;
    std::string_view classic;  // empty if those controls never lead to it
    std::string_view cinematic;
};

constexpr PoseCause kPoseCauses[kPoseCount] = {
    {Pose::Stand, "No input", "No input"},
    {Pose::StartRun, "", "Forward"},
    {Pose::Run, "Left or right", "Forward, held"},
    {Pose::Stop, "", "Let go while running"},
    {Pose::Turn, "Back, on the ground", "Back"},
    {Pose::RunningTurn, "", "Back while running"},
    {Pose::Step, "", "Grab and forward"},
    {Pose::Crouch, "", "Down"},
    {Pose::Jump, "Jump, while rising", "Jump or up"},
    {Pose::StandingJump, "", "Jump and forward"},
    {Pose::RunningJump, "", "Jump while running"},
    {Pose::Grab, "", "A ledge in reach"},
    {Pose::Hang, "", "After a grab"},
    {Pose::ClimbUp, "", "Up or jump at a ledge"},
    {Pose::Fall, "Falling", "Falling"},
    {Pose::Land, "After a fall", "After a long fall"},
    {Pose::Climb, "On a ladder", "On a ladder"},
    {Pose::Push, "Moving a crate", "Moving a crate"},
    {Pose::Shoot, "Shoot", "Shoot"},
    {Pose::Die, "Killed", "Killed"},
};

}  // namespace

std::vector<ActorState> player_states(Movement movement) {
    std::vector<ActorState> states;
    for (const PoseCause& cause : kPoseCauses) {
        const std::string_view when = movement == Movement::Cinematic ? cause.cinematic : cause.classic;
        if (!when.empty()) states.push_back({name_of(cause.pose), when});
    }
    return states;
}

std::vector<ActorState> entity_states(Role role) {
    switch (role) {
        case Role::Enemy: return {{"idle", "Waiting"}, {"walk", "Walking"}, {"die", "Killed"}};
        case Role::Spring: return {{"idle", "At rest"}, {"active", "Just sprung"}};
        case Role::Checkpoint: return {{"idle", "Not reached"}, {"active", "Reached"}};
        case Role::Door:
        case Role::Gate: return {{"idle", "Shut"}, {"active", "Open"}};
        case Role::Switch:
        case Role::Elevator: return {{"idle", "Off"}, {"active", "On"}};
        case Role::TimedBlock: return {{"idle", "There"}, {"active", "Away"}};
        default: return {{"idle", "Always"}};
    }
}

}  // namespace ledge
