// What one square of a tile layer holds.
#pragma once

#include <cstdint>

namespace ledge {

// From 1 to kMaxTilesets. It stays with a tileset for life.
using TilesetId = int;
constexpr int kMaxTilesets = 255;

// In a sheet, a tile's column and row, so that the sheet can grow. In a set of images, a number that never changes.
using TileId = std::uint32_t;
constexpr int kMaxSheetColumns = 1 << 10;
constexpr int kMaxSheetRows = 1 << 11;
constexpr TileId kMaxTileId = kMaxSheetColumns * kMaxSheetRows - 1;

constexpr TileId sheet_tile(int column, int row) {
    return row * kMaxSheetColumns + column;
}
constexpr int sheet_column(TileId tile) {
    return static_cast<int>(tile % kMaxSheetColumns);
}
constexpr int sheet_row(TileId tile) {
    return static_cast<int>(tile / kMaxSheetColumns);
}

// The same bits as Tiled's. The diagonal flip swaps the axes, and is applied first.
constexpr std::uint32_t kFlipX = 0x80000000;
constexpr std::uint32_t kFlipY = 0x40000000;
constexpr std::uint32_t kFlipDiagonal = 0x20000000;
constexpr std::uint32_t kFlips = kFlipX | kFlipY | kFlipDiagonal;

struct Cell {
    std::uint32_t bits = 0;  // 3 flips, 8 of tileset, 21 of tile; 0 is empty

    static constexpr Cell of(TilesetId tileset, TileId tile, std::uint32_t flips = 0) {
        return {flips | static_cast<std::uint32_t>(tileset) << 21 | tile};
    }
    constexpr bool empty() const { return bits == 0; }
    constexpr TilesetId tileset() const { return static_cast<TilesetId>(bits >> 21 & kMaxTilesets); }
    constexpr TileId tile() const { return bits & kMaxTileId; }
    constexpr std::uint32_t flips() const { return bits & kFlips; }
    constexpr Cell unflipped() const { return {bits & ~kFlips}; }

    // These turn the picture as it now shows.
    constexpr Cell flipped_x() const { return empty() ? *this : Cell{bits ^ kFlipX}; }
    constexpr Cell flipped_y() const { return empty() ? *this : Cell{bits ^ kFlipY}; }
    constexpr Cell rotated_clockwise() const {
        if (empty()) return *this;
        return {unflipped().bits | (~bits & kFlipDiagonal) | (bits & kFlipY ? 0 : kFlipX) |
                (bits & kFlipX ? kFlipY : 0)};
    }

    bool operator==(const Cell&) const = default;
};

}  // namespace ledge
