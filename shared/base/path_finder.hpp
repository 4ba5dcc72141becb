// Follows paths that are written inside files. It lists a folder once, however many paths lead into it.
#pragma once

#include <map>

#include "shared/base/files.hpp"

namespace ledge {

class PathFinder {
public:
    // As path_named_in().
    Path find(const Path& file, std::string_view written);
    // A path from its author's own machine leads nowhere, but the file may have been sent along. This is the file of
    // that name beside `file`, or else `lost`.
    Path find_beside(const Path& file, const Path& lost);

private:
    // The one entry that has this name but for its letter case, or else nothing.
    std::string entry_like(const Path& folder, const std::string& name);

    std::map<Path, std::map<std::string, std::string>> folders_;  // their entries, by name in lower case
};

}  // namespace ledge
