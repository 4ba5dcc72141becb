#include "editor/ui/shell/canvas.hpp"

#include <cmath>

#include "editor/ui/widgets/widgets.hpp"

namespace ledge {
namespace {

// An area's corners in whole window pixels, kept near the canvas so that floats hold them exactly.
std::pair<ImVec2, ImVec2> window_corners(const Canvas& canvas, PixelRect area) {
    const auto corner = [&](double x, double y) {
        const ImVec2 at = canvas.to_window({x, y});
        return ImVec2(std::round(std::clamp(at.x, canvas.corner.x - 16, canvas.corner.x + canvas.size.x + 16)),
                      std::round(std::clamp(at.y, canvas.corner.y - 16, canvas.corner.y + canvas.size.y + 16)));
    };
    return {corner(area.x, area.y), corner(area.right(), area.bottom())};
}

}  // namespace

void draw_edged_path(const std::vector<ImVec2>& path, ImU32 colour) {
    if (path.size() < 2) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddPolyline(path.data(), static_cast<int>(path.size()), IM_COL32(10, 14, 24, 150), 0, scaled(4));
    list.AddPolyline(path.data(), static_cast<int>(path.size()), colour, 0, scaled(2));
}

ImVec2 Canvas::to_window(Vec2 world) const {
    return to_imgui(scene.camera.to_view(world) + from_imgui(corner));
}

Vec2 Canvas::to_world(ImVec2 window) const {
    return scene.camera.to_world(from_imgui(window) - from_imgui(corner));
}

void Canvas::outline(PixelRect area, ImU32 colour, float thickness) const {
    const auto [min, max] = window_corners(*this, area);
    ImGui::GetWindowDrawList()->AddRect(min, max, colour, 0, ImDrawFlags_None, scaled(thickness));
}

void Canvas::shade(PixelRect area, ImU32 colour) const {
    const auto [min, max] = window_corners(*this, area);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, colour);
}

void Canvas::line(Vec2 from, Vec2 to, ImU32 colour, float thickness) const {
    ImGui::GetWindowDrawList()->AddLine(to_window(from), to_window(to), colour, scaled(thickness));
}

void Canvas::caption(Vec2 at, std::string_view words, ImU32 colour) const {
    const float pad = scaled(4);
    const float width = std::min(scaled(360), ImGui::CalcTextSize(std::string(words).c_str()).x);
    const ImVec2 foot = to_window(at);
    const float top = foot.y - ImGui::GetFontSize() - pad;
    ImGui::GetWindowDrawList()->AddRectFilled({foot.x, top}, {foot.x + width + 2 * pad, foot.y},
                                              IM_COL32(16, 17, 24, 215), pad);
    draw_clipped_text({foot.x + pad, top + pad / 2}, width, colour, words);
}

}  // namespace ledge
