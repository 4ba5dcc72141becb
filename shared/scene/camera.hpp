// Which part of a world a view shows, and at what size.
#pragma once

#include "shared/base/geometry.hpp"

namespace ledge {

struct Camera {
    Vec2 centre;      // world pixels
    double zoom = 1;  // view pixels to a world pixel
    Size viewport;    // view pixels

    // View positions count from the viewport's top left.
    Vec2 to_view(Vec2 world) const;
    Vec2 to_world(Vec2 view) const;
    // Every world pixel that shows, even in part.
    PixelRect visible() const;

    // Changes the zoom, and keeps what is under a view position there.
    void zoom_about(Vec2 view, double new_zoom);
    // Shows all of an area, with at least `margin` view pixels around it.
    void fit(PixelRect area, double margin);

    bool operator==(const Camera&) const = default;
};

}  // namespace ledge
