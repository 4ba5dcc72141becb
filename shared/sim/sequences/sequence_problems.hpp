// What is wrong with the way that a set's sequences lead to each other.
#pragma once

#include "shared/base/error.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

struct SequenceProblem {
    enum class Kind : std::uint8_t { Jump, Loop, Command, Name, Sprite, Sound };

    Kind kind = Kind::Jump;
    Severity severity = Severity::Warning;
    FramePlace place;     // frame 0 for a problem of the whole sequence, which may have no frames
    std::string message;  // names the sequence
};

// Jumps to nowhere or to several places, loops with no sprite (errors), commands that do nothing, and repeated names.
// Missing art is for art_problems() to find.
std::vector<SequenceProblem> sequence_problems(const SequencePlayer& player);

// The conditions that the set's jumps ask about, sorted, each once.
std::vector<std::string> conditions_of(const SequencePlayer& player);

}  // namespace ledge
