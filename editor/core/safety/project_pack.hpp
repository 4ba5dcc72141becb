// A project and its pending assets as one run of bytes, whole or as the changes since another.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// Named runs of bytes.
using Pack = std::map<std::string, std::string>;

std::string pack_bytes(const Pack& pack);
// Throws Error, naming the file, if they are cut short or are something else.
Pack read_pack(std::string_view bytes, const std::string& file_name);

// What `base` has as well is left out, down to single screens, and must be given again to unpack it.
Pack pack_project(const Opened& opened, const Opened& base);
Opened unpack_project(const Pack& pack, const Opened& base);

}  // namespace ledge
