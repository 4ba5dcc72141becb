// The files that an import reads besides the one that was named: tilesets, templates, levels, a legend.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// No export overwrites a file that the assets hold. Nothing in the project names this one, so no save copies it.
inline void protect_source_part(Opened& into, const Path& file) {
    into.assets.add_file(file, "source");
}

}  // namespace ledge
