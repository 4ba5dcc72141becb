// What a file's size and first bytes tell, before it is read.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

// Throws if the file has more than `most_bytes`, a whole number of megabytes.
void check_file_size(const Path& path, std::int64_t most_bytes);
// Throws if it is a large file that is not text, or is past the limit for UTF-16. A small one is left to its reader,
// which can name a line.
void check_large_text(const Path& path);

// "UTF-16LE", "UTF-16BE", or empty for any other text.
std::string utf16_encoding_of(std::string_view start);
// The length of a piece of UTF-16 without the first half of a pair at its end.
std::size_t whole_utf16_length(std::string_view piece, std::string_view encoding);

}  // namespace ledge
