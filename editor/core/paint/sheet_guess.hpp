// Guesses how a sheet is cut into tiles, from where its art breaks off.
#pragma once

#include "shared/model/tileset.hpp"

namespace ledge {

// A tileset for the sheet. Where the picture gives no clear sign, its size decides, and `usual` tiles come first.
Tileset guess_sheet(const Image& picture, Size usual);

}  // namespace ledge
