// Plays a sequence in the open, a sprite at a time, with no gravity or walls.
#pragma once

#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

// The frame that `name` means. Throws Error, naming `file_name` and the sequences that there are, if it means none.
FramePlace start_named(const SequencePlayer& player, std::string_view name, const std::string& file_name);

// Conditional jumps take their false branch.
class SequenceTrace {
public:
    SequenceTrace(const SequencePlayer& player, FramePlace from) : player_(player), upcoming_(from) {}

    // Goes to the next sprite frame, which is the first on the first call. False once the sequence has ended.
    bool next();

    FramePlace place() const { return cursor_.place; }
    const Frame& frame() const { return *player_.shown(cursor_); }
    // The total movement so far.
    std::int64_t x() const { return x_; }
    std::int64_t y() const { return y_; }
    int facing() const { return facing_; }
    // Those of the frames that the last call entered.
    const std::vector<std::string>& sounds() const { return sounds_; }
    // Once it has ended: whether that was in a loop with no sprite.
    bool stuck() const { return player_.contains(upcoming_); }

private:
    const SequencePlayer& player_;
    FramePlace upcoming_;  // the frame that it enters next
    SequenceCursor cursor_;
    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    int facing_ = 1;
    std::vector<std::string> sounds_;
    bool started_ = false;
};

}  // namespace ledge
