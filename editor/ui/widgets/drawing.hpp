// Words and shapes that are drawn at a place in the current window, and take no room in its layout.
#pragma once

#include <string>
#include <string_view>

#include "editor/ui/widgets/theme.hpp"

namespace ledge {

// On one line, and cut short with "…" if they are wider than `width`.
std::string shortened_to(float width, std::string_view words);
// Words in the middle of a width, cut short if they are wider.
void draw_centred_text(Vec2 at, double width, ImU32 colour, std::string_view words);
// A triangle whose point is at `tip`. `direction` has a length of 1.
void draw_arrowhead(Vec2 tip, Vec2 direction, ImU32 colour, float length = 7);

}  // namespace ledge
