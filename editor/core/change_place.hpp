// Where two versions of a project differ, so that undo can show what it changed.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

struct ChangePlace {
    std::size_t world = 0;
    PixelRect area;  // empty if the world changed, but at no one place
};

// The first world of `after` that differs: one that has come, or the one before one that has gone.
// Its cost follows the number of screens that do.
std::optional<ChangePlace> place_of_change(const Project& before, const Project& after);

}  // namespace ledge
