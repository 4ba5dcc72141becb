#include "editor/ui/shell/canvas_drag.hpp"

#include "editor/core/entities/arranging.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "shared/base/whole_pixels.hpp"

namespace ledge {

void scroll_towards_mouse(Desk& desk, const Canvas& canvas) {
    const auto past = [](double at, double length) {
        return std::clamp<double>(at - std::clamp(at, 0.0, length), -scaled(120), scaled(120));
    };
    const Vec2 at = desk.input.mouse - from_imgui(canvas.corner);
    const Vec2 beyond{past(at.x, canvas.size.x), past(at.y, canvas.size.y)};
    if (beyond == Vec2{}) return;
    constexpr double kSpeed = 12;  // of that distance, each second
    desk.camera.centre = desk.camera.centre + beyond * (kSpeed * std::min(desk.elapsed, 0.05) / canvas.zoom());
    desk.redraw_in();
}

PixelRect draw_marquee(const Canvas& canvas) {
    const PixelRect area = PixelRect::spanning(pixel_under(canvas.left.pressed_at), pixel_under(canvas.mouse));
    canvas.shade(area, faded(theme().accent_on_art, 0.1F));
    canvas.outline(area, theme().accent_on_art);
    return area;
}

}  // namespace ledge
