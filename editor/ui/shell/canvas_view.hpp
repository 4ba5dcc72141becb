// The level canvas: shows the current world, pans and zooms, and hands the mouse to the current tool.
#pragma once

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/view_motion.hpp"

namespace ledge {

class CanvasView {
public:
    // Adds the View menu's actions.
    explicit CanvasView(Desk& desk);

    void draw(ImVec2 size);
    const Canvas& canvas() const { return canvas_; }
    ViewMotion& motion() { return motion_; }

private:
    bool shows(const std::string& id) const;
    void navigate(bool over);
    void read_mouse(bool over);
    void read_button(MouseButton& button, ImGuiMouseButton which) const;
    void compose_scene();
    void use_tool();

    Desk& desk_;
    ViewMotion motion_;
    Canvas canvas_;
    std::optional<ImGuiMouseButton> panning_with_;
    Vec2 last_mouse_;
};

}  // namespace ledge
