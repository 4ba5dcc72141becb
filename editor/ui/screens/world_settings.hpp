// The settings of a screen, of a world and of the project.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// For the Inspector. There must be a world.
void draw_world_settings(Desk& desk);
void draw_screen_settings(Desk& desk);

void ask_project_settings(Desk& desk);
// A dialog with one field. If `named` returns false, it stays open.
void ask_for_name(Desk& desk, const std::string& title, std::string name,
                  std::function<bool(const std::string&)> named);
bool name_screen(Desk& desk, ScreenPos at, const std::string& name);
bool name_world(Desk& desk, const std::string& name);

}  // namespace ledge
