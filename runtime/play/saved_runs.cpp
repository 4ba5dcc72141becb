#include "runtime/play/saved_runs.hpp"

#include <algorithm>

namespace ledge {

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

}  // namespace ledge
