#include <gtest/gtest.h>

#include "editor/ui/route/route_part.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

struct RouteUi : testing::Test {
    void settle() {
        ui.frames(3);
        ui.wait_until([&] { return !ui.part<RoutePart>().check().searching(); });
        ui.frames(3);
    }
    void paint(TileRect area, char letter) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) level.put({x, y}, letter);
        }
        ui.desk().edit("Paint", [&](Project& project) { project = level.project; });
        settle();
    }
    const PlaySession* session() { return ui.part<PlayPart>().session(); }

    AsciiLevel level{{"##########", "..........", "G.........", "#.........", "#.........", "#.1......X", "##########",
                      "##########", "##########", "##########", "##########", "##########"}};
    UiDriver ui{Opened{level.project}};
};

TEST_F(RouteUi, TheBadgeFollowsEditsAndUndoAndTheEditorThenSleeps) {
    settle();
    EXPECT_TRUE(ui.has("Exit reached"));
    paint({6, 1, 1, 5}, '#');
    ui.click("Exit not found");
    settle();
    EXPECT_TRUE(ui.has("Reach shading"));
    EXPECT_TRUE(ui.has("Unreached thing"));
    EXPECT_NEAR(ui.find("Gets this far").x, ui.at_tile({5, 5}).x, 8 * ui.desk().camera.zoom);
    ui.press("Ctrl+Z");
    settle();
    EXPECT_TRUE(ui.has("Exit reached"));
    EXPECT_FALSE(ui.has("Unreached thing"));
    ui.frames(120);
    ui.poll();
    EXPECT_GT(ui.shell().next_frame(), ui.desk().now + 60);
}

TEST_F(RouteUi, TheReachableAreaIsHiddenDuringPlay) {
    ui.press("F9");
    settle();
    ASSERT_TRUE(ui.has("Reach shading"));
    ui.press("F5");
    EXPECT_FALSE(ui.has("Reach shading"));
    ui.press("Escape");
    EXPECT_TRUE(ui.has("Reach shading"));
}

TEST_F(RouteUi, APitTooDeepToLeaveIsMarkedAndListed) {
    ui.press("F9");
    paint({5, 6, 2, 5}, '.');
    EXPECT_TRUE(ui.has("Exit reached"));
    EXPECT_NEAR(ui.find("Trap").y, ui.at_tile({5, 10}).y, 1);
    ui.click("Route");
    EXPECT_TRUE(ui.has("Trap, 2 tiles"));
}

TEST_F(RouteUi, TheRouteCanBeWatchedToTheExitOrTakenOver) {
    ui.click("Route");
    settle();
    ui.click("Watch the route");
    ui.frames(120);
    EXPECT_EQ(session()->state().outcome, Outcome::Exited);
    ui.press("Escape");
    ui.click("Watch the route");
    ui.frames(10);
    ui.key_down("Left");
    ui.frames(60);
    EXPECT_FALSE(session()->replaying());
    EXPECT_LT(session()->state().player.feet().x, 40);
    EXPECT_FALSE(ui.desk().history().can_undo());
}

TEST_F(RouteUi, RouteToHerePlaysToTheSpotOrSaysThatThereIsNone) {
    ui.click("Route to here");
    ui.click_at(ui.at_tile({4, 9}));
    ui.wait_until([&] { return ui.shows("No route there"); });
    ui.click_at(ui.at_tile({0, 2}));
    ui.wait_until([&] { return session() != nullptr && !session()->replaying(); });
    EXPECT_TRUE(session()->state().player.box.overlaps({0, 32, 16, 16}));
}

TEST_F(RouteUi, ALowerJumpListsWhatItLoses) {
    settle();
    ui.desk().edit("Tune", [](Project& project) { project.tuning.jump_height = 1.5; });
    settle();
    ui.click("Tuning lost 2 places");
    settle();
    EXPECT_TRUE(ui.has("Lost thing"));
    EXPECT_TRUE(ui.shows("Ledge, "));
    ui.click("That is intended");
    ui.frames(2);
    EXPECT_FALSE(ui.shows("Tuning lost"));
}

TEST_F(RouteUi, TheCheckCanBeSwitchedOffAndSurvivesLosingItsWorld) {
    ui.click("Route");
    ui.click("Check while editing");
    ui.frames(2);
    EXPECT_TRUE(ui.has("Route check off"));
    EXPECT_FALSE(ui.part<RoutePart>().check().searching());
    ui.click("Check while editing");
    ui.desk().edit("Delete world", [](Project& project) { project.worlds.clear(); });
    settle();
    ui.press("Ctrl+Z");
    settle();
    EXPECT_TRUE(ui.has("Exit reached"));
}

TEST_F(RouteUi, AnExitOutOfReachCountsAsAProblem) {
    paint({6, 1, 1, 5}, '#');
    ASSERT_TRUE(ui.has("Exit not found"));
    EXPECT_FALSE(ui.has("No problems"));
    ui.desk().show_panel("problems");
    ui.frames(3);
    EXPECT_TRUE(ui.shows("no route to the exit was found"));
    ui.press("Ctrl+Z");
    settle();
    EXPECT_FALSE(ui.shows("no route to the exit was found"));
}

}  // namespace
}  // namespace ledge
