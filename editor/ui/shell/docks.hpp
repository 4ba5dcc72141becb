// The tabbed panels around the level canvas.
#pragma once

#include <imgui.h>

#include "editor/ui/shell/desk.hpp"

namespace ledge {

void bring_to_front(Desk& desk, const Panel& panel);
// In pixels. It is 0, and the dock closed, until one of its panels is asked for.
float bottom_dock_height(const Desk& desk);
void draw_dock(Desk& desk, Dock dock, ImVec2 size);

}  // namespace ledge
