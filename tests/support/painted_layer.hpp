// Reads a tile layer back as text, to compare with what a test expects.
#pragma once

#include "tests/support/ascii_level.hpp"

namespace ledge {

// In AsciiLevel's letters, by each tile's kind; decoration is ":".
inline AsciiLevel::Rows layer_as_text(const Project& project, const Layer& layer, TileRect area,
                                      std::size_t world = 0) {
    AsciiLevel::Rows rows(area.height);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Cell cell = cell_at(layer, project.worlds[world]->grid, area.origin() + TilePos{x, y});
            const int kind =
                cell.empty() ? 0 : static_cast<int>(project.find_tileset(cell.tileset())->kind_of(cell.tile()));
            rows[y] += kind == 0 && !cell.empty() ? ':' : AsciiLevel::kTiles[kind];
        }
    }
    return rows;
}

}  // namespace ledge
