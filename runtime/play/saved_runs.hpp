// The input files that a project keeps in its runs folder.
#pragma once

#include <vector>

#include "shared/base/files.hpp"

namespace ledge {

Path runs_folder(const Path& project_folder);
// In the order of their names.
std::vector<Path> saved_runs(const Path& project_folder);

}  // namespace ledge
