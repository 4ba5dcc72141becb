// The points of an entity that can be dragged on the canvas: its outline, its Paths and its Points.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// Its type's fields, and a field for each free property that holds links or points.
std::vector<Field> editable_fields(const Project& project, const Entity& entity);

struct PointRun {
    std::optional<Field> field;  // none for the outline of a polygon or polyline
    std::size_t item = 0;        // in a list of Paths
    Vec2 origin;                 // world pixels, as the points are
    std::vector<Vec2> points;
    bool grows = true;       // points can be added
    std::size_t fewest = 0;  // and removed, down to this many
};

std::vector<PointRun> point_runs(const Project& project, const Entity& entity);
// Stores a run whose points were changed.
void set_point_run(Entity& entity, const PointRun& run);

}  // namespace ledge
