// Where a world's entities are, as CSV: out to a spreadsheet or a script, and back in by id.
#pragma once

#include "shared/formats/export_job.hpp"

namespace ledge {

// The columns are id, type, x, y, rotation, name and world. x and y are the entity's pivot, in world pixels.
void write_placements(ExportJob& job);

struct Placed {
    std::size_t moved = 0;
    std::size_t unchanged = 0;
    Notes notes;  // on the rows that were passed over
};

// Sets the position and rotation of the entity that each row names. Columns and rows may be in any order, and an empty
// cell changes nothing. A row whose id is unknown, or is that of another type, is passed over. A row goes to
// `only_world` if that is given, else to the world that it names, else to `usual_world`. If it throws, nothing moves.
Placed read_placements(Project& project, const Path& file, std::size_t usual_world,
                       std::optional<std::size_t> only_world = {});

}  // namespace ledge
