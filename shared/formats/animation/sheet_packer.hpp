// Lays pictures out on one sheet.
#pragma once

#include "shared/base/image.hpp"

namespace ledge {

struct PackedLayout {
    Size size;
    std::vector<PixelPos> places;  // of each picture's top left
};

// In rows, tallest first and otherwise in order, about as wide as high, `gap` pixels apart. Throws Error, naming
// `file_name`, if the sheet would pass the limits of an image.
PackedLayout pack_sizes(const std::vector<Size>& sizes, int gap, const std::string& file_name);

// Both areas must lie within their images.
void copy_pixels(const Image& from, PixelRect region, Image& to, PixelPos place, bool mirrored = false);

}  // namespace ledge
