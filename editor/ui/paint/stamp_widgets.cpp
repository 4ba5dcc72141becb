#include "editor/ui/paint/stamp_widgets.hpp"

#include <algorithm>

namespace ledge {

void draw_stamp(Desk& desk, const Stamp& stamp, ImVec2 min, ImVec2 max) {
    // A large stamp shows its top left part.
    const Size shown{std::min(stamp.size.width, 12), std::min(stamp.size.height, 12)};
    if (shown.area() == 0) return;
    const double side = std::min<double>((max.x - min.x) / static_cast<float>(shown.width),
                                         (max.y - min.y) / static_cast<float>(shown.height));
    const Vec2 corner = (from_imgui(min) + from_imgui(max) - Vec2{side * shown.width, side * shown.height}) * 0.5;
    for (int y = 0; y < shown.height; ++y) {
        for (int x = 0; x < shown.width; ++x) {
            const Vec2 at = corner + Vec2{x * side, y * side};
            draw_tile(desk, stamp.cells[y * stamp.size.width + x], to_imgui(at), to_imgui(at + Vec2{side, side}));
        }
    }
}

bool stamp_button(Desk& desk, std::string_view name, const Stamp& stamp, bool chosen, float side) {
    const bool pressed = ImGui::InvisibleButton("stamp", {side, side});
    mark(name);
    tooltip(name);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const float pad = scaled(3);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::IsItemHovered() ? theme().hover : kBehindTiles, pad);
    draw_stamp(desk, stamp, {min.x + pad, min.y + pad}, {max.x - pad, max.y - pad});
    if (chosen) ImGui::GetWindowDrawList()->AddRect(min, max, theme().accent, pad, ImDrawFlags_None, scaled(2));
    return pressed;
}

}  // namespace ledge
