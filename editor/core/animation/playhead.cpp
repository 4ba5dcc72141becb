#include "editor/core/animation/playhead.hpp"

#include <algorithm>

namespace ledge {

void Playhead::set_take(Take take) {
    take_ = std::move(take);
    const bool entered = entered_;
    scrub(time_);
    entered_ = entered;
}

double Playhead::end_of_pose() const {
    return static_cast<double>(pose_ + 1 < take_.poses.size() ? take_.poses[pose_ + 1].time : take_.length);
}

double Playhead::seconds_to_next_pose() const {
    return (end_of_pose() - time_) / kSequenceTimePerSecond / speed;
}

std::vector<FramePlace> Playhead::advance(double seconds) {
    std::vector<FramePlace> entered;
    if (!playing || take_.poses.empty()) return entered;
    const auto enter = [&](const std::vector<FramePlace>& frames) {
        entered.insert(entered.end(), frames.begin(), frames.end());
    };
    if (!std::exchange(entered_, true)) {
        enter(pose()->entered);
        return entered;  // the time that has passed is from before the start
    }
    time_ += std::min(seconds * speed * kSequenceTimePerSecond, static_cast<double>(take_.length));
    while (time_ >= end_of_pose()) {
        if (++pose_ == take_.poses.size()) {
            enter(take_.closing);
            pose_ = 0;
            time_ -= static_cast<double>(take_.length);
        }
        enter(pose()->entered);
    }
    return entered;
}

void Playhead::rewind() {
    scrub(0);
    entered_ = false;
}

void Playhead::scrub(double time) {
    time_ = std::clamp(time, 0.0, std::max(0.0, static_cast<double>(take_.length - 1)));
    const auto begun = [&](const TakePose& pose) { return static_cast<double>(pose.time) <= time_; };
    const auto after = std::partition_point(take_.poses.begin(), take_.poses.end(), begun);
    pose_ = std::max<std::ptrdiff_t>(0, after - take_.poses.begin() - 1);
    entered_ = true;
}

bool Playhead::show(FramePlace frame) {
    const auto holds_frame = [&](const std::vector<FramePlace>& frames) {
        return std::find(frames.begin(), frames.end(), frame) != frames.end();
    };
    auto found = std::find_if(take_.poses.begin(), take_.poses.end(),
                              [&](const TakePose& pose) { return holds_frame(pose.entered); });
    if (found == take_.poses.end()) {
        if (take_.poses.empty() || !holds_frame(take_.closing)) return false;
        --found;
    }
    scrub(static_cast<double>(found->time));
    return true;
}

}  // namespace ledge
