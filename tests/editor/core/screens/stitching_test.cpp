#include <gmock/gmock.h>

#include "editor/core/entities/fields.hpp"
#include "editor/core/screens/regrid.hpp"
#include "editor/core/screens/shelf.hpp"
#include "editor/core/screens/world_edits.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/model/terrain.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;

// Screens of 2 by 2 tiles.
AsciiLevel small_screens(const AsciiLevel::Rows& rows) {
    AsciiLevel level(rows);
    set_screen_size(level.project, {2, 2});
    return level;
}

// As ASCII art again, with a space where there is no screen.
AsciiLevel::Rows rows_of_level(AsciiLevel& level) {
    const World& world = level.world();
    const TileRect all = world.bounds;
    AsciiLevel::Rows rows(all.height, std::string(all.width, ' '));
    for (TilePos at = all.origin(); at.y < all.bottom(); ++at.y) {
        for (at.x = all.x; at.x < all.right(); ++at.x) {
            const char letter = AsciiLevel::kTiles[cell_at(world.layers[0], world.grid, at).tile()];
            if (world.screens.contains(world.grid.screen_at(at))) rows[at.y - all.y][at.x - all.x] = letter;
        }
    }
    world.entities.for_each([&](const Entity& entity) {
        const TilePos at = world.grid.tile_under(middle_of(entity)) - all.origin();
        rows.at(at.y).at(at.x) = AsciiLevel::kThings[static_cast<int>(role_of(level.project, entity))];
    });
    return rows;
}

TEST(Stitching, MovingOntoOthersSwapsThem) {
    AsciiLevel level = small_screens({"1.G.X.", "##--^^"});
    level.world().screens.edit({0, 0}).name = "Hall";
    level.world().layers[0].locked = true;
    move_screens(level.project, level.world(), {{0, 0}, {1, 0}}, {1, 0});
    EXPECT_THAT(rows_of_level(level), ElementsAre("X.1.G.", "^^##--"));
    EXPECT_EQ(screen_title(level.world(), {1, 0}), "Hall");
    move_screens(level.project, level.world(), {{0, 0}}, {1, -1});
    EXPECT_THAT(rows_of_level(level), ElementsAre("X.  ", "^^  ", "1.G.", "##--"));
}

TEST(Stitching, AnEntityGoesWithTheScreenUnderItsMiddle) {
    AsciiLevel level = small_screens({"..", "G.", "..", "##"});
    level.edit(1, [](Entity& it) { std::tie(it.pivot, it.position) = std::pair(Vec2{0, 1}, Vec2{0, 32}); });
    move_screens(level.project, level.world(), {{0, 0}}, {1, 1});
    EXPECT_THAT(rows_of_level(level), ElementsAre("....", "##G."));
}

TEST(Stitching, MirroringTakesTilesEntitiesAndNames) {
    AsciiLevel level = small_screens({"1..G.", "#/-^H"});
    level.world().screens.edit({0, 0}).name = "Hall";
    const World first = level.world();
    mirror_screens(level.project, level.world(), {{0, 0}, {1, 0}}, Flip::LeftRight);
    EXPECT_THAT(rows_of_level(level), ElementsAre("G..1.", "^-/#H"));
    EXPECT_EQ(cell_at(level.world().layers[0], level.world().grid, {2, 1}).flips(), kFlipX);
    EXPECT_EQ(screen_title(level.world(), {1, 0}), "Hall");
    mirror_screens(level.project, level.world(), {{0, 0}, {1, 0}}, Flip::LeftRight);
    EXPECT_TRUE(level.world() == first);
}

TEST(Stitching, AColumnStretchesPathsAndKeepsLinks) {
    AsciiLevel level = small_screens({"s=.|", "####"});
    level.edit(2, [](Entity& it) { it.properties = {{"path", "0,16 16,0", PropertyType::Path}}; });
    const World first = level.world();
    insert_screen_line(level.project, level.world(), ScreenLine::Column, 1);
    EXPECT_THAT(rows_of_level(level), ElementsAre("s=...|", "##..##"));
    EXPECT_EQ(property_value(level.world().entities.find(2)->properties, "path"), "0,16 48,0");
    EXPECT_THAT(links_of(*level.world().entities.find(1)), ElementsAre(2, 3));
    remove_screen_line(level.project, level.world(), ScreenLine::Column, 1);
    EXPECT_TRUE(level.world() == first);
}

TEST(Stitching, ARemovedRowTakesTheEntitiesWhoseMiddlesAreInIt) {
    AsciiLevel level = small_screens({"..", "G.", "GG", "..", "X.", "--"});
    level.edit(2, [](Entity& it) { it.position.y -= 9; });
    level.edit(3, [](Entity& it) { it.position.y -= 8; });
    remove_screen_line(level.project, level.world(), ScreenLine::Row, 1);
    EXPECT_THAT(rows_of_level(level), ElementsAre("..", "G.", "X.", "--"));
    EXPECT_THAT(level.ids(Role::Gem), ElementsAre(1, 2));
}

TEST(Stitching, AScreenBesideALevelOfOddHeightKeepsThatHeight) {
    AsciiLevel level = small_screens({"..", "..", "##"});
    add_screen(level.project, level.world(), {1, 1});
    EXPECT_THAT(rows_of_level(level), ElementsAre("..  ", "..  ", "##.."));
}

TEST(Stitching, ACopiedRoomHasItsOwnLinksAndNoSecondStart) {
    AsciiLevel level = small_screens({"s|", "1#"});
    duplicate_screens(level.project, 0, {{0, 0}}, room_beside(level.world(), {{0, 0}}));
    EXPECT_THAT(rows_of_level(level), ElementsAre("s|s|", "1#.#"));
    EXPECT_THAT(links_of(*level.world().entities.find(level.ids(Role::Switch).back())),
                ElementsAre(level.ids(Role::Gate).back()));
}

