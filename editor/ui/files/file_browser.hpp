// A dialog in which to choose files or a folder, drawn in the editor's own window.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// A request that lists the extension ".ledge" also offers project folders.
void browse_files(Desk& desk, FileRequest request);

// With "~" for the user's home folder.
std::string short_path(const Path& path);

}  // namespace ledge
