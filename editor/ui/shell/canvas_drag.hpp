// What tools that drag things across the canvas have in common.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

// While the mouse is past the canvas's edge, moves the view that way.
void scroll_towards_mouse(Desk& desk, const Canvas& canvas);
// Draws the rectangle from the left button's press to the mouse, and returns it.
PixelRect draw_marquee(const Canvas& canvas);

}  // namespace ledge
