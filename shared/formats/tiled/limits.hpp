// The limits on Tiled's files, which the survey and the reader both count against.
#pragma once

#include <string>

#include "shared/model/grid.hpp"

namespace ledge {

// What a layer or a chunk counts as. Whole screens are stored, so a sliver of one costs more than its own cells.
std::int64_t cells_charged_for(TileRect area, const Grid& grid);
// And a map that is not infinite, for its screens.
std::int64_t cells_charged_for_map(Size size);

// Each use of a template is a copy, and so many times larger than the text that it came from.
constexpr int kTemplateGrowth = 16;

constexpr std::int64_t kMostPackedBytes = 192 << 20;  // of Base64, in all

enum class TiledLimit : std::uint8_t {
    Cells,
    Layers,
    Tilesets,
    Maps,
    Files,
    Bytes,
    PackedLayer,
    PackedLayers,
    ImageBytes
};
// What to say of a count that is past its limit, or nothing.
std::string tiled_excess(TiledLimit limit, std::int64_t count);

}  // namespace ledge
