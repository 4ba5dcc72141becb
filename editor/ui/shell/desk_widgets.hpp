// Widgets that need the Desk: actions as buttons, pictures and scenes, and the pieces of a workspace's layout.
#pragma once

#include <imgui.h>

#include "editor/ui/shell/desk.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "shared/scene/scene.hpp"

namespace ledge {

// These show an action's icon, label, shortcut and state, and run it when pressed.
void action_icon(Desk& desk, std::string_view id, float side = 0);
void action_button(Desk& desk, std::string_view id, ButtonLook look = ButtonLook::Plain, float width = 0);
void action_menu_row(Desk& desk, std::string_view id);

// Draws a scene with its camera's viewport at `corner`, under whatever the window draws next. Each call is a view.
void draw_scene(Desk& desk, Scene scene, ImVec2 corner);
// Draws part of an image, or all of it if `region` is empty, stretched over an area. `flips` are a Cell's.
void draw_image(Desk& desk, const std::shared_ptr<const Image>& image, PixelRect region, ImVec2 min, ImVec2 max,
                std::uint32_t flips = 0, ImU32 tint = IM_COL32_WHITE);
// Draws a tile as large as fits in an area; a crossed box if its image is missing.
void draw_tile(Desk& desk, Cell cell, ImVec2 min, ImVec2 max, ImU32 tint = IM_COL32_WHITE);

// A padded area with a panel's background. A size of 0 takes the rest. Panes and splitters that follow each other,
// with ImGui::SameLine(0, 0) if side by side, leave no gaps.
void begin_pane(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0, ImU32 fill = 0);
void end_pane();
// A pane's remembered width or height in pixels, and the bar that changes it. `sign` is -1 if the pane follows the bar.
float pane_size(const Desk& desk, const std::string& id, float usual, float most);
void pane_splitter(Desk& desk, const std::string& id, float size, bool upright, float length, float sign = 1);
// A row of tabs. Returns the one that is chosen now.
int tab_row(const std::vector<std::string>& titles, int chosen);

// A dialog's buttons at its right, the first being the main one, which Enter presses too. Returns the index pressed,
// or -1. If not `ready` the main one is disabled.
int dialog_buttons(const Desk& desk, const std::vector<std::string>& labels, bool ready = true);
// Whether this frame's event presses or repeats a chord, for keys within a dialog or a field.
bool chord_pressed(const Desk& desk, std::string_view chord);

}  // namespace ledge
