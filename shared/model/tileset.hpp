// A sheet or a set of images cut into tiles, with what each tile does and the terrains made of them.
#pragma once

#include <map>

#include "shared/base/image.hpp"
#include "shared/model/cell.hpp"
#include "shared/model/property.hpp"

namespace ledge {

// What a tile does in the game. "Up" slopes rise to the right; a half slope rises half a tile, in its low or high half.
enum class TileKind : std::uint8_t {
    Decoration,
    Solid,
    OneWay,
    Spikes,
    Ladder,
    SlopeUp,
    SlopeDown,
    SlopeUpLow,
    SlopeUpHigh,
    SlopeDownHigh,
    SlopeDownLow,
    Breakable,
    Crumbling,
};
constexpr int kTileKindCount = 13;
// "decoration", "solid", "one-way", "slope-up-low"...
std::string_view name_of(TileKind kind);
std::optional<TileKind> tile_kind_named(std::string_view name);

struct TileFrame {
    TileId tile = 0;
    int duration = 100;  // milliseconds

    bool operator==(const TileFrame&) const = default;
};

struct Tile {
    TileKind kind = TileKind::Decoration;
    double weight = 1;  // how often it is chosen among random tiles or a terrain's variants
    std::vector<TileFrame> animation;
    std::string image;  // in a set of images: the asset,
    Size image_size;    // its size,
    PixelRect region;   // and the part of it that is the tile
    Properties properties;
    Properties foreign;  // what an import does not use, for the exporter of the same format

    bool operator==(const Tile&) const = default;
};

// Bits of a terrain tile's mask: the neighbours that are the same terrain. A corner counts only with both its sides.
enum Neighbour : std::uint8_t {
    North = 1,
    NorthEast = 2,
    East = 4,
    SouthEast = 8,
    South = 16,
    SouthWest = 32,
    West = 64,
    NorthWest = 128,
};

// Tiles that join up. Nothing else is stored: a cell belongs to the terrain that lists its tile.
struct Terrain {
    std::string name;
    bool corners = true;                   // a 47-tile set; a 16-tile set looks only at the sides
    std::map<TileId, std::uint8_t> masks;  // tiles with the same mask are variants

    bool operator==(const Terrain&) const = default;
};

struct Tileset {
    TilesetId id = 1;
    std::string name;
    Size tile_size{16, 16};
    std::string image;  // the sheet's asset; empty for a set of images
    Size image_size;    // as last seen, so that a missing sheet loses nothing
    int margin = 0;
    int spacing = 0;
    std::optional<Colour> colour_key;
    PixelPos offset;               // added to where tiles are drawn, which is from a cell's bottom left
    std::map<TileId, Tile> tiles;  // a sheet lists only the tiles that differ from Tile{}
    std::vector<Terrain> terrains;
    Properties properties;
    Properties foreign;

    bool is_sheet() const { return !image.empty(); }
    int columns() const;
    int rows() const;
    const Tile* find(TileId tile) const;
    TileKind kind_of(TileId tile) const;
    // The asset that holds a tile, and where in it. Both are empty for a tile that a set of images lacks.
    const std::string& image_of(TileId tile) const;
    PixelRect region_of(TileId tile) const;
    // Every tile, in palette order.
    std::vector<TileId> tile_ids() const;

    bool operator==(const Tileset&) const = default;
};

}  // namespace ledge
