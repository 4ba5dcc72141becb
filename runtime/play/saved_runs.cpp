#include "runtime/play/saved_runs.hpp"

#include <algorithm>

#include "runtime/play/trace.hpp"

namespace ledge {
namespace {

constexpr std::string_view kUnfinishedMark = "# unfinished";

}  // namespace

Path runs_folder(const Path& project_folder) {
    return project_folder / "runs";
}

std::vector<Path> saved_runs(const Path& project_folder) {
    std::vector<Path> runs;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(runs_folder(project_folder), no_folder)) {
        if (extension_of(entry.path()) == ".txt" && is_file(entry.path())) runs.push_back(entry.path());
    }
    std::sort(runs.begin(), runs.end());
    return runs;
}

std::optional<std::size_t> world_of_run(const Project& project, const InputFile& run) {
    if (project.worlds.size() == 1 || (run.world.empty() && !project.worlds.empty())) return 0;
    return project.find_world(run.world);
}

std::string saved_run_text(const Project& project, const InputFile& run) {
    const std::optional<std::size_t> world = world_of_run(project, run);
    const bool finishes = world && replay(Stage(project, *world), run).outcome == Outcome::Exited;
    return (finishes ? "" : std::string(kUnfinishedMark) + "\n") + input_file_text(run);
}

bool is_saved_unfinished(std::string_view text) {
    return text.starts_with(kUnfinishedMark);
}

}  // namespace ledge
