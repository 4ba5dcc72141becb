// The projects and files that the user opened last.
#pragma once

#include <vector>

#include "editor/core/preferences.hpp"

namespace ledge {

// The latest first. Some may be gone.
std::vector<Path> recent_files(const Preferences& preferences);
void add_recent_file(Preferences& preferences, const Path& file);

}  // namespace ledge
