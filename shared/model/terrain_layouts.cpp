#include "shared/model/terrain_layouts.hpp"

#include <array>

#include "shared/model/terrain.hpp"

namespace ledge {
namespace {

// How a column or a row of a layout joins its neighbours: not at all, the next, both, or the one before.
enum class Joins : std::uint8_t { Lone, First, Middle, Last };

TerrainLayout crossed_layout(std::string name, const std::vector<Joins>& columns, const std::vector<Joins>& rows) {
    const auto sides = [](Joins joins, int before, int after) {
        return std::array{0, after, before | after, before}[static_cast<std::size_t>(joins)];
    };
    TerrainLayout layout{std::move(name), false, static_cast<int>(columns.size())};
    for (const Joins row : rows) {
        for (const Joins column : columns) {
            layout.masks.push_back(with_corners(sides(row, North, South) | sides(column, West, East)));
        }
    }
    return layout;
}

// A tile's number is the sum of 1, 2, 4 and 8 for the sides that it joins.
TerrainLayout numbered_layout(std::string name, std::array<Neighbour, 4> sides) {
    TerrainLayout layout{std::move(name), false, 4};
    for (int number = 0; number < 16; ++number) {
        std::uint8_t mask = 0;
        for (int bit = 0; bit < 4; ++bit) mask |= (number >> bit & 1) * sides[bit];
        layout.masks.push_back(with_corners(mask));
    }
    return layout;
}

// The block is at the top right, but the lone tile is over the pillar and not under it.
TerrainLayout lone_tile_first_layout(TerrainLayout layout) {
    layout.name = "16: lone tile, then block";
    for (std::size_t row = 3; row > 0; --row) std::swap(layout.masks[row * 4], layout.masks[row * 4 - 4]);
    return layout;
}

TerrainLayout ascending_layout() {
    TerrainLayout layout{"47: in order of their masks", true, 8};
    for (int mask = 0; mask < 256; ++mask) {
        if (reduced_mask(mask) == mask) layout.masks.push_back(mask);
    }
    layout.masks.push_back(TerrainLayout::kGap);
    return layout;
}

std::vector<TerrainLayout> make_terrain_layouts() {
    using enum Joins;
    const std::vector<Joins> block{First, Middle, Last};
    const std::vector<Joins> block_first{First, Middle, Last, Lone};
    const std::vector<Joins> lone_first{Lone, First, Middle, Last};
    // clang-format off
    return {
        crossed_layout("16: block at top left", block_first, block_first),
        crossed_layout("16: block at top right", lone_first, block_first),
        crossed_layout("16: block at bottom left", block_first, lone_first),
        crossed_layout("16: block at bottom right", lone_first, lone_first),
        lone_tile_first_layout(crossed_layout("", lone_first, block_first)),
        numbered_layout("16: numbered N, E, S, W", {North, East, South, West}),
        numbered_layout("16: numbered N, W, E, S", {North, West, East, South}),
        {"47: Godot, 12 by 4", true, 12, {
            16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
            17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
             1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
             0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {"47: Tilesetter, 11 by 5", true, 11, {
            28, 124, 112, 16, 20, 116,  92,  80,  84, 221,  -1,
            31, 255, 241, 17, 23, 247, 223, 209, 215, 119,  -1,
             7, 199, 193,  1, 29, 253, 127, 113, 125,  93, 117,
             4,  68,  64,  0,  5,  71, 197,  65,  69,  87, 213,
            -1,  -1,  -1, -1, 21,  95, 245,  81,  85,  -1,  -1}},
        {"47: Wang blob, 7 by 7", true, 7, {
             0,   4,  92, 124, 116,  80,  -1,
            16,  20,  87, 223, 241,  21,  64,
            29, 117,  85,  71, 221, 125, 112,
            31, 253, 113,  28, 127, 247, 209,
            23, 199, 213,  95, 255, 245,  81,
             5,  84,  93, 119, 215, 193,  17,
            -1,   1,   7, 197,  69,  68,  65}},
        ascending_layout(),
        crossed_layout("Part: block, 3 by 3", block, block),
        crossed_layout("Part: thin and top rows", lone_first, {Lone, First}),
        crossed_layout("Part: middle and bottom rows", lone_first, {Middle, Last}),
        {"Part: inner corners", true, 2, {
            247, 223,
            253, 127}},
    };
    // clang-format on
}

}  // namespace

const std::vector<TerrainLayout>& terrain_layouts() {
    static const std::vector<TerrainLayout> layouts = make_terrain_layouts();
    return layouts;
}

std::map<TileId, std::uint8_t> lay_out(const Tileset& sheet, const TerrainLayout& layout, TileId corner) {
    std::map<TileId, std::uint8_t> masks;
    for (int index = 0; index < std::ssize(layout.masks); ++index) {
        const int column = sheet_column(corner) + index % layout.columns;
        const int row = sheet_row(corner) + index / layout.columns;
        if (layout.masks[index] == TerrainLayout::kGap || column >= sheet.columns() || row >= sheet.rows()) continue;
        masks[sheet_tile(column, row)] = static_cast<std::uint8_t>(layout.masks[index]);
    }
    return masks;
}

std::uint8_t with_corners(std::uint8_t mask) {
    return reduced_mask(static_cast<std::uint8_t>(mask | ~kAllSides));
}

}  // namespace ledge
