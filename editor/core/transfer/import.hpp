// Opens a project or any file that Ledge imports, for the editor and the command line alike.
#pragma once

#include <span>

#include "shared/base/progress.hpp"
#include "shared/formats/assets.hpp"
#include "shared/formats/import_options.hpp"

namespace ledge {

struct Importer {
    std::string_view name;                     // "Tiled map"
    std::vector<std::string_view> extensions;  // in lower case, with the dot
    // Whether the first kilobytes of a file, as UTF-8, are surely of this format, whatever its extension. May be null.
    // A file that no importer recognises goes to the first that lists its extension.
    bool (*recognises)(std::string_view start);
    // Adds the file's worlds, tilesets, animations and notes to what earlier files gave.
    void (*read)(Opened& into, const Path& file, const ImportOptions& options, Progress& progress);
};

// The table is in importers.cpp.
std::span<const Importer> importers();
// Throws if there is none.
const Importer& importer_for(const Path& file);

// What to open: one project, or any number of files to import into a new one.
struct Source {
    std::vector<Path> files;
    ImportOptions options;
};
// Every file that it names, its legend and its sheet too.
std::vector<Path> files_of(const Source& source);

// An import that has a world also gets the built-in actors, unless it brings bindings, so that it plays at once.
Opened open_source(const Source& source, Progress& progress);
Opened open_source(const Source& source);
// Adds the files to a project. If it throws, throw the project away.
void import_into(Opened& opened, const Source& source, Progress& progress);

// The world of that name, or the first if the name is empty. Throws, listing the worlds, if there is none.
std::size_t pick_world(const Project& project, std::string_view name);

}  // namespace ledge
