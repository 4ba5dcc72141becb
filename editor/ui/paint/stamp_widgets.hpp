// Small pictures of blocks of tiles, alone or as buttons.
#pragma once

#include "editor/ui/shell/desk_widgets.hpp"

namespace ledge {

// The canvas's own dark, in either theme, so that tiles look as they do in a level.
constexpr ImU32 kBehindTiles = IM_COL32(38, 42, 58, 255);

// Tiles side by side as large as fits in an area, as a brush's or a stamp's picture.
void draw_stamp(Desk& desk, const Stamp& stamp, ImVec2 min, ImVec2 max);
// A square button that shows a stamp.
bool stamp_button(Desk& desk, std::string_view name, const Stamp& stamp, bool chosen, float side);

}  // namespace ledge
