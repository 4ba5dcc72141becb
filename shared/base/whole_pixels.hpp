// From places that lie between pixels to whole ones. Any number is safe: it is held within kMaxPixelCoordinate.
#pragma once

#include <cmath>

#include "shared/base/geometry.hpp"
#include "shared/base/limits.hpp"

namespace ledge {

inline int pixel_under(double at) {
    return static_cast<int>(std::floor(std::clamp<double>(at, -kMaxPixelCoordinate, kMaxPixelCoordinate)));
}
inline PixelPos pixel_under(Vec2 at) {
    return {pixel_under(at.x), pixel_under(at.y)};
}

// A half rounds up.
inline int nearest_pixel(double at) {
    return pixel_under(at + 0.5);
}
inline PixelPos nearest_pixel(Vec2 at) {
    return {nearest_pixel(at.x), nearest_pixel(at.y)};
}

}  // namespace ledge
