// The editor's colours, sizes and fonts.
#pragma once

#include <imgui.h>

#include "shared/base/image.hpp"

namespace ledge {

struct Theme {
    ImU32 bar;     // menus, toolbars, the status bar
    ImU32 panel;   // behind a panel's contents
    ImU32 well;    // fields, and sunken areas such as lists and previews
    ImU32 raised;  // buttons
    ImU32 hover;   // anything under the mouse
    ImU32 line;    // borders and dividers
    ImU32 text;
    ImU32 dim;     // secondary text
    ImU32 accent;  // what is chosen, and the main button
    ImU32 on_accent;
    ImU32 accent_on_art;  // what is chosen on a level or a sheet, where a dark accent would be lost
    ImU32 chosen;         // behind a chosen row or tool
    ImU32 good;
    ImU32 warning;
    ImU32 bad;
    ImU32 canvas;  // outside the world
    float scale = 1;
};

const Theme& theme();
// A length in pixels at the user's UI scale. Every fixed size goes through it.
float scaled(float length);
// Call between frames.
void apply_theme(bool light, float scale, bool on_gpu);

ImU32 faded(ImU32 colour, float opacity);
inline ImU32 to_imgui(Colour colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}
Colour from_imgui(ImU32 colour);
inline ImVec2 to_imgui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Vec2 from_imgui(ImVec2 point) {
    return {point.x, point.y};
}

}  // namespace ledge
