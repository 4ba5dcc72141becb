// The level canvas in one frame, as tools and overlays see it: where the mouse is in the world, and ways to draw there.
#pragma once

#include <imgui.h>

#include "shared/scene/scene.hpp"

namespace ledge {

struct MouseButton {
    bool pressed = false;   // this frame, over the canvas
    bool held = false;      // from that frame until the one before its release, wherever the mouse goes
    bool released = false;  // this frame; never after Escape dropped the gesture
    bool double_clicked = false;
    Vec2 pressed_at;  // world pixels
};

struct Canvas {
    Scene scene;    // what will be drawn: add preview sprites to it. Its project is refreshed after the tool has run
    ImVec2 corner;  // of the canvas, in the window
    ImVec2 size;

    bool hovered = false;    // and not covered by a widget, and not being panned
    bool panned = false;     // the user moved or zoomed the view this frame
    Vec2 mouse;              // world pixels
    TilePos tile;            // under the mouse
    std::vector<Vec2> path;  // every place that the mouse has been since the last frame; `mouse` is the last
    MouseButton left;
    MouseButton right;

    double zoom() const { return scene.camera.zoom; }
    // These go between world pixels and the window's.
    ImVec2 to_window(Vec2 world) const;
    Vec2 to_world(ImVec2 window) const;

    // Drawing over the scene. For anything else use ImGui::GetWindowDrawList() and to_window().
    void outline(PixelRect area, ImU32 colour, float thickness = 1) const;
    void shade(PixelRect area, ImU32 colour) const;
    void line(Vec2 from, Vec2 to, ImU32 colour, float thickness = 1) const;
    // Words on a dark plate, with its bottom left at a place in the world.
    void caption(Vec2 at, std::string_view words, ImU32 colour = IM_COL32_WHITE) const;
};

// A line through places in the window, with a dark edge, so that it shows on any art.
void draw_edged_path(const std::vector<ImVec2>& path, ImU32 colour);

}  // namespace ledge
