// What the canvas shows around screens: the + buttons that add one, their names, bad seams, and the minimap.
#pragma once

#include "editor/core/screens/seams.hpp"
#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class ScreenMarks : public Part {
public:
    explicit ScreenMarks(Desk& desk);
    void overlay(Canvas& canvas) override;

private:
    void draw_names(const Canvas& canvas, ScreenRect view) const;
    void draw_seams(const Canvas& canvas, ScreenRect view);
    void draw_add_buttons(const Canvas& canvas, ScreenRect view);
    void draw_minimap(const Canvas& canvas);

    Desk& desk_;
    std::vector<BadSeam> seams_;
    std::tuple<std::uint64_t, std::size_t, ScreenRect> seams_of_;  // a revision, a world and a view
    bool dragging_minimap_ = false;
    std::optional<Vec2> minimap_corner_;  // its top left in the window, if it was drawn in this frame
};

}  // namespace ledge
