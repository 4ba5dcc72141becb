// Ledge's own animation XML, in and out. docs/animation-files.md describes it.
#pragma once

#include "shared/base/error.hpp"
#include "shared/model/animation.hpp"
#include "shared/sim/sequences/place.hpp"

namespace ledge {

// The lines of a file on which its sequences and frames were written.
struct AnimationLines {
    std::vector<int> sequences;
    std::vector<std::vector<int>> frames;

    // That of the frame, or of its sequence if there is no such frame, or else 0.
    int of(FramePlace place) const {
        if (place.sequence >= sequences.size()) return 0;
        const std::vector<int>& lines = frames[place.sequence];
        return place.frame < lines.size() ? lines[place.frame] : sequences[place.sequence];
    }
};

// Takes UTF-8, well-formed or as people type it: bare attribute values, any letter case, no root element.
// Paths stay as they are written, and the set has no name. Throws Error with the line.
AnimationSet read_animation_xml(std::string_view text, const std::string& file_name, AnimationLines* lines = nullptr);
// Throws as that would for text that is past a limit, and builds no tree.
void survey_animation_xml(std::string_view text, const std::string& file_name);
std::string write_animation_xml(const AnimationSet& set);

// "Sprite", "Goto", "Flip"...
std::string_view name_of(FrameType type);

}  // namespace ledge
