// A set as XML text that can be typed in. Text that reads becomes the set; text that does not waits, with its error.
#pragma once

#include "editor/core/animation/edited_set.hpp"
#include "shared/formats/animation/animation_xml.hpp"

namespace ledge {

class XmlDraft {
public:
    // Writes the text anew if the set has changed, unless that would lose broken text.
    void follow(const Shared<AnimationSet>& set);
    // Reads `text` after it was typed in. Returns the set that it means, sharing the sequences that are as they were.
    std::optional<Shared<AnimationSet>> read();
    void discard() { set_.reset(); }

    std::string text;
    const std::optional<Error>& error() const { return error_; }
    // Whether the set was edited elsewhere while the text was broken.
    bool overtaken() const { return overtaken_; }
    // Of the last text that could be read.
    const AnimationLines& lines() const { return lines_; }

private:
    std::optional<Shared<AnimationSet>> set_;
    std::optional<Error> error_;
    AnimationLines lines_;
    bool overtaken_ = false;
};

// Puts a typed set in the place of `set`. Jumps and bindings follow a sequence or label that was renamed in place.
void take_typed_set(const EditedSet& set, const Shared<AnimationSet>& typed);

}  // namespace ledge
