// The table of which sequence each actor plays in each state.
#pragma once

#include "editor/ui/animation/workbench.hpp"

namespace ledge {

class BindingTable {
public:
    explicit BindingTable(Workbench& bench) : bench_(bench) {}
    void draw();

private:
    void draw_row(const Binding& row, std::string_view when);
    void open_sequence_of(const Binding& row);
    void draw_choices(const Binding& row);
    void bind(const Binding& binding);

    Workbench& bench_;
    std::string search_;
};

}  // namespace ledge
