// Adds, renames and reorders a project's worlds, which are given by index.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// One empty screen, with the layers and look of `model` if there is one. It goes last.
void add_world(Project& project, const World* model);
// The copy goes just after it.
void duplicate_world(Project& project, std::size_t world);
// The exits that lead to it follow. Throws if the name is empty or taken.
void rename_world(Project& project, std::size_t world, std::string_view wanted);
void move_world(Project& project, std::size_t from, std::size_t to);
void remove_world(Project& project, std::size_t world);

}  // namespace ledge
