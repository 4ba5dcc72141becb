// Tiled's terrain sets. They are kept whole for the export, and each colour also becomes one of Ledge's terrains.
#pragma once

#include "shared/base/error.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/model/tileset.hpp"

namespace ledge {

// Also reads the older forms of terrain, as today's.
void read_wang_sets(pugi::xml_node node, Tileset& tileset);
// A kept set is written as it came, unless one of its terrains was edited.
void write_wang_sets(XmlWriter& xml, const Tileset& tileset, Notes& notes);

}  // namespace ledge
