// How the kinds of tile are named and marked on a sheet.
#pragma once

#include <imgui.h>

#include "shared/model/tileset.hpp"

namespace ledge {

// "Solid", "Slope up, low half".
std::string kind_title(TileKind kind);
// What it does in the game.
std::string_view kind_help(TileKind kind);
// Its shape in its colour, over a tile. Decoration has none.
void draw_kind_mark(TileKind kind, ImVec2 min, ImVec2 max);

}  // namespace ledge
