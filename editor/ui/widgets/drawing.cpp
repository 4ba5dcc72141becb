#include "editor/ui/widgets/drawing.hpp"

#include <algorithm>

#include "editor/ui/widgets/widgets.hpp"

namespace ledge {

std::string shortened_to(float width, std::string_view words) {
    std::string line(words.substr(0, 400));
    std::replace(line.begin(), line.end(), '\n', ' ');
    if (ImGui::CalcTextSize(line.c_str()).x <= width + 1) return line;
    const char* end = nullptr;
    const float room = std::max(0.0F, width - ImGui::CalcTextSize("…").x);
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, line.c_str(), nullptr, &end);
    return line.substr(0, end - line.c_str()) + "…";
}

void draw_centred_text(Vec2 at, double width, ImU32 colour, std::string_view words) {
    const double needed = ImGui::CalcTextSize(std::string(words).c_str()).x;
    draw_clipped_text(to_imgui(at + Vec2{std::max(0.0, (width - needed) / 2), 0}), static_cast<float>(width), colour,
                      words);
}

void draw_arrowhead(Vec2 tip, Vec2 direction, ImU32 colour, float length) {
    const Vec2 base = tip - direction * scaled(length);
    const Vec2 side = Vec2{-direction.y, direction.x} * scaled(4);
    ImGui::GetWindowDrawList()->AddTriangleFilled(to_imgui(tip), to_imgui(base + side), to_imgui(base - side), colour);
}

}  // namespace ledge
