// The Tuning panel: how the player moves, in tiles and seconds, under a drawing of the jump that results.
#pragma once

#include "editor/ui/shell/desk.hpp"
#include "runtime/play/jump_arcs.hpp"

namespace ledge {

class TuningPart : public Part {
public:
    explicit TuningPart(Desk& desk);

private:
    void draw_panel();
    void draw_preset();
    void draw_jump();
    void draw_setting(const TuningSetting& setting);

    Desk& desk_;
    Project plotted_;  // with no worlds
    Grid plotted_grid_;
    std::vector<JumpArc> arcs_;
};

}  // namespace ledge
