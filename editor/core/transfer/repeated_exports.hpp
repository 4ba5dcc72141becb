// The exports that follow every save of a project.
// They are the user's own setting and not the project's, so that a stranger's project cannot choose files to write.
#pragma once

#include "editor/core/preferences.hpp"
#include "editor/core/transfer/export.hpp"

namespace ledge {

std::vector<ExportRequest> repeated_exports(const Preferences& preferences, const Path& project_folder);
// It takes the place of any that has the same target.
void repeat_export(Preferences& preferences, const Path& project_folder, const ExportRequest& request);
void stop_repeating_export(Preferences& preferences, const Path& project_folder, const Path& target);

}  // namespace ledge
