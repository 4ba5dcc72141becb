// What a new project can start from: the sample games that are built in, and an empty level.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// The folders under levels/ that hold a project, in the order of their names.
std::vector<std::string> sample_folders();
// The user's own copy, which has never been saved. The sample's runs are not built in, as any edit could spoil them.
Opened open_sample(const std::string& folder);

// One empty screen, with the built-in tiles and hero.
Opened empty_project(const Grid& grid);

}  // namespace ledge
