#include "editor/core/transfer/export_game.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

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

// What the system's loader says it would load for a program, as ldd prints it.
std::string loader_listing(const Path& program) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        throw Error({program}, "cannot list its libraries; close some programs and try again");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    std::string tool = "ldd";
    std::string path = program.string();
    const std::array<char*, 3> arguments{tool.data(), path.data(), nullptr};
    pid_t child = 0;
    int status = posix_spawnp(&child, tool.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    std::string listing;
    std::array<char, 4096> buffer;
    for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;)
        listing.append(buffer.data(), count);
    close(ends[0]);
    if (status == 0) waitpid(child, &status, 0);
    if (status != 0) throw Error({program}, "ldd could not list its libraries; install Ledge again");
    return listing;
}

// By the name that the program asks for.
std::map<std::string, Path> libraries_to_bring(const Path& program) {
    std::map<std::string, Path> libraries;
    const std::string listing = loader_listing(program);
    for (const std::string_view line : split_lines(listing)) {  // "libfmt.so.9 => /usr/lib/libfmt.so.9 (0x...)"
        const std::size_t arrow = line.find(" => ");
        if (arrow == std::string_view::npos) continue;
        const std::string name = Path(trim(line.substr(0, arrow))).filename().string();
        const std::string_view place = line.substr(arrow + 4);
        if (!belongs_to_the_system(name)) libraries[name] = place.substr(0, place.rfind(" ("));
    }
    return libraries;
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
    const Path player = real_path("/proc/self/exe").parent_path() / kPlayerProgram;
    if (!is_file(player)) throw Error({player}, "the game's program is missing; build or install Ledge again");
    const Path project_folder = job.target / "project";
    const bool earlier_export = is_file(job.target / kPlayerProgram) && !same_file(project_folder, job.assets.folder());
    if (project_folder_of(project_folder) && !earlier_export) {
        throw Error({project_folder}, "the export would overwrite this project; choose another folder");
    }

    copy_into_game(job, player, job.target / kPlayerProgram);
    const std::map<std::string, Path> libraries = libraries_to_bring(player);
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
