// What the readers of sequences share: limits, line numbers, and writing jumps plainly.
#pragma once

#include "shared/formats/animation/animation_xml.hpp"

namespace ledge {

constexpr int kMaxSetFrames = 250'000;

// Throws if a file of sequences is too large to parse.
void check_animation_text_size(std::string_view text, const std::string& file_name);
Error too_many_frames(Location where);

class SetBuilder {
public:
    explicit SetBuilder(std::string file_name) : file_name_(std::move(file_name)) {}

    // These throw Error past the limits. A frame joins the latest sequence.
    Sequence& add_sequence(std::string name, int line);
    void add_frame(Frame frame, int line);

    AnimationSet& set() { return set_; }
    // Writes each "SEQUENCE|LABEL" as a plain name wherever that means the same frame.
    void shorten_jumps();
    AnimationSet finish(AnimationLines* lines);

private:
    std::string file_name_;
    AnimationSet set_;
    AnimationLines lines_;
    int frame_count_ = 0;
};

}  // namespace ledge
