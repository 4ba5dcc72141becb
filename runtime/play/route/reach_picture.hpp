// A picture of a world, shaded by where the player can get to.
#pragma once

#include "runtime/play/route/survey.hpp"
#include "shared/formats/assets.hpp"

namespace ledge {

// Green is standing, blue flying and red a trap. The route is a white line, and what was not reached is ringed in
// orange. A world too large to show at full size is drawn as blocks of a few pixels. Throws if it is too large for
// that.
Image reach_picture(const Survey& survey, const Assets& assets);

}  // namespace ledge
