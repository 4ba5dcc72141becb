// Files that the build compiles into the programs, so that an installed Ledge needs no data folder.
#pragma once

#include <span>
#include <string_view>

namespace ledge {

struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

// Everything under levels/ but the art's sources, named from there: "kit/art/tiles.png".
std::span<const EmbeddedFile> embedded_levels();
// The editor's fonts, by file name. Only the editor links them.
std::span<const EmbeddedFile> embedded_fonts();

// Empty if there is no such file.
inline std::string_view embedded_bytes(std::span<const EmbeddedFile> files, std::string_view name) {
    for (const EmbeddedFile& file : files) {
        if (file.name == name) return file.bytes;
    }
    return {};
}

}  // namespace ledge