TEST(Stitching, TheShelfGivesBackWhatItTook) {
    AsciiLevel level = small_screens({"s..|", "##--"});
    level.world().screens.edit({0, 0}).name = "Hall";
    level.world().layers[0].locked = true;
    const Project first = level.project;
    shelve_screens(level.project, 0, {{0, 0}}, false);
    EXPECT_THAT(rows_of_level(level), ElementsAre(".|", "--"));
    unshelve_screen(level.project, 0, 0, {0, 0}, false);
    EXPECT_TRUE(level.project == first);

    shelve_screens(level.project, 0, {{0, 0}}, false);
    unshelve_screen(level.project, 0, 0, {1, 0}, false);
    EXPECT_THAT(rows_of_level(level), ElementsAre("s.", "##"));
    EXPECT_EQ(level.project.shelf.size(), 1U);
}

TEST(Stitching, TerrainFitsAlongEverySeamThatChanged) {
    Project project = project_from_template(Movement::Classic).project;
    World& world = project.worlds[0].edit();
    const LayerId layer = world.add_layer(LayerType::Tiles, "Test").id;
    const TerrainId ground{project.tilesets[0]->id, 0};
    paint_terrain(project, world, layer, TileRect{10, 4, 20, 8}, ground);
    const auto expect_fitted = [&](const char* after) {
        const World& now = *project.worlds[0];
        World refitted = now;
        retile(project, refitted, layer, now.bounds);
        const auto mask = [&](const World& it, TilePos at) {
            const Cell cell = cell_at(*it.find_layer(layer), it.grid, at);
            return cell.empty() ? -1 : find_terrain(project, ground)->masks.at(cell.tile());
        };
        for (TilePos at = now.bounds.origin(); at.y < now.bounds.bottom(); ++at.y) {
            for (at.x = now.bounds.x; at.x < now.bounds.right(); ++at.x) {
                ASSERT_EQ(mask(now, at), mask(refitted, at)) << after << " at " << at.x << ", " << at.y;
            }
        }
    };
    insert_screen_line(project, world, ScreenLine::Column, 1);
    expect_fitted("inserting");
    move_screens(project, world, {{2, 0}}, {-1, 0});
    expect_fitted("swapping");
    duplicate_screens(project, 0, {{0, 0}}, {0, 3});
    expect_fitted("duplicating");
    remove_screens(project, project.worlds[0].edit(), {{0, 0}});
    expect_fitted("removing");
}

TEST(Regrid, AnyScreenSizeLosesNothing) {
    Project project = project_from_template(Movement::Classic).project;
    add_loose_tile(project.worlds[0].edit().layers.back(), project.grid, {333, 77}, Cell::of(1, 1));
    const Project first = project;
    for (const Size size : {Size{7, 5}, Size{1, 1}, Size{256, 256}, first.grid.screen}) set_screen_size(project, size);
    EXPECT_TRUE(project.worlds[0]->layers == first.worlds[0]->layers);
    EXPECT_TRUE(project.worlds[0]->entities == first.worlds[0]->entities);
    EXPECT_EQ(project.worlds[0]->bounds, first.worlds[0]->bounds);
}

TEST(Regrid, EntitiesKeepTheirCellsWhenTheCellsChangeSize) {
    AsciiLevel level({"..G"});
    level.edit(1, [](Entity& gem) { gem.properties = {{"way", "16,0 32,-16", PropertyType::Path}}; });
    set_tile_size(level.world(), {18, 20});
    const Entity& gem = *level.world().entities.find(1);
    EXPECT_EQ(gem.box(), (PixelRect{36, 0, 18, 20}));
    EXPECT_EQ(gem.properties[0].value, "18,0 36,-20");
}

TEST(Regrid, ASpareScreenKeepsTheEntitiesOutsideItsBounds) {
    AsciiLevel level({"..", "##"}, Movement::Classic, {16, 16}, {0, 10});
    level.put({0, 1}, 'G');
    shelve_screens(level.project, 0, {{0, 0}}, true);
    set_screen_size(level.project, {2, 2});
    ASSERT_EQ(level.project.shelf.size(), 2U);
    EXPECT_EQ(level.project.shelf[0]->entities.size(), 1U);
}

TEST(Regrid, NamesMeetAndSpareScreensSplit) {
    AsciiLevel level = small_screens({"G...", "####"});
    level.world().screens.edit({0, 0}) = {"Hall", {{"music", "a"}}};
    level.world().screens.edit({1, 0}) = {"Yard", {{"music", "b"}}};
    set_screen_size(level.project, {4, 2});
    EXPECT_EQ(*level.world().screens.find({}), (Screen{"Hall + Yard", {{"music", "a"}, {"music 2", "b"}}}));
    shelve_screens(level.project, 0, {{0, 0}}, true);
    set_screen_size(level.project, {2, 2});
    ASSERT_EQ(level.project.shelf.size(), 2U);
    EXPECT_EQ(level.project.shelf[0]->entities.size(), 1U);
}

TEST(Worlds, ExitsFollowARename) {
    AsciiLevel level({"1X"});
    add_world(level.project, nullptr);
    level.set(Role::Exit, "world", "WORLD");
    rename_world(level.project, 1, "Caves");
    EXPECT_EQ(field_value(level.project, *level.world().entities.find(2), "world"), "Caves");
    EXPECT_THAT(error_of([&] { rename_world(level.project, 0, "caves"); }), testing::HasSubstr("already"));
    duplicate_world(level.project, 1);
    move_world(level.project, 2, 0);
    EXPECT_EQ(level.project.worlds[0]->name, "Caves 2");
}

}  // namespace
}  // namespace ledge
