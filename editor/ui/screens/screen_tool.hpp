// The Screens tool and its actions, which work on whole screens.
#pragma once

#include "editor/core/screens/stitching.hpp"
#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class ScreenTool : public Part {
public:
    explicit ScreenTool(Desk& desk);
    void update() override;
    void overlay(Canvas& canvas) override;

private:
    enum class Gesture : std::uint8_t { None, Move, Marquee };
    using ScreenChange = std::function<void(Project&, World&, Screens& selected)>;

    void add_screen_action(Action action, const ScreenChange& change);
    void add_selection_actions();
    void add_line_actions();
    void add_growing_actions();
    void edit(const std::string& label, const ScreenChange& change, bool done = true);

    void use(Canvas& canvas);
    void press(const Canvas& canvas, ScreenPos under);
    void move(const Canvas& canvas, ScreenPos under, bool done);
    void select(Screens screens);
    bool is_selected(ScreenPos at) const;
    void draw_selection(const Canvas& canvas) const;

    Desk& desk_;
    Gesture gesture_ = Gesture::None;
    ScreenPos grabbed_;
    Screens moving_;
    std::optional<std::pair<ScreenPos, bool>> drafted_;  // how far, and whether as copies
    bool menu_wanted_ = false;
    bool was_in_use_ = false;
    std::uint64_t pruned_revision_ = 0;
};

// A screen's whole area, in world pixels.
PixelRect pixels_of_screen(const World& world, ScreenPos at);
ScreenRect screens_in_view(const World& world, const Canvas& canvas);

}  // namespace ledge
