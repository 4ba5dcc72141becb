// Moves the level canvas's camera smoothly: zooming about the cursor, gliding to a place, and remembering the view.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

class ViewMotion {
public:
    explicit ViewMotion(Desk& desk) : desk_(desk) {}

    // `about` is a view position, and stays over the same place in the world.
    void zoom_by(double factor, Vec2 about);
    void pan_by(Vec2 view_pixels);
    // Each frame, once the camera has its viewport.
    void advance();
    // The next frame shows the view that was remembered for the current world, or all of it.
    void forget_world() { shown_world_.reset(); }
    void remember();

    // The area that Desk::show() last pointed at, and how bright its flash is now, from 1 down to 0.
    PixelRect flashed() const { return flashed_; }
    double flash() const;

private:
    // While the camera is still at `view`, the area is fitted again whenever the window or the interface changes size.
    struct Fit {
        PixelRect area;
        Camera view;
        Vec2 window;
        float scale = 1;
    };

    Camera fitted(PixelRect area) const;
    void note_fit(PixelRect area, const Camera& view);
    void keep_fit();
    void enter_world();
    void follow(Desk::ViewRequest request);

    Desk& desk_;
    std::optional<std::size_t> shown_world_;
    std::map<std::size_t, Camera> other_views_;
    std::optional<Fit> last_fit_;
    std::optional<Camera> target_;
    std::optional<Vec2> zoom_anchor_;
    double moved_at_ = 0;
    PixelRect flashed_;
    double flashed_at_ = -10;
};

}  // namespace ledge
