// Writes an animation set for other tools: as XML, a GIF, or a packed sheet with Aseprite-style JSON.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

struct AnimationExport {
    Path target;             // .xml, .gif or .png; the sheet's .json goes beside it
    std::string name;        // a sequence or a frame label; empty for the whole set
    std::vector<Path> keep;  // files that it must not overwrite, besides the set's own images, sounds and source
    bool overwrite = false;  // it may overwrite even those
};

// It leaves nothing behind if it throws.
Notes export_animation(const AnimationSet& set, const Assets& assets, const AnimationExport& request);

}  // namespace ledge
