// What stands in for a sprite that has no art.
#pragma once

#include "shared/base/image.hpp"

namespace ledge {

// A card with the frame's number (the last digits of its value, if it has any) and a nose that points right.
// Its bottom middle stands at the feet.
Image placeholder_image(std::string_view value);

}  // namespace ledge
