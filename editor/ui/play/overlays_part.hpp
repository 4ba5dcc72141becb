// What the play-test draws over the level: its banner, the last run's trail, jump arcs and collision boxes.
#pragma once

#include "editor/ui/play/play_part.hpp"
#include "runtime/play/jump_arcs.hpp"

namespace ledge {

class PlayOverlaysPart : public Part {
public:
    PlayOverlaysPart(Desk& desk, PlayPart& play);

    // Those that were drawn in the last frame.
    const std::vector<JumpArc>& arcs() const { return arcs_; }

    void overlay(Canvas& canvas) override;
    void toolbar() override;

private:
    bool shows(std::string_view id) const { return desk_.actions[id].checked(); }
    // Of the current world as it is now.
    const Stage& stage();
    void draw_arcs(const Canvas& canvas);

    Desk& desk_;
    const PlayPart& play_;
    std::unique_ptr<const Stage> stage_;
    std::uint64_t stage_revision_ = 0;
    std::optional<PixelPos> arcs_from_;
    std::vector<JumpArc> arcs_;
};

}  // namespace ledge
