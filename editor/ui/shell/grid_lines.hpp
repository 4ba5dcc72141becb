// The lines between tiles and between screens on the level canvas.
#pragma once

#include "editor/ui/shell/canvas.hpp"

namespace ledge {

// Each kind fades out as it gets dense, so the number of lines follows the canvas's size and never the world's.
void draw_grid_lines(const Canvas& canvas, const World& world, bool tiles, bool screens);

}  // namespace ledge
