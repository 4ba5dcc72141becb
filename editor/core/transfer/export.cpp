#include "editor/core/transfer/export.hpp"

#include <fmt/core.h>

#include "editor/core/transfer/import.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/export_links.hpp"

namespace ledge {
namespace {

TileRect area_to_export(const World& world, const Exporter& exporter, const ExportRequest& request) {
    if (!request.screen && !request.area) return world.bounds;
    if (exporter.scope != ExportScope::Area) {
        throw Error({request.target}, fmt::format("{} cannot hold a part of a world; export all of it", exporter.name));
    }
    const TileRect area = (request.area ? *request.area : world.grid.tiles_of(*request.screen)).clipped(world.bounds);
    if (area.empty()) throw Error({request.target}, "that part is outside the world; choose one within it");
    return area;
}

}  // namespace

const Exporter& exporter_for(std::string_view format, const Path& target) {
    std::vector<std::string> ids;
    for (const Exporter& exporter : exporters()) {
        const bool by_extension = target.has_extension() && exporter.extension == extension_of(target);
        if (format.empty() ? by_extension : equal_ignoring_case(exporter.id, format)) return exporter;
        ids.emplace_back(exporter.id);
    }
    const std::string cause =
        format.empty() ? "its extension names no format" : fmt::format("there is no format \"{}\"", format);
    throw Error({target}, fmt::format("{}; use --format with one of {}", cause, joined(ids, ", ")));
}

Notes export_project(const Project& project, const Assets& assets, const ExportRequest& request, Progress& progress,
                     std::vector<Path>* written) {
    const Exporter& exporter = exporter_for(request.format, request.target);
    const bool worldless = exporter.scope == ExportScope::Project && project.worlds.empty();
    const World* world = worldless ? nullptr : &*project.worlds[pick_world(project, request.world)];
    OutputFiles files([&](const Path& path) {
        if (request.overwrite_sources) return;
        check_export_may_write(path, assets, request.sources);
        check_export_stays_by(path, request.target);
    });
    const TileRect area = world ? area_to_export(*world, exporter, request) : TileRect{};
    ExportJob job{project, assets, world, area, request.target, files, progress};
    try {
        exporter.write(job);
    } catch (const Error& error) {
        if (!error.where().file.empty()) throw;
        throw Error({request.target}, error.message());
    }
    progress.report(1);
    if (written != nullptr) written->assign(files.paths().begin(), files.paths().end());
    files.commit();
    return std::move(job.notes);
}

}  // namespace ledge
