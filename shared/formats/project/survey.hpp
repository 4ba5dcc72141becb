// Reads a file of a project, once a survey has found it within the limits.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

// `name` is the file's path from the project's folder, which says what kind it is.
std::string read_project_text(const Path& file, std::string_view name);

}  // namespace ledge
