// Levels in which a character is a tile, as in the XNA Platformer.
#pragma once

#include "shared/formats/export_job.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

// Adds a world drawn with the built-in art. It remembers the file's own characters, for write_text_level().
void read_text_level(Opened& into, const Path& file, const ImportOptions& options, Progress& progress);
void write_text_level(ExportJob& job);

}  // namespace ledge
