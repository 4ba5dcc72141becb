// Undo, redo and the History panel.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

class HistoryPart : public Part {
public:
    explicit HistoryPart(Desk& desk);

private:
    void go_to(std::size_t position);
    void draw_panel();

    Desk& desk_;
    std::uint64_t listed_revision_ = 0;
};

}  // namespace ledge
