// Reads PNG, BMP, JPEG and GIF pictures, and writes PNG.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/image.hpp"

namespace ledge {

// These throw Error, naming `file_name`, for a broken picture or one past the limits.
Size image_size(std::string_view bytes, const std::string& file_name);
Image decode_image(std::string_view bytes, const std::string& file_name);

std::string encode_png(const Image& image);

}  // namespace ledge
