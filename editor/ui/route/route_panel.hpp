// The route search in words: its badge, and the panel that lists what it found.
#pragma once

#include "editor/core/route/route_check.hpp"
#include "editor/ui/shell/desk_widgets.hpp"

namespace ledge {

// For the status bar. True when it is clicked.
bool draw_route_badge(const Desk& desk, const RouteCheck& check);
void draw_route_panel(Desk& desk, RouteCheck& check);

}  // namespace ledge
