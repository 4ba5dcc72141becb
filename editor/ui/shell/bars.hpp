// The bars along the window's top and bottom: menus, workspaces and toolbar; hints and status.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

class Bars {
public:
    explicit Bars(Desk& desk) : desk_(desk) {}

    // While a part covers the workspace, only the menus show.
    void draw_top(bool covered);
    void draw_status(bool covered);
    static float status_height();

private:
    void draw_menus();
    void draw_menu(const std::string& name);

    Desk& desk_;
    // The parts' widgets are laid out by how wide they were in the last frame.
    float toolbar_width_ = 0;
    float status_width_ = 0;
};

}  // namespace ledge
