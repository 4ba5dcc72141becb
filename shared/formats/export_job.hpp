// What every exporter is given.
#pragma once

#include "shared/base/output_files.hpp"
#include "shared/base/progress.hpp"
#include "shared/formats/assets.hpp"

namespace ledge {

struct ExportJob {
    const Project& project;
    const Assets& assets;
    const World* world;  // null only for a format that needs none
    TileRect area;       // the world's bounds, or the part of them that was asked for
    Path target;
    OutputFiles& files;  // everything is written through this
    Progress& progress;
    Notes notes;

    // Copies an image or a sound to beside the target, and returns its path from the target's folder. It replaces
    // no file but one that the target's last version named. A missing asset, or one that is neither, gets a note.
    std::string bring_asset(const std::string& name);

    std::map<std::string, std::string> brought;  // what bring_asset() has answered
};

// Throws if `path` is one of the export's `sources`, an image or a sound that it reads, or a file of a project.
void check_export_may_write(const Path& path, const Assets& assets, const std::vector<Path>& sources);

}  // namespace ledge
