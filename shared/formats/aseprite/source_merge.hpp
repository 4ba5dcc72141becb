// Brings an artist's changes into a set without losing the designer's.
#pragma once

#include "shared/base/error.hpp"
#include "shared/model/animation.hpp"

namespace ledge {

// `fresh` is the set's source, imported again. Offsets, labels, sounds, boxes and commands stay with their pictures,
// which are followed by their pixels as they move. Durations follow the source unless they were changed here.
Notes merge_source(AnimationSet& set, const AnimationSet& fresh);

}  // namespace ledge
