// The dialog that cuts a picture into tiles, with the grid shown over it.
#pragma once

#include "editor/ui/tilesets/picture_fields.hpp"

namespace ledge {

// The fields for how a sheet is cut. Returns the sheet once one of them is changed.
std::optional<Dragged<Tileset>> sheet_cut_fields(Desk& desk, const Tileset& sheet);

// Calls added() with the new tileset, unless the user cancels.
void ask_how_to_cut(Desk& desk, const Picture& picture, std::function<void(TilesetId)> added);

}  // namespace ledge
