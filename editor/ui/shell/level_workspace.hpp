// The Level workspace: the tool strip, the tool's options, the canvas and the docks around it.
#pragma once

#include "editor/ui/shell/canvas_view.hpp"

namespace ledge {

class LevelWorkspace : public Part {
public:
    explicit LevelWorkspace(Desk& desk);

    void opened() override { view_.motion().forget_world(); }
    void poll() override { view_.motion().remember(); }
    void status() override;
    const Canvas& canvas() const { return view_.canvas(); }

private:
    void draw();
    void draw_tool_strip();
    void draw_middle(ImVec2 size);
    void draw_right_docks(ImVec2 size);

    Desk& desk_;
    CanvasView view_;
    float position_width_ = 0;
};

}  // namespace ledge
