// The grips on the selected entities: to resize and turn one, to shape its paths, and to link it to others.
#pragma once

#include "editor/core/entities/points.hpp"
#include "editor/ui/entities/thing_box.hpp"

namespace ledge {

struct Handle {
    enum class Kind : std::uint8_t { Resize, Rotate, Point, NewPoint, Link, NewLink };

    Kind kind = Kind::Resize;
    EntityId entity = 0;
    Vec2 at;  // on the canvas, in world pixels
    std::string name;

    Vec2 in_box;   // Resize
    PointRun run;  // Point, NewPoint
    std::size_t index = 0;
    Field field;  // Link, NewLink
    EntityId target = 0;
};

// Without `box_handles`, only those of paths and links.
std::vector<Handle> handles_of_selection(const Desk& desk, double zoom, bool box_handles);
// Null if the mouse is on none.
const Handle* handle_under_mouse(const Canvas& canvas, const std::vector<Handle>& handles);
void draw_handles(const Canvas& canvas, const std::vector<Handle>& handles, const Handle* hot);
std::string hint_of(const Handle& handle);

// Each frame of a drag, and once more when it is `done`.
void drag_handle(Desk& desk, ThingBox& box, const Canvas& canvas, const Handle& handle, bool done);
// Removes its point or its link. False if it has neither.
bool remove_handle(ThingBox& box, const Handle& handle);

}  // namespace ledge
