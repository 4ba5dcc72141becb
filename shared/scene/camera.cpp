#include "shared/scene/camera.hpp"

#include <cmath>

#include "shared/base/whole_pixels.hpp"

namespace ledge {

Vec2 Camera::to_view(Vec2 world) const {
    return (world - centre) * zoom + Vec2{viewport.width / 2.0, viewport.height / 2.0};
}

Vec2 Camera::to_world(Vec2 view) const {
    return (view - Vec2{viewport.width / 2.0, viewport.height / 2.0}) * (1 / zoom) + centre;
}

PixelRect Camera::visible() const {
    const Vec2 first = to_world({0, 0});
    const Vec2 last = to_world({static_cast<double>(viewport.width), static_cast<double>(viewport.height)});
    return PixelRect::spanning(pixel_under(first), pixel_under(last));
}

void Camera::zoom_about(Vec2 view, double new_zoom) {
    const Vec2 held = to_world(view);
    zoom = new_zoom;
    centre = centre + held - to_world(view);
}

void Camera::fit(PixelRect area, double margin) {
    centre = {area.x + area.width / 2.0, area.y + area.height / 2.0};
    zoom = std::min(std::max(1.0, viewport.width - 2 * margin) / std::max(1, area.width),
                    std::max(1.0, viewport.height - 2 * margin) / std::max(1, area.height));
}

}  // namespace ledge
