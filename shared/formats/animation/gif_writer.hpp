// Writes an animated GIF.
#pragma once

#include "shared/formats/animation/set_pictures.hpp"

namespace ledge {

// The pictures stand on one spot, by their pivots. A GIF has no half transparency, so alpha is rounded, and it times
// frames in hundredths of a second, two at the least; what is rounded off is carried to the next frame.
std::string encode_gif(const std::vector<FramePicture>& pictures, bool loops, const std::string& file_name);

}  // namespace ledge
