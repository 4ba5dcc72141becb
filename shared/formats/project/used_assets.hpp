// Which assets a project refers to.
#pragma once

#include <set>

#include "shared/model/project.hpp"

namespace ledge {

// The images of its tilesets and layers, and its sounds.
std::set<std::string> needed_assets(const Project& project);
// Those, the art and sounds of its animation sets, and whatever its File properties name.
std::set<std::string> named_assets(const Project& project);

}  // namespace ledge
