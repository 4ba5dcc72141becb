// The files that Tiled's files name, as a survey comes to them. Each is known once, however its path is spelt.
#pragma once

#include <unordered_map>

#include "shared/base/path_finder.hpp"

namespace ledge {

class NamedFiles {
public:
    enum class Kind : std::uint8_t { Image, Tileset, Template };
    struct Named {
        std::int64_t bytes = 0;  // 0 for an image, or a file that is missing
        bool new_spelling = false;
        bool new_file = false;
    };

    // The names that follow are written in this file.
    void enter(const Path& file, bool json);
    // `name` still has its escapes. A tileset or a template that is new, and is there, is added to `parts`.
    Named add(std::string_view name, Kind kind, std::vector<Path>& parts);

private:
    Path follow(std::string_view name, Kind kind);

    Path file_;
    bool json_ = false;
    std::size_t folder_hash_ = 0;
    PathFinder finder_;
    // By their hashes, as a path can be long.
    std::unordered_map<std::size_t, std::int64_t> bytes_by_spelling_;
    std::unordered_map<std::size_t, std::int64_t> bytes_by_path_;
};

}  // namespace ledge
