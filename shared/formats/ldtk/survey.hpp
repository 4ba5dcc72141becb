// Reads an LDtk file's JSON, once a survey has found it within the limits.
#pragma once

#include "shared/base/files.hpp"
#include "shared/formats/json/json.hpp"

namespace ledge {

// A project's file or a level's. `file_name` must outlive the tree.
Json read_ldtk_json(const std::string& file_name);
// Of one depth of a world, over all its layers, up to this level.
void check_ldtk_cells(double cells, const Json& level);

}  // namespace ledge
