#include "editor/ui/shell/grid_lines.hpp"

#include <cmath>

#include "editor/ui/widgets/theme.hpp"

namespace ledge {
namespace {

// Lines every `step` world pixels. They appear when `sparse` window pixels apart, and are full at twice that.
void draw_lines_every(const Canvas& canvas, PixelRect area, Size step, float sparse, float opacity) {
    const auto gap = static_cast<float>(std::min(step.width, step.height) * canvas.zoom());
    if (gap <= sparse || area.empty()) return;
    const ImU32 colour = faded(IM_COL32_WHITE, opacity * std::min(1.0F, gap / sparse - 1));
    const auto window = [&](double x, double y) {
        const ImVec2 at = canvas.to_window({x, y});
        return ImVec2(std::round(at.x), std::round(at.y));
    };
    const ImVec2 min = window(area.x, area.y);
    const ImVec2 max = window(area.right(), area.bottom());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int x = (floor_div(area.x, step.width) + 1) * step.width; x < area.right(); x += step.width) {
        list.AddRectFilled({window(x, 0).x, min.y}, {window(x, 0).x + scaled(1), max.y}, colour);
    }
    for (int y = (floor_div(area.y, step.height) + 1) * step.height; y < area.bottom(); y += step.height) {
        list.AddRectFilled({min.x, window(0, y).y}, {max.x, window(0, y).y + scaled(1)}, colour);
    }
}

}  // namespace

void draw_grid_lines(const Canvas& canvas, const World& world, bool tiles, bool screens) {
    const PixelRect bounds = world.grid.pixels_of(world.bounds);
    const PixelRect area = bounds.clipped(canvas.scene.camera.visible().grown(1));
    if (tiles) draw_lines_every(canvas, area, world.grid.tile, scaled(14), 0.09F);
    if (screens) draw_lines_every(canvas, area, world.grid.screen_pixels(), scaled(48), 0.45F);
    if (!bounds.empty()) canvas.outline(bounds, faded(theme().dim, 0.7F));
}

}  // namespace ledge
