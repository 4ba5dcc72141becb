// The common ways in which artists arrange a terrain's tiles on a sheet.
#pragma once

#include "shared/model/tileset.hpp"

namespace ledge {

struct TerrainLayout {
    static constexpr int kGap = -1;

    std::string name;
    bool corners = false;  // whether it has tiles for inner corners
    int columns = 0;
    std::vector<int> masks;  // row by row; kGap where the layout has no tile

    Size size() const { return {columns, static_cast<int>(masks.size()) / columns}; }
};

// Whole sets of 16 and 47, then the parts that make up a set that is scattered over its sheet.
const std::vector<TerrainLayout>& terrain_layouts();

// The tiles and masks of a layout with its top left at `corner`, without those that fall off the sheet.
std::map<TileId, std::uint8_t> lay_out(const Tileset& sheet, const TerrainLayout& layout, TileId corner);

// The mask with every corner that its sides allow: what a tile of a 16-tile set shows.
std::uint8_t with_corners(std::uint8_t mask);

}  // namespace ledge
