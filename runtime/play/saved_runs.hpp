// The input files that a project keeps in its runs folder.
#pragma once

#include <vector>

#include "runtime/play/input_file.hpp"

namespace ledge {

struct Project;

Path runs_folder(const Path& project_folder);
// In the order of their names.
std::vector<Path> saved_runs(const Path& project_folder);

// The world that a run is played in. In a project of one world that is the one, whatever it was called at the time.
std::optional<std::size_t> world_of_run(const Project& project, const InputFile& run);
// The run as an input file. If it does not reach an exit, a comment says so, and `ledge check` does not expect it to.
std::string saved_run_text(const Project& project, const InputFile& run);
bool is_saved_unfinished(std::string_view text);

}  // namespace ledge
