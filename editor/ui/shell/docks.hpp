// The tabbed panels around the level canvas.
#pragma once

#include <imgui.h>

#include "editor/ui/shell/desk.hpp"

namespace ledge {

void bring_to_front(Desk& desk, const Panel& panel);
// The bottom dock is closed until one of its panels is asked for. The others are open if they have a panel.
bool dock_is_open(const Desk& desk, Dock dock);
void draw_dock(Desk& desk, Dock dock, ImVec2 size);

}  // namespace ledge
