#include "shared/sim/cast.hpp"

#include <set>

#include "shared/base/text.hpp"
#include "shared/sim/frame_boxes.hpp"

namespace ledge {
namespace {

struct PoseBinding {
    std::string_view name;
    Pose stand_in;  // an earlier pose, or itself for none
};
constexpr PoseBinding kPoseBindings[kPoseCount] = {
    {"stand", Pose::Stand},
    {"run", Pose::Stand},
    {"jump", Pose::Stand},
    {"fall", Pose::Jump},
    {"land", Pose::Land},
    {"climb", Pose::Stand},
    {"shoot", Pose::Shoot},
    {"push", Pose::Run},
    {"die", Pose::Stand},
    {"turn", Pose::Turn},
    {"start-run", Pose::StartRun},
    {"stop", Pose::Stop},
    {"running-turn", Pose::Turn},
    {"step", Pose::Run},
    {"crouch", Pose::Stand},
    {"standing-jump", Pose::Jump},
    {"running-jump", Pose::StandingJump},
    {"grab", Pose::Grab},
    {"hang", Pose::Fall},
    {"climb-up", Pose::ClimbUp},
};

// Whether the frame does more than show a picture.
bool cue_drives(const Cue& cue) {
    const bool steers = cue.type == FrameType::Flip || cue.type == FrameType::SetVelocity;
    return steers || cue.offset != PixelPos{} || !cue.stoppable || has_boxes_in_play(*cue.frame);
}

bool cue_moves(const Cue& cue) {
    return cue.offset != PixelPos{} || cue.type == FrameType::SetVelocity;
}

}  // namespace

std::string_view name_of(Pose pose) {
    return kPoseBindings[static_cast<int>(pose)].name;
}

bool CastPart::can_come_to(bool (*test)(const Cue&)) const {
    std::set<FramePlace> seen;
    std::vector<FramePlace> open{start};
    while (bound() && !open.empty()) {
        const FramePlace place = open.back();
        open.pop_back();
        if (!player->contains(place) || !seen.insert(place).second) continue;
        if (test(player->cue(place))) return true;
        for (const bool condition_holds : {true, false}) open.push_back(player->after(place, condition_holds));
    }
    return false;
}

SequenceCursor CastPart::cursor_after(int ticks) const {
    const auto pass = [](const Cue& /*cue*/) {};
    SequenceCursor cursor = player->start(start, pass);
    std::int64_t time = std::int64_t{std::max(ticks, 0)} * kSequenceTimePerTick;
    // Once round a loop shows how long it is, and the other times round are skipped.
    FramePlace landmark;
    std::int64_t time_at_landmark = 0;
    for (std::uint32_t count = 1; time >= cursor.time_left; ++count) {
        time -= cursor.time_left;
        if (!player->next_sprite(cursor, pass)) break;
        if (cursor.place == landmark) time %= time_at_landmark - time;
        if ((count & (count - 1)) != 0) continue;
        landmark = cursor.place;
        time_at_landmark = time;
    }
    if (!cursor.ended()) cursor.time_left -= static_cast<std::int32_t>(time);
    return cursor;
}

Cast::Cast(const Project& project, const Cast* before) : bindings_(project.bindings), sets_(project.animations) {
    for (const Binding& binding : *bindings_) {
        const CastPart found = bind(binding, before);
        if (found.bound()) parts_.try_emplace({lower_case(binding.actor), lower_case(binding.state)}, found);
    }
    for (int pose = 0; pose < kPoseCount; ++pose) {
        CastPart own = part("player", kPoseBindings[pose].name);
        own.drives = own.can_come_to(cue_drives);
        poses_[pose] = own.bound() ? own : part(kPoseBindings[pose].stand_in);
        if (pose <= static_cast<int>(Pose::Push)) drives_player_ = drives_player_ || own.drives;
    }
    drives_player_ = drives_player_ || part(Pose::Turn).bound();
    drives_run_ = part(Pose::Run).can_come_to(cue_moves);
}

CastPart Cast::bind(const Binding& binding, const Cast* before) {
    const auto set = std::ranges::find_if(sets_, [&](const auto& other) { return other->name == binding.set; });
    if (set == sets_.end()) return {};
    const bool was_compiled = before != nullptr && before->players_.contains(binding.set);
    const SequencePlayer& player =
        players_.try_emplace(binding.set, **set, was_compiled ? &before->players_.at(binding.set) : nullptr)
            .first->second;
    const FramePlace start = player.find(binding.sequence);
    return start.somewhere() ? CastPart{&**set, &player, start} : CastPart{};
}

bool Cast::suits(const Project& project) const {
    const auto same = [](const auto& a, const auto& b) { return a.same(b); };
    return bindings_.same(project.bindings) && std::ranges::equal(sets_, project.animations, same);
}

CastPart Cast::part(std::string_view actor, std::string_view state) const {
    const auto found = parts_.find({lower_case(actor), lower_case(state)});
    return found == parts_.end() ? CastPart{} : found->second;
}

}  // namespace ledge
