// Everything in a folder, to compare with what it held before.
#pragma once

#include <map>

#include "shared/base/files.hpp"

namespace ledge {

// The bytes of each file, by its path from the folder.
inline std::map<std::string, std::string> folder_contents(const Path& folder) {
    std::map<std::string, std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) contents[entry.path().lexically_relative(folder)] = read_file(entry.path());
    }
    return contents;
}

}  // namespace ledge
