#include "editor/core/paint/clip.hpp"

#include <gtest/gtest.h>

#include "editor/core/paint/terrain_watch.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/painted_layer.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

struct ClipTest : testing::Test {
    AsciiLevel level{{"s.|.......", "#-^......."}};
    Project& project = level.project;
    const TileRect piece{0, 0, 3, 2};

    static EntityId target_of(const World& world, EntityId lever) {
        return parse_id(world.entities.find(lever)->properties.at(0).children.at(0).value).value_or(0);
    }
    std::string ground(std::size_t world = 0) const {
        return layer_as_text(project, *project.worlds[world]->first_layer(LayerType::Tiles), {0, 1, 10, 1}, world)[0];
    }
};

TEST_F(ClipTest, ACopiedSwitchAndGatePointAtEachOther) {
    const std::vector<EntityId> copies = paste_clip(project, {0, 1}, copy_clip(level.world(), 0, piece), {5, 0});
    ASSERT_EQ(copies.size(), 2U);
    EXPECT_EQ(ground(), "#-^..#-^..");
    EXPECT_EQ(target_of(level.world(), copies[0]), copies[1]);
    EXPECT_EQ(target_of(level.world(), 1), 2U);
    EXPECT_EQ(level.world().entities.find(copies[1])->position, (Vec2{7 * 16, 0}));
}

TEST_F(ClipTest, ASwitchCopiedAloneKeepsItsGateOnlyInItsOwnWorld) {
    const Clip clip = copy_clip(level.world(), std::vector<EntityId>{1});
    const EntityId here = paste_clip(project, {0, 1}, clip, {1, 0}).at(0);
    EXPECT_EQ(target_of(level.world(), here), 2U);
    project.worlds.emplace_back(World{"other"});
    const EntityId there = paste_clip(project, {1, 0}, clip, {}).at(0);
    EXPECT_EQ(target_of(*project.worlds[1], there), 0U);
}

TEST_F(ClipTest, OneLayerLeavesTheEntitiesAndGoesToTheChosenLayer) {
    const LayerId other = level.world().add_layer(LayerType::Tiles, "Other").id;
    EXPECT_TRUE(paste_clip(project, {0, other}, copy_clip(level.world(), 1, piece), {1, 0}).empty());
    EXPECT_EQ(ground(), "#-^.......");
    EXPECT_EQ(layer_as_text(project, level.world().layers[2], {0, 1, 5, 1})[0], ".#-^.");
    level.world().layers[2].locked = true;
    EXPECT_NE(error_of([&] { paste_clip(project, {0, other}, copy_clip(level.world(), 1, piece), {}); }), "");
}

TEST_F(ClipTest, AnotherWorldGetsTheLayersThatItLacksAndItsOwnScale) {
    project.worlds.emplace_back(World{"other", {{32, 32}, {8, 8}}});
    const std::vector<EntityId> copies = paste_clip(project, {1, 0}, copy_clip(level.world(), 0, piece), {6, 0});
    const World& other = *project.worlds[1];
    EXPECT_EQ(ground(1), "......#-^.");
    EXPECT_EQ(other.layers.size(), 2U);
    EXPECT_EQ(other.bounds, (TileRect{0, 0, 16, 8}));
    EXPECT_EQ(other.entities.find(copies[1])->position, (Vec2{8 * 32, 0}));
    EXPECT_EQ(target_of(other, copies[0]), copies[1]);
}

TEST_F(ClipTest, AMoveKeepsIdsAndUncoversWhatItPassedOver) {
    level.put({5, 1}, 'H');
    add_loose_tile(level.world().layers[0], {}, {19, 17}, Cell::of(1, 2));
    FloatingClip floating = FloatingClip::lift(project, {0, 1}, copy_clip(level.world(), 0, piece));
    floating.shift = {4, 0};
    project = floating.landed();
    EXPECT_EQ(ground(), "....#-^...");
    floating.shift = {7, 0};
    project = floating.landed();
    EXPECT_EQ(ground(), ".....H.#-^");
    EXPECT_EQ(level.world().entities.find(2)->position, (Vec2{9 * 16, 0}));
    EXPECT_EQ(level.world().layers[0].tiles.find({0, 0})->loose,
              (std::vector<LooseTile>{{{19 + 7 * 16, 17}, Cell::of(1, 2)}}));
}

TEST_F(ClipTest, AMoveKeepsASecondStartAndACopyMakesNoThird) {
    level.put({1, 0}, '1');
    level.put({9, 0}, '1');
    FloatingClip floating = FloatingClip::lift(project, {0, 1}, copy_clip(level.world(), 0, piece));
    floating.shift = {1, 0};
    project = floating.landed();
    EXPECT_EQ(level.ids(Role::Start).size(), 2U);
    const Clip copy = copy_clip(level.world(), 0, piece);
    paste_clip(project, {0, 1}, copy, {4, 0});
    EXPECT_EQ(level.ids(Role::Start).size(), 2U);
}

TEST(ClipOnTerrain, ALedgeIsFollowedByMendingOnlyWhereItLandsOnGround) {
    Project project = project_from_template(Movement::Classic).project;
    World& world = project.worlds[0].edit();
    const LayerId layer = world.add_layer(LayerType::Tiles, "Test").id;
    const TerrainId ground{project.tilesets[0]->id, 0};
    const Cell ledge = Cell::of(ground.tileset, kit_tile(TileKind::OneWay));
    const TileRect place{5, 2, 1, 1};
    paint_terrain(project, world, layer, TileRect{3, 5, 5, 3}, ground);
    set_cell(*world.find_layer(layer), world.grid, place.origin(), ledge);
    TerrainWatch watch(project, place);
    watch.see(std::vector{ledge, Cell{}, ledge.flipped_x()});
    EXPECT_FALSE(watch.disturbed());

    const Clip clip = copy_clip(world, layer, place);
    FloatingClip floating = FloatingClip::lift(project, {0, layer}, clip);
    floating.shift = {0, 3};
    const Project landed = floating.landed();
    const Cell under = cell_at(*landed.worlds[0]->find_layer(layer), Grid{}, {5, 6});
    EXPECT_EQ(find_terrain(project, ground)->masks.at(under.tile()) & North, 0);
}

TEST_F(ClipTest, HiddenAndLockedLayersStayWhereTheyAre) {
    level.world().layers[0].locked = true;
    level.world().layers[1].visible = false;
    const World before = level.world();
    remove_clip(project, level.world(), copy_clip(before, 0, piece));
    EXPECT_EQ(level.world(), before);
}

}  // namespace
}  // namespace ledge
