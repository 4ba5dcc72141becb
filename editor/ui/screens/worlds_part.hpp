// The Worlds panel, the World menu, and going to a screen by name.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

class WorldsPart : public Part {
public:
    explicit WorldsPart(Desk& desk);

private:
    void add_world_action(Action action, std::function<void()> run);
    void add_world_actions();
    void reorder(std::size_t to);
    void import_placements(const Path& file);
    void draw_panel();

    Desk& desk_;
};

// Lists the named screens of every world, and also takes a screen's column and row.
void ask_for_screen(Desk& desk);

}  // namespace ledge
