// The choice of set, and the list of its sequences.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

class SequenceList {
public:
    explicit SequenceList(Workbench& bench) : bench_(bench) {}
    void draw();

private:
    void draw_set_choice();
    void draw_rows();
    void draw_row(std::size_t index);
    void drag_row(float top, float pitch);

    Workbench& bench_;
    std::string search_;
    std::size_t scrolled_to_ = 0;
    bool menu_wanted_ = false;
    std::optional<std::size_t> held_;  // the row that the mouse went down on
};

}  // namespace ledge
