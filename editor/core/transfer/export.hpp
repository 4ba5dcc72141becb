// Writes a project in another format, for the editor and the command line alike.
#pragma once

#include <span>

#include "shared/formats/export_job.hpp"

namespace ledge {

// The most that a format can be narrowed to.
enum class ExportScope : std::uint8_t { Project, World, Area };

struct Exporter {
    std::string_view id;         // for --format
    std::string_view name;       // "Tiled map"
    std::string_view extension;  // with the dot; empty if the target is a folder
    std::string_view summary;    // a sentence for the Export dialog
    ExportScope scope;
    void (*write)(ExportJob& job);
};

// The table is in exporters.cpp. Where two rows share an extension, the first is the one that it means.
std::span<const Exporter> exporters();
// By its id, or else by the target's extension. Throws if there is none.
const Exporter& exporter_for(std::string_view format, const Path& target);

struct ExportRequest {
    Path target;
    std::string format;  // empty: by the target's extension
    std::string world;   // empty: the first
    std::optional<ScreenPos> screen;
    std::optional<TileRect> area;
    std::vector<Path> sources;  // what the project was imported from
    bool overwrite_sources = false;
};

// It leaves nothing behind if it fails or is cancelled, and never overwrites a file of a project.
Notes export_project(const Project& project, const Assets& assets, const ExportRequest& request, Progress& progress,
                     std::vector<Path>* written = nullptr);

}  // namespace ledge
