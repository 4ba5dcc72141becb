// Draws the Desk's dialogs and toasts.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// Only the newest dialog shows; those under it come back as it closes. `escape` closes it.
void draw_dialogs(Desk& desk, bool escape);
// Stacked upward from a point in the window, which is the middle of the lowest one's foot.
void draw_toasts(Desk& desk, Vec2 foot);

}  // namespace ledge
