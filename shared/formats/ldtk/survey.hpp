// Checks an LDtk file against the limits before it is read.
#pragma once

#include "shared/base/files.hpp"
#include "shared/formats/json/json.hpp"

namespace ledge {

constexpr std::string_view kLdtkBulkKeys[] = {"intGridCsv"};

// A project's file or a level's.
void survey_ldtk_file(const Path& file);
// Of one depth of a world, over all its layers, up to this level.
void check_ldtk_cells(double cells, const Json& level);

}  // namespace ledge
