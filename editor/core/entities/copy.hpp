// Copies entities, so that the copies' links point at each other and not at the originals.
#pragma once

#include "shared/model/world.hpp"

namespace ledge {

// The same entities under new ids. Links among them follow; links to any others are kept.
std::vector<Entity> copies_of(std::vector<Entity> entities);

// For entities bound for another world, where an id means something else: empties their links to any but each other.
void drop_outside_links(std::vector<Entity>& entities);

}  // namespace ledge
