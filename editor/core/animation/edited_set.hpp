// Names the animation set that an edit changes, and keeps its jumps and bindings on their targets.
#pragma once

#include <functional>

#include "shared/model/project.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

struct EditedSet {
    Project& project;
    std::size_t index = 0;
    // A player of this set or of a recent version of it, if there is one. It only saves time.
    const SequencePlayer* compiled = nullptr;

    const AnimationSet& get() const { return *project.animations[index]; }
    AnimationSet& edit() const { return project.animations[index].edit(); }
    SequencePlayer player() const { return SequencePlayer(get(), compiled); }
};

// Where an edit has put what was there before it. Both give nowhere for what it deleted.
struct Relocation {
    // The start of the sequence that had this index.
    std::function<FramePlace(std::size_t)> sequence = [](std::size_t index) { return FramePlace::at(index); };
    // If this is empty, frames keep their places within their sequences.
    std::function<FramePlace(FramePlace)> frame;
};

// What a jump means: a labelled frame, wherever that moves to, or whichever frame starts a sequence.
struct JumpAim {
    FramePlace place;
    bool at_label = false;
};
JumpAim aim_of(const SequencePlayer& player, const std::string& written, std::size_t from);
// The shortest way to write that aim in the sequence `from`, which may be FramePlace::kNowhere.
std::string spell_jump(const SequencePlayer& player, JumpAim aim, std::size_t from);
// A way to write it that means the same from any sequence.
std::string spell_jump_in_full(const SequencePlayer& player, JumpAim aim);

// Call it after an edit that may have changed what names mean. It rewrites each jump and binding that would now lead
// elsewhere. Those whose target is gone are left dangling, so that the problems list shows them, and are counted.
int keep_targets(const EditedSet& set, const SequencePlayer& before, const Relocation& moved);

// Asked before a sequence is added, and before one is deleted. If not, there is no need of keep_targets().
bool could_capture_jumps(const EditedSet& set, const Sequence& added);
bool anything_leads_to(const EditedSet& set, std::size_t sequence);

}  // namespace ledge
