// What the user can say about files that Ledge imports, where the files themselves do not.
#pragma once

#include <optional>
#include <vector>

#include "shared/base/files.hpp"
#include "shared/base/geometry.hpp"
#include "shared/model/tuning.hpp"

namespace ledge {

struct ImportOptions {
    std::optional<Movement> movement;
    std::vector<std::string> solid_layers;  // if there are any, exactly these layers collide
    Path legend;                            // for text levels
    Path sheet;                             // for CSV grids, as are the next two
    std::optional<Size> tile_size;
    std::optional<int> empty_value;
};

}  // namespace ledge
