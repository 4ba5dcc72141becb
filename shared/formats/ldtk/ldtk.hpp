// Reads LDtk projects. docs/import-export.md says what is kept.
#pragma once

#include "shared/base/progress.hpp"
#include "shared/formats/assets.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

bool looks_like_ldtk(std::string_view start);
// Each of its worlds becomes a world for each depth.
void read_ldtk(Opened& into, const Path& file, const ImportOptions& options, Progress& progress);

}  // namespace ledge
