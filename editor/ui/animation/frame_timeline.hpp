// The timeline: its buttons, and what the mouse does on its frames.
#pragma once

#include "editor/ui/animation/timeline_cells.hpp"

namespace ledge {

class FrameTimeline {
public:
    explicit FrameTimeline(Workbench& bench) : bench_(bench) {}
    void draw();

private:
    // Pressing on the numbers scrubs, on a cell moves frames, under a jump aims it, and elsewhere chooses a range.
    enum class Drag { None, Scrub, Move, Aim, Range };

    void draw_buttons();
    void draw_strip();
    TimelineLayout lay_out(std::size_t count) const;
    void scroll(const TimelineLayout& layout);
    void press(const TimelineLayout& layout);
    void drag(const TimelineLayout& layout, bool released);
    void take_dragged_sprites(const TimelineLayout& layout);
    void draw_menu(const TimelineLayout& layout);
    std::size_t count() const;
    std::size_t frame_under_mouse(const TimelineLayout& layout) const;
    // Marks the gap between frames that the mouse is nearest to, and returns the index of the frame after it.
    std::size_t show_gap(const TimelineLayout& layout) const;

    Workbench& bench_;
    Drag drag_ = Drag::None;
    std::size_t pressed_frame_ = 0;
    FramePlace scrolled_to_;
};

}  // namespace ledge
