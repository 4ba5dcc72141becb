// Edits of the frames of one sequence. A jump keeps its target through each of them, or is left dangling.
#pragma once

#include "editor/core/animation/edited_set.hpp"

namespace ledge {

// Indices of frames in one sequence, ascending.
using FrameChoice = std::vector<std::size_t>;
FrameChoice frame_range(std::size_t first, std::size_t count);

// The edits that return a FrameChoice say where the frames are afterwards. Those that return a number count the
// jumps and bindings that have lost their target. A refused edit throws Error.

// Puts them before the frame `at`. A label that the sequence has already is changed to a free one.
FrameChoice insert_frames(const EditedSet& set, std::size_t sequence, std::size_t at, std::vector<Frame> frames);
int delete_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen);
// Gathers them before the frame that is now at `before`.
FrameChoice move_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen, std::size_t before);
// Reverses the chosen sprites. Commands stay where they are, and so does the label of the first sprite, so that a
// cycle is still a cycle.
void reverse_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen);
// For any field but the label.
void change_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen,
                   const std::function<void(Frame&)>& change);
// An empty label removes it.
int set_frame_label(const EditedSet& set, FramePlace place, const std::string& label);
// Points the jump at `place`, or its false branch, at a frame of the set, which gets a label if it needs one.
void aim_jump(const EditedSet& set, FramePlace place, FramePlace target, bool otherwise = false);

struct CopiedFrames {
    std::vector<Frame> frames;
    // For each frame, its `parameter` and its `otherwise` written in full, if they are jumps that lead somewhere.
    std::vector<std::pair<std::string, std::string>> aims;
};
CopiedFrames copy_frames(const SequencePlayer& player, std::size_t sequence, const FrameChoice& chosen);
// Jumps between the copied frames lead to the copies; the others lead where they did.
FrameChoice paste_frames(const EditedSet& set, std::size_t sequence, std::size_t at, const CopiedFrames& copied);

// A new command, with operands that work.
Frame new_command(FrameType type, const Sequence& in);
// Where frames that are added to a sequence belong: before the commands that close it.
std::size_t end_of_sprites(const Sequence& sequence);

}  // namespace ledge
