// One showing of a sequence, worked out from start to end, so that any moment of it can be looked at in any order.
#pragma once

#include <functional>
#include <set>

#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

// Where feet end up that try to move by so much. With an empty one, nothing is in their way.
using Mover = std::function<PixelPos(PixelPos feet, PixelPos by)>;

struct TakeSetup {
    PixelPos feet;
    int facing = 1;
    bool follow_jumps = true;          // into other sequences and round loops, for a few seconds
    std::set<std::string> conditions;  // those that hold

    bool operator==(const TakeSetup&) const = default;
};

// A sprite frame as it is shown once.
struct TakePose {
    FramePlace place;
    std::int64_t time = 0;  // at which it begins, in sequence time
    PixelPos feet;
    int facing = 1;
    bool blocked = false;             // something cut short a movement that led here
    std::vector<FramePlace> entered;  // the commands since the last pose, then its own frame
};

struct Take {
    std::vector<TakePose> poses;
    std::vector<FramePlace> closing;  // the commands after the last pose
    std::int64_t length = 0;          // in sequence time

    // The first pass lasts until the sequence is left, or comes back to a frame that it has shown.
    std::size_t first_pass = 0;  // how many poses it has
    std::int64_t first_pass_length = 0;
    bool sets_velocity = false;  // which needs the game's gravity, and so moves nothing here
    PixelPos travel;             // its whole movement, that of its closing commands too
};

Take record_take(const SequencePlayer& player, FramePlace start, const TakeSetup& setup, const Mover& move);

}  // namespace ledge
