// Tiled's maps, tilesets and worlds, in XML and in JSON. docs/import-export.md says what is kept.
#pragma once

#include "shared/formats/export_job.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

bool looks_like_tiled(std::string_view start);
// A map becomes a world, and so do the maps of a .world together. A tileset is added alone.
void read_tiled(Opened& into, const Path& file, const ImportOptions& options, Progress& progress);

// One map, with its tilesets inside it.
void write_tmx(ExportJob& job);
void write_tiled_json(ExportJob& job);
// A .world, and a folder of the same name with a map for each screen and the tilesets that they share.
void write_tmx_world(ExportJob& job);
void write_tiled_json_world(ExportJob& job);

}  // namespace ledge
