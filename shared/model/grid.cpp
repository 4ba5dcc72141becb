#include "shared/model/grid.hpp"

#include <cmath>

#include "shared/base/limits.hpp"

namespace ledge {

TilePos Grid::tile_under(Vec2 at) const {
    const auto pixel = [](double value) {
        return static_cast<int>(std::floor(std::clamp<double>(value, -kMaxPixelCoordinate, kMaxPixelCoordinate)));
    };
    return tile_at({pixel(at.x), pixel(at.y)});
}

}  // namespace ledge
