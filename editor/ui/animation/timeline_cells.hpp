// How a sequence looks on the timeline: a cell for each frame, labels over them, and jumps as arrows under them.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

// In window pixels. The rows are, from the top: labels, numbers, cells and arrows.
struct TimelineLayout {
    Vec2 corner;
    double pitch = 0;  // from one cell to the next
    double line = 0;   // the height of a row of text
    double picture = 0;
    std::size_t first = 0;  // the frames in view
    std::size_t end = 0;

    double left_of(std::size_t frame) const { return corner.x + static_cast<double>(frame) * pitch; }
    double middle_of(std::size_t frame) const { return left_of(frame) + (pitch - scaled(2)) / 2; }
    double numbers_top() const { return corner.y + line; }
    double cells_top() const { return corner.y + 2 * line; }
    double cells_bottom() const { return cells_top() + picture + 2 * line; }
    // In frames, with a fraction.
    double frames_to(double x) const { return (x - corner.x) / pitch; }
};

void draw_frame_cells(const Workbench& bench, const TimelineLayout& layout);
// Returns where a jump into another sequence leads, if its name was clicked.
FramePlace draw_jump_arrows(const Workbench& bench, const TimelineLayout& layout);
// For the status bar.
std::string describe_frame(const Frame& frame);

}  // namespace ledge
