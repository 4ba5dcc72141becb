// Several actions at once: as a row of buttons, or as a menu.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// Side by side, from the cursor.
void action_icons(Desk& desk, const std::vector<std::string_view>& actions);
// A menu at the mouse, once `open` has been true. An empty id is a dividing line.
void context_menu(Desk& desk, const char* id, bool open, const std::vector<std::string_view>& actions);

}  // namespace ledge
