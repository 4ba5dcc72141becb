// Plays, pauses, steps and scrubs through a take. Only playing enters frames, so only playing makes sounds.
#pragma once

#include "editor/core/animation/take.hpp"

namespace ledge {

class Playhead {
public:
    // Keeps the time, as far as the new take reaches.
    void set_take(Take take);
    const Take& take() const { return take_; }

    bool playing = false;
    double speed = 1;

    // Returns the frames that were entered, each once. At the end of the take it starts again.
    std::vector<FramePlace> advance(double seconds);
    // How long the pose has yet to show, at this speed.
    double seconds_to_next_pose() const;

    // Goes back to before the first frame was entered.
    void rewind();
    // `time` is in sequence time.
    void scrub(double time);
    // Goes to the first showing of a sprite, or to the pose that a command leads to. False if the take lacks it.
    bool show(FramePlace frame);

    double time() const { return time_; }
    std::size_t pose_index() const { return pose_; }
    // Null if the take has no sprite.
    const TakePose* pose() const { return take_.poses.empty() ? nullptr : &take_.poses[pose_]; }

private:
    double end_of_pose() const;

    Take take_;
    double time_ = 0;
    std::size_t pose_ = 0;
    bool entered_ = false;  // whether the pose has had its sounds
};

constexpr double kSequenceTimePerSecond = 1000.0 * kSequenceTimePerMillisecond;

}  // namespace ledge
