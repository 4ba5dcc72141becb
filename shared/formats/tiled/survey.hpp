// Checks Tiled's files against the limits before they are read. It knows less of cells, layers and files than the
// reader, which counts those again, exactly, and refuses in the same words.
#pragma once

#include <span>

#include "shared/base/files.hpp"

namespace ledge {

// Maps, tilesets, templates or worlds, in either syntax. They count together, and with the files that they name.
void survey_tiled_files(std::span<const Path> files);

}  // namespace ledge
