#include "shared/model/terrain.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "shared/model/terrain_layouts.hpp"

namespace ledge {
namespace {

// A 47-tile terrain in which a tile's id is its mask, and a world of four screens around the origin.
struct TerrainTest : testing::Test {
    static constexpr TerrainId kGround{1, 0};
    static constexpr TileId kSlope = 300;
    static constexpr TileId kVariant = 301;

    TerrainTest() {
        Tileset tileset{.terrains = {{"Ground"}}};
        for (int mask = 0; mask < 256; ++mask) {
            if (reduced_mask(mask) != mask) continue;
            tileset.terrains[0].masks[mask] = mask;
            tileset.tiles[mask].kind = TileKind::Solid;
        }
        tileset.tiles[kSlope].kind = TileKind::SlopeUp;
        project.add_tileset(tileset);
        world.add_layer(LayerType::Tiles, "Ground");
        world.cover({-20, -12, 40, 24});
    }

    void add_variant(double weight) {
        project.edit_tileset(1).terrains[0].masks[kVariant] = 0xFF;
        project.edit_tileset(1).tiles[kVariant] = {TileKind::Solid, weight};
    }
    void paint(const TileArea& area, TerrainId terrain = kGround) { paint_terrain(project, world, 1, area, terrain); }
    TileId tile(TilePos at) const { return cell_at(world.layers[0], world.grid, at).tile(); }

    Project project;
    World world;
};

TEST_F(TerrainTest, GivesEdgesAndCornersAcrossSeams) {
    paint(TileRect{-1, -1, 3, 3});
    EXPECT_EQ(tile({-1, -1}), East | SouthEast | South);
    EXPECT_EQ(tile({0, -1}), kSurfaceMask);
    EXPECT_EQ(tile({0, 0}), 0xFFU);
    erase_terrain(project, world, 1, TileRect{-1, -1, 1, 1});
    EXPECT_EQ(tile({0, 0}), 0xFFU & ~NorthWest);
    EXPECT_EQ(tile({0, -1}), East | SouthEast | South);
}

TEST_F(TerrainTest, OneShapePaintedThreeWaysOverAFourScreenCornerGivesTheSameTiles) {
    add_variant(1);
    const World blank = world;
    std::minstd_rand random(3);
    std::vector<TileRun> cells;
    for (int index = 0; index < 144; ++index) {
        if (random() % 8 != 0) cells.push_back({index % 12 - 6, index / 12 - 6});
    }
    const TileArea shape(cells);
    paint(shape);
    const World at_once = std::exchange(world, blank);

    std::shuffle(cells.begin(), cells.end(), random);
    for (const TileRun& cell : cells) paint(cell.rect());
    EXPECT_EQ(std::exchange(world, blank), at_once);

    paint(blank.bounds);
    erase_terrain(project, world, 1, TileArea(blank.bounds).without(shape));
    EXPECT_EQ(world, at_once);
}

TEST_F(TerrainTest, VariantsFollowTheirWeights) {
    add_variant(0.25);
    paint(world.bounds);
    int variants = 0;
    for (int index = 0; index < 40 * 23; ++index)
        variants += tile({index % 40 - 20, index / 40 - 11}) == kVariant ? 1 : 0;
    EXPECT_NEAR(variants, 40 * 23 / 5.0, 35);
}

TEST_F(TerrainTest, GroundRunsOnPastTheSidesAndTheBottomUntilTheWorldGrows) {
    paint(TileRect{17, 10, 3, 2});
    EXPECT_EQ(tile({19, 10}), kSurfaceMask);
    EXPECT_EQ(tile({19, 11}), 0xFFU);
    const TileRect old_bounds = world.bounds;
    world.add_screen({1, 0});
    retile_edges(project, world, old_bounds);
    EXPECT_EQ(tile({19, 10}), West | SouthWest | South);
}

TEST_F(TerrainTest, JoinsOnlyTheFullSidesOfASlope) {
    for (const std::uint32_t flips : {0U, kFlipX}) {
        set_cell(world.layers[0], world.grid, {0, 0}, Cell::of(1, kSlope, flips));
        paint(TileArea({{-1, 0}, {1, 0}}));
        EXPECT_EQ(tile({1, 0}), flips == 0 ? TileId{West} : 0);
        EXPECT_EQ(tile({-1, 0}), flips == 0 ? 0 : TileId{East});
    }
}

TEST_F(TerrainTest, AShapeWithNoTileGetsTheNearest) {
    std::erase_if(project.edit_tileset(1).terrains[0].masks,
                  [](const auto& entry) { return entry.second != 0xFF && entry.second != kSurfaceMask; });
    paint(TileRect{0, 0, 1, 3});
    EXPECT_EQ(tile({0, 0}), kSurfaceMask);
    EXPECT_EQ(tile({0, 1}), 0xFFU);
    EXPECT_EQ(tile({0, 2}), 0xFFU);
}

TEST_F(TerrainTest, TerrainsThatShareTheirEarthJoinAndKeepTheirOwnSurfaces) {
    Terrain snow = project.tilesets[0]->terrains[0];
    snow.masks.erase(kSurfaceMask);
    snow.masks[kVariant] = kSurfaceMask;
    project.edit_tileset(1).terrains.push_back(snow);
    paint(TileRect{-5, 0, 5, 3});
    paint(TileRect{0, 0, 5, 3}, {1, 1});
    EXPECT_EQ(tile({-2, 0}), kSurfaceMask);
    EXPECT_EQ(tile({0, 0}), kVariant);
    EXPECT_EQ(tile({-1, 1}), 0xFFU);
}

TEST(TerrainLayouts, EachWholeSetHasEveryShapeOnce) {
    for (const TerrainLayout& layout : terrain_layouts()) {
        if (layout.name.starts_with("Part")) continue;
        std::multiset<int> shapes;
        for (const int mask : layout.masks) {
            if (mask != TerrainLayout::kGap) shapes.insert(reduced_mask(mask, layout.corners));
        }
        EXPECT_EQ(shapes.size(), layout.corners ? 47U : 16U) << layout.name;
        EXPECT_EQ(std::set(shapes.begin(), shapes.end()).size(), shapes.size()) << layout.name;
    }
}

}  // namespace
}  // namespace ledge
