// Checks Tiled's files against the limits before they are read. It knows less of cells, layers and files than the
// reader, which counts those again, exactly, and refuses in the same words.
#pragma once

#include <span>

#include "shared/base/files.hpp"
#include "shared/model/grid.hpp"

namespace ledge {

// Maps, tilesets, templates or worlds, in either syntax. They count together, and with the files that they name.
void survey_tiled_files(std::span<const Path> files);

// What a layer or a chunk counts as. Whole screens are stored, so a sliver of one costs more than its own cells.
std::int64_t cells_charged_for(TileRect area, const Grid& grid);
// And a map that is not infinite, for its screens.
std::int64_t cells_charged_for_map(Size size);

// Each use of a template is a copy, and so many times larger than the text that it came from.
constexpr int kTemplateGrowth = 16;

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
