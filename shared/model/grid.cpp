#include "shared/model/grid.hpp"

#include "shared/base/whole_pixels.hpp"

namespace ledge {

TilePos Grid::tile_under(Vec2 at) const {
    return tile_at(pixel_under(at));
}

}  // namespace ledge
