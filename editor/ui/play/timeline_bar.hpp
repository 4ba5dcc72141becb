// The bar along which a run is scrubbed.
#pragma once

#include "runtime/play/timeline.hpp"

namespace ledge {

// With the time beside it. Returns the tick under the mouse while it is held.
std::optional<int> timeline_bar(const Timeline& timeline, float width);

}  // namespace ledge
