#include "shared/model/world.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

TEST(World, ARowCrossesSeamsAndABlankScreenIsDropped) {
    World world;
    Layer& layer = world.add_layer(LayerType::Tiles, "ground");
    const std::vector<Cell> row(30, Cell::of(1, 5));
    write_row(layer, world.grid, {-5, -1}, row);
    EXPECT_EQ(layer.tiles.size(), 3U);
    std::vector<Cell> read(30);
    read_row(layer, world.grid, {-5, -1}, read);
    EXPECT_EQ(read, row);
    write_row(layer, world.grid, {-5, -1}, std::vector<Cell>(5));
    EXPECT_EQ(layer.tiles.size(), 2U);
}

TEST(World, CoverKeepsTheExactSizeAndRefusesTooMuch) {
    World world;
    world.cover({0, 0, 20, 15});
    EXPECT_EQ(world.bounds, (TileRect{0, 0, 20, 15}));
    EXPECT_EQ(world.screens.size(), 2U);
    EXPECT_NE(error_of([&] { world.cover({0, 0, 1'000'000, 1'000'000}); }), "");
    EXPECT_EQ(world.screens.size(), 2U);
}

TEST(World, EntitiesAreFoundByIdAndByAnyPlaceThatTheyCover) {
    World world;
    world.put({.id = 1, .position = {0, 0}, .size = {5000, 16}});
    world.put({.id = 2, .position = {10, 10}, .size = {16, 16}});
    const World before = world;
    world.put({.id = 2, .position = {4010, 0}, .size = {16, 16}});

    std::vector<EntityId> found;
    world.entities.for_each_over(world.grid, {4000, 0, 20, 20}, [&](const Entity& it) { found.push_back(it.id); });
    EXPECT_EQ(found, (std::vector<EntityId>{2, 1}));
    EXPECT_EQ(world.entities.size(), 2U);
    EXPECT_EQ(before.entities.find(2)->position.x, 10);
}

TEST(Cell, FourQuarterTurnsComeBackAndTwoAreBothFlips) {
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const Cell cell = Cell::of(3, 9, flips << 29);
        const Cell half = cell.rotated_clockwise().rotated_clockwise();
        EXPECT_EQ(half, cell.flipped_x().flipped_y());
        EXPECT_EQ(half.rotated_clockwise().rotated_clockwise(), cell);
    }
    EXPECT_EQ(Cell::of(1, 0).rotated_clockwise().flips(), kFlipDiagonal | kFlipX);
}

}  // namespace
}  // namespace ledge
