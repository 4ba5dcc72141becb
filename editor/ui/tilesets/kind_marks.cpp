#include "editor/ui/tilesets/kind_marks.hpp"

#include "editor/ui/widgets/theme.hpp"

namespace ledge {
namespace {

struct KindLook {
    std::string_view title;
    std::string_view help;
    ImU32 colour = 0;
    std::vector<ImVec2> shape;  // convex and clockwise, in a tile of side 1
};

const KindLook& look_of_kind(TileKind kind) {
    constexpr ImU32 kBlue = IM_COL32(70, 150, 255, 255);
    static const std::vector<ImVec2> whole{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const KindLook looks[kTileKindCount] = {
        {"Decoration", "The player passes through it."},
        {"Solid", "A floor, wall or ceiling.", kBlue, whole},
        {"One-way",
         "A floor that the player can jump up through.",
         IM_COL32(80, 230, 140, 255),
         {{0, 0}, {1, 0}, {1, 0.3F}, {0, 0.3F}}},
        {"Spikes", "It kills the player.", IM_COL32(255, 70, 80, 255), {{0.5F, 0.3F}, {1, 1}, {0, 1}}},
        {"Ladder",
         "The player can climb it.",
         IM_COL32(255, 220, 70, 255),
         {{0.3F, 0}, {0.7F, 0}, {0.7F, 1}, {0.3F, 1}}},
        {"Slope up", "It rises a whole tile to the right.", kBlue, {{0, 1}, {1, 0}, {1, 1}}},
        {"Slope down", "It falls a whole tile to the right.", kBlue, {{0, 0}, {1, 1}, {0, 1}}},
        {"Slope up, low half", "The first tile of a gentle rise.", kBlue, {{0, 1}, {1, 0.5F}, {1, 1}}},
        {"Slope up, high half", "The second tile of a gentle rise.", kBlue, {{0, 0.5F}, {1, 0}, {1, 1}, {0, 1}}},
        {"Slope down, high half", "The first tile of a gentle fall.", kBlue, {{0, 0}, {1, 0.5F}, {1, 1}, {0, 1}}},
        {"Slope down, low half", "The second tile of a gentle fall.", kBlue, {{0, 0.5F}, {1, 1}, {0, 1}}},
        {"Breakable", "Solid until the player breaks it.", IM_COL32(255, 150, 50, 255), whole},
        {"Crumbling", "It gives way soon after the player stands on it.", IM_COL32(210, 120, 255, 255), whole},
    };
    return looks[static_cast<int>(kind)];
}

}  // namespace

std::string kind_title(TileKind kind) {
    return std::string(look_of_kind(kind).title);
}

std::string_view kind_help(TileKind kind) {
    return look_of_kind(kind).help;
}

void draw_kind_mark(TileKind kind, ImVec2 min, ImVec2 max) {
    const KindLook& look = look_of_kind(kind);
    if (look.shape.empty()) return;
    std::vector<ImVec2> points = look.shape;
    for (ImVec2& point : points)
        point = {min.x + 2 + point.x * (max.x - min.x - 4), min.y + 2 + point.y * (max.y - min.y - 4)};
    const int count = static_cast<int>(points.size());
    ImGui::GetWindowDrawList()->AddConvexPolyFilled(points.data(), count, faded(look.colour, 0.4F));
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), count, look.colour, ImDrawFlags_Closed, 1.0F);
}

}  // namespace ledge
