// Checks a file of a project against the limits before it is read.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

// `name` is the file's path from the project's folder, which says what kind it is.
void survey_project_file(const Path& file, std::string_view name);

}  // namespace ledge
