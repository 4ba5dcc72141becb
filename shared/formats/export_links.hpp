// Keeps the files that come with an export in the folder that the user chose, whatever links lie there.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

// `target` is the file or folder that the user named, which may itself be a link.
inline void check_export_stays_by(const Path& path, const Path& target) {
    if (lies_within(path, target) || lies_within(path, target.parent_path())) return;
    throw Error({path}, "a link leads from here to " + real_path(path).string() +
                            ", outside the export's folder; remove the link, or choose another folder");
}

}  // namespace ledge
