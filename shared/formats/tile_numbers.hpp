// Tiles as other tools count them: row by row on a sheet, and on from one tileset into the next.
#pragma once

#include <array>

#include "shared/formats/export_job.hpp"

namespace ledge {

// Also takes the 32 bits written with a sign, and "3.0" from a script.
std::optional<std::uint32_t> parse_tile_number(std::string_view text);

// How many tiles make a row. A set of images counts as a sheet so wide that each number is the tile's own id.
int numbering_columns(const Tileset& tileset);
// None past the last tile that a tileset can have.
std::optional<TileId> tile_numbered(std::int64_t index, int columns);
constexpr std::uint32_t index_of_tile(TileId tile, int columns) {
    return sheet_row(tile) * columns + sheet_column(tile);
}

// Numbers the tiles of an export from 1. 0 is no tile, and the top three bits are the flips.
class TileNumbers {
public:
    struct Entry {
        Tileset tileset;  // with the size that its sheet has now
        std::uint32_t first;
    };
    // Takes the tilesets that have these names, in that order, and then any others that the layers use;
    // entity layers are taken to be the job's world's. A cell that no number can name gets 0, and a note.
    TileNumbers(ExportJob& job, const std::vector<const Layer*>& layers, const std::vector<std::string>& names = {});

    const std::vector<Entry>& entries() const { return entries_; }
    std::uint32_t of(Cell cell) const {
        const Range range = ranges_[cell.tileset()];
        const bool named = sheet_column(cell.tile()) < range.columns;
        return named ? (range.first + index_of_tile(cell.tile(), range.columns)) | cell.flips() : 0;
    }

private:
    struct Range {
        std::uint32_t first = 0;
        int columns = 0;
    };
    std::array<Range, kMaxTilesets + 1> ranges_;
    std::vector<Entry> entries_;
};

}  // namespace ledge
