#include "editor/core/animation/take.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kTakeSecond = 1000 * kSequenceTimePerMillisecond;
constexpr std::int64_t kLoopedLength = 2 * kTakeSecond;  // a loop goes round until the take is this long
constexpr std::int64_t kHoldLength = kTakeSecond / 2;    // a sequence that ends is seen to hold
constexpr std::size_t kMostFollowedPoses = 400;

class TakeRecorder {
public:
    TakeRecorder(const SequencePlayer& player, FramePlace start, const TakeSetup& setup, const Mover& move)
        : player_(player),
          start_(start),
          setup_(setup),
          move_(move),
          next_{.feet = setup.feet, .facing = setup.facing} {}

    Take record() {
        const auto enter = [&](const Cue& cue) { enter_frame(cue); };
        const auto holds = [&](std::string_view name) { return setup_.conditions.contains(std::string(name)); };
        upcoming_ = start_;
        SequenceCursor cursor = player_.start(start_, enter, holds);
        while (!cursor.ended() && wants(cursor.place)) {
            add_pose(cursor);
            player_.next_sprite(cursor, enter, holds);
        }
        if (!cursor.ended()) next_.entered.pop_back();
        if (cursor.ended() && !take_.poses.empty() && setup_.follow_jumps) take_.length += kHoldLength;
        take_.closing = std::move(next_.entered);
        return std::move(take_);
    }

private:
    void enter_frame(const Cue& cue) {
        const FramePlace place = upcoming_;
        in_first_pass_ = in_first_pass_ && place.sequence == start_.sequence && !seen_.contains(place);
        if (cue.type != FrameType::Sprite) seen_.insert(place);
        const PixelPos by = cue.movement(next_.facing);
        const PixelPos reached = move_ && by != PixelPos{} ? move_(next_.feet, by) : next_.feet + by;
        next_.blocked =
            next_.blocked || reached.x != next_.feet.x + by.x || (by.y != 0 && reached.y != next_.feet.y + by.y);
        next_.feet = reached;
        next_.facing = cue.facing_after(next_.facing);
        next_.entered.push_back(place);
        take_.sets_velocity = take_.sets_velocity || cue.type == FrameType::SetVelocity;
        if (in_first_pass_) take_.travel = next_.feet - setup_.feet;

        upcoming_ = player_.after(place, setup_.conditions.contains(cue.frame->condition));
    }

    // A take ends just where a loop would go round again, so that it can itself be played round and round.
    bool wants(FramePlace sprite) {
        if (in_first_pass_ || take_.poses.empty()) return true;
        if (!setup_.follow_jumps || take_.poses.size() >= take_.first_pass + kMostFollowedPoses) return false;
        if (!loop_start_.somewhere() && seen_.contains(sprite)) loop_start_ = sprite;
        return sprite != loop_start_ || take_.length < kLoopedLength;
    }

    void add_pose(SequenceCursor cursor) {
        seen_.insert(cursor.place);
        next_.place = cursor.place;
        next_.time = take_.length;
        take_.poses.push_back(next_);
        take_.length += cursor.time_left;
        next_ = {.feet = next_.feet, .facing = next_.facing};
        if (!in_first_pass_) return;
        take_.first_pass = take_.poses.size();
        take_.first_pass_length = take_.length;
    }

    const SequencePlayer& player_;
    FramePlace start_;
    const TakeSetup& setup_;
    const Mover& move_;
    Take take_;
    TakePose next_;
    FramePlace upcoming_;  // the frame that the player enters next; a Cue does not know its own place
    FramePlace loop_start_;
    std::set<FramePlace> seen_;
    bool in_first_pass_ = true;
};

}  // namespace

Take record_take(const SequencePlayer& player, FramePlace start, const TakeSetup& setup, const Mover& move) {
    return TakeRecorder(player, start, setup, move).record();
}

}  // namespace ledge
