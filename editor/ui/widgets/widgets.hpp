// Text, buttons and rows in the editor's look. Any text is safe here: "##" and "%s" show as they are.
// Widgets with the same text in one window need ImGui::PushID().
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/theme.hpp"
#include "shared/base/error.hpp"

namespace ledge {

// Names the last item, or an area, so that tests can find it. The widgets here and in fields.hpp name themselves.
void mark(std::string_view name);
void mark(std::string_view name, ImVec2 min, ImVec2 max);

void text(std::string_view words, ImU32 colour = 0);
void wrapped_text(std::string_view words, ImU32 colour = 0);
void dim_text(std::string_view words);  // wrapped
void heading(std::string_view words);
// What an empty panel says: what to do next.
void empty_hint(std::string_view icon_name, std::string_view words);
// For the last item, while the mouse is over it.
void tooltip(std::string_view words, std::string_view shortcut = "");
// On one line, and cut short with "…" where it is wider than `width`.
void draw_clipped_text(ImVec2 at, float width, ImU32 colour, std::string_view words);

enum class ButtonLook { Plain, Primary, Flat, Chosen };
// A width of 0 fits the label, and a negative one fills the line.
bool button(std::string_view label, std::string_view icon_name = "", ButtonLook look = ButtonLook::Plain,
            float width = 0);
float button_width(std::string_view label, std::string_view icon_name = "");
// A square button. `label` is its tooltip and its name; a `side` of 0 is a line's height.
bool icon_button(std::string_view icon_name, std::string_view label, bool chosen = false,
                 std::string_view shortcut = "", float side = 0);
// A line of a list, with `detail` at its right. True when clicked. `reserve` leaves room for buttons after it.
bool list_row(std::string_view label, bool chosen, std::string_view icon_name = "", std::string_view detail = "",
              float reserve = 0);
// From the top of one list_row() to the top of the next.
float list_row_height();
// A list_row() in a menu or popup, which it closes when clicked.
bool menu_row(std::string_view label, std::string_view icon_name = "", std::string_view shortcut = "",
              bool checked = false);
// A row that opens a menu beside this one. If it returns true, draw the rows and call ImGui::EndMenu().
bool begin_submenu(const std::string& label);
// An error, warning or note, wrapped, with its icon. True when clicked.
bool note_row(Severity severity, std::string_view words);
// A thin upright line between groups on a toolbar. It includes the SameLine() on both sides.
void toolbar_gap();
// Continues the line if something of this width fits on it.
void same_line_if_fits(float width);

// A bar to drag between two areas. Returns how far the mouse has moved it this frame.
float splitter(const char* id, bool upright, float length);

}  // namespace ledge
