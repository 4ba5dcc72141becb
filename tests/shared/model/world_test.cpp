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

TEST(World, ChangingManyEntitiesIsLikeChangingEach) {
    World world;
    for (int index = 1; index <= 3000; ++index) {
        const int row = index / 60;
        world.put({.id = static_cast<EntityId>(index * 7919 % 3001),
                   .type = index % 3 == 0 ? "gem" : "bat",
                   .position = {index % 60 * 200.0, row * 100.0},
                   .size = {index % 97 == 0 ? 5000.0 : 16.0, 16}});
    }
    const auto wanted = [](const Entity& it) { return it.position.x > 3000 && it.id % 5 != 0; };
    const auto change = [](Entity& it) {
        it.position.x -= static_cast<double>(it.id % 3) * 330;
        return it.id % 7 != 0;
    };
    World each = world;
    world.entities.for_each([&](Entity entity) {
        if (!wanted(entity)) return;
        if (!change(entity)) return each.entities.erase(entity.id);
        each.put(entity);
    });
    const World before = world;
    world.entities.change_many(world.grid, wanted, change);
    EXPECT_TRUE(world.entities == each.entities);
    EXPECT_EQ(world.entities.size(), each.entities.size());
    EXPECT_EQ(world.entities.by_screen().find({0, 0}), before.entities.by_screen().find({0, 0}));
    const auto found_in = [](const World& it) {
        std::vector<EntityId> ids;
        const auto note = [&](const Entity& entity) { ids.push_back(entity.id); };
        it.entities.for_each_over(it.grid, {7000, 0, 20, 5000}, note);
        it.entities.for_each_like([](const Entity& sample) { return sample.type == "gem"; }, note);
        return ids;
    };
    EXPECT_EQ(found_in(world), found_in(each));
    each.entities.for_each([&](const Entity& entity) { world.entities.erase(entity.id); });
    EXPECT_TRUE(world.entities.by_screen().empty());
    EXPECT_TRUE(found_in(world).empty());
}

TEST(World, ChangingManyEntitiesCopiesOnlyWhatChanges) {
    World world;
    world.put({.id = 1, .position = {0, 0}});
    world.put({.id = 2, .position = {400, 0}});
    const EntityStore before = world.entities;
    const auto always = [](const Entity&) { return true; };
    world.entities.change_many(world.grid, [](const Entity&) { return false; }, always);
    EXPECT_TRUE(world.entities.same(before));
    world.entities.change_many({{16, 16}, {10, 12}}, always, always);
    EXPECT_EQ(world.entities.by_screen().find({2, 0}), before.by_screen().find({1, 0}));
    EXPECT_EQ(world.entities.find(2), before.find(2));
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
