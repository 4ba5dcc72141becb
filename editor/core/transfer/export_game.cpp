#include "editor/core/transfer/export_game.hpp"

#include <algorithm>

#include "shared/base/platform/process.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {
namespace {

constexpr const char* kPlayerProgram = "ledge-play";

// The build gives the list, as third_party/install_programs.cmake explains.
bool belongs_to_the_system(std::string_view library) {
    const auto prefixes = split(LEDGE_SYSTEM_LIBRARIES, ',');
    return std::any_of(prefixes.begin(), prefixes.end(), [&](auto prefix) { return library.starts_with(prefix); });
}

void copy_into_game(ExportJob& job, const Path& from, const Path& to) {
    const std::string bytes = read_file(from);
    AtomicFile& file = job.files.open(to);
    file.take_permissions_of(from);
    file.write(bytes);
    file.finish(Flush::No);
}

}  // namespace

void write_game(ExportJob& job) {
    if (job.project.worlds.empty()) throw Error({job.target}, "the project has no world to play; add one");
    const Path player = program_folder() / kPlayerProgram;
    if (!is_file(player)) throw Error({player}, "the game's program is missing; build or install Ledge again");
    const Path project_folder = job.target / "project";
    const bool earlier_export = is_file(job.target / kPlayerProgram) && !same_file(project_folder, job.assets.folder());
    if (project_folder_of(project_folder) && !earlier_export) {
        throw Error({project_folder}, "the export would overwrite this project; choose another folder");
    }

    copy_into_game(job, player, job.target / kPlayerProgram);
    std::map<std::string, Path> libraries = libraries_of(player);
    std::erase_if(libraries, [](const auto& library) { return belongs_to_the_system(library.first); });
    double done = 0;
    for (const auto& [name, file] : libraries) {
        copy_into_game(job, file, job.target / "lib" / name);
        job.progress.report(++done / static_cast<double>(libraries.size() + 1));
    }
    // The save is all or nothing by itself, so it comes after everything else that can fail or be cancelled.
    Opened copy{job.project, job.assets};
    copy.project.shelf.clear();
    save_project(copy, project_folder, {.replace_project = earlier_export, .flush = Flush::No});
    job.notes = std::move(copy.notes);
}

}  // namespace ledge
