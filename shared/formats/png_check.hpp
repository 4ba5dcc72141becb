// Measures a PNG's data before it is decoded, as stb inflates all of it, however few pixels the file declares.
#pragma once

#include "shared/base/scanner.hpp"

namespace ledge {

// Throws if the data unpacks to more than `most` bytes, or might. Any other kind of file passes.
void check_png_data(Scanner&& png, std::size_t file_bytes, std::size_t most);

// From the first four bytes.
std::uint32_t read_png_number(std::string_view bytes);
Error unreadable_image(const std::string& file_name);

}  // namespace ledge
