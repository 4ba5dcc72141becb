// Reads PNG, BMP, JPEG and GIF pictures, and writes PNG.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/files.hpp"
#include "shared/base/image.hpp"

namespace ledge {

class Assets;

// These throw Error, naming `file_name`, for a broken picture or one past the limits.
Size image_size(std::string_view bytes, const std::string& file_name);
Image decode_image(std::string_view bytes, const std::string& file_name);
// The same for a file or an asset. One that is past the limits is not read into memory.
Size image_size(const Path& file);
Size image_size(const Assets& assets, const std::string& name);
Image read_image(const Path& file);
Image read_image(const Assets& assets, const std::string& name);
// For a picture that is past the limits, and whose file is too large to hold lightly: how it passes them. Else nothing.
std::string excess_of_large_image(const Path& file);

std::string encode_png(const Image& image);

}  // namespace ledge
