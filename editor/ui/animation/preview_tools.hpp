// What dragging in the preview does: it sets a frame's movement, its pivot or its boxes.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

// How the preview lies in the window.
struct PreviewView {
    Camera camera;
    Vec2 corner;
    double art_scale = 1;

    Vec2 to_window(PixelPos world) const;
    Vec2 to_world(Vec2 window) const { return camera.to_world(window - corner); }
    double art_zoom() const { return camera.zoom * art_scale; }
    bool shows(Vec2 window) const;
    void outline(PixelRect area, ImU32 colour) const;
};

enum class PreviewTool { Movement, Pivot, Boxes };

class PreviewTools {
public:
    explicit PreviewTools(Workbench& bench) : bench_(bench) {}

    // The preview must be ImGui's last item.
    void use(const PreviewView& view, bool ghosts_show);
    bool dragging() const { return grip_.has_value(); }

    PreviewTool tool = PreviewTool::Movement;

private:
    struct Grip {
        TakePose pose;
        Vec2 from;  // window pixels
        std::size_t box = 0;
        // Of the box, facing right. With all four it moves, and one past the frame's last is a new box.
        bool left = true, top = true, right = true, bottom = true;
    };

    std::optional<Grip> grip_under_mouse(const PreviewView& view, bool ghosts_show) const;
    Grip box_grip(const PreviewView& view, Grip grip) const;
    void drag(const PreviewView& view, bool done);
    void drag_box(const PreviewView& view, PixelPos by, bool done);
    void draw_handles(const PreviewView& view) const;
    const Frame& frame_of(const TakePose& pose) const { return *bench_.studio.player().cue(pose.place).frame; }

    Workbench& bench_;
    std::optional<Grip> grip_;
};

}  // namespace ledge
