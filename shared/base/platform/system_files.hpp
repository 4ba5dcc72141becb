// What reading a file and its text need of the system. Its source also holds the system's half of
// shared/base/files.hpp.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

// No more than the first `most` bytes. Refuses what is not a regular file.
std::string read_file_start(const Path& path, std::size_t most);
// `encoding` is a name such as "UTF-16LE" or "windows-1252".
std::string converted_to_utf8(std::string bytes, const std::string& encoding, const std::string& file_name);

}  // namespace ledge
