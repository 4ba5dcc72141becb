// What tools that drag things across the canvas have in common.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

// Whether the left button has moved far enough since it went down for that to be a drag.
bool press_became_a_drag();
// While the mouse is past the canvas's edge, moves the view that way.
void scroll_towards_mouse(Desk& desk, const Canvas& canvas);
// Draws the rectangle from the left button's press to the mouse, and returns it.
PixelRect draw_marquee(const Canvas& canvas);
// A menu of actions at the mouse, once `open` has been true. An empty id is a dividing line.
void context_menu(Desk& desk, const char* id, bool open, const std::vector<std::string_view>& actions);

}  // namespace ledge
