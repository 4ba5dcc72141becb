// Adding and arranging screens and worlds, through the real UI.
#include <gmock/gmock.h>

#include "editor/core/screens/stitching.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

// Two screens. The start is entity 1, in the first, and the exit is 2, in the second.
Opened level_of_two_screens() {
    AsciiLevel::Rows rows(12, std::string(40, '.'));
    rows[10][1] = '1';
    rows[10][30] = 'X';
    rows[11] = std::string(40, '#');
    return {AsciiLevel(rows).project};
}

struct ScreensUi : testing::Test {
    Vec2 at_screen(ScreenPos at) { return ui.at_tile({at.x * 20 + 5, at.y * 12 + (at.y < 0 ? 9 : 3)}); }
    ScreenPos screen_of_thing(EntityId id) { return screen_of(ui.world().grid, *ui.world().entities.find(id)); }
    void fit() {
        ui.press("Home");
        ui.frames(40);
    }

    UiDriver ui{level_of_two_screens()};
};

TEST_F(ScreensUi, APlusButtonAddsAScreenOnEachSide) {
    for (const char* name : {"Add screen -1, 0", "Add screen 2, 0", "Add screen 0, -1", "Add screen 1, 1"}) {
        ui.click(name);
        fit();
    }
    EXPECT_EQ(ui.world().screens.size(), 6U);
    EXPECT_EQ(ui.world().bounds, (TileRect{-20, -12, 80, 36}));
    EXPECT_EQ(ui.desk().history().position(), 4U);
}

TEST_F(ScreensUi, DraggingSwapsAndAltCopies) {
    ui.press("G");
    ui.drag(at_screen({0, 0}), at_screen({1, 0}));
    EXPECT_EQ(screen_of_thing(1), (ScreenPos{1, 0}));
    EXPECT_EQ(screen_of_thing(2), (ScreenPos{0, 0}));
    ui.hold_modifiers(Alt);
    ui.drag(at_screen({0, 0}), at_screen({0, 1}));
    ui.hold_modifiers(0);
    EXPECT_EQ(ui.world().screens.size(), 3U);
    EXPECT_EQ(ui.world().entities.size(), 3U);
    EXPECT_EQ(ui.desk().history().position(), 2U);
}

TEST_F(ScreensUi, AScreenGoesToTheShelfAndIsDraggedBack) {
    ui.press("G");
    ui.click_at(at_screen({1, 0}), 1);
    ui.click("Put on the shelf");
    EXPECT_EQ(ui.world().entities.size(), 1U);
    ui.drag(ui.find("Spare screen 1"), at_screen({0, -1}));
    EXPECT_EQ(screen_of_thing(2), (ScreenPos{0, -1}));
    EXPECT_TRUE(ui.project().shelf.empty());
}

TEST_F(ScreensUi, ANamedScreenIsFoundAndTheMinimapMovesTheView) {
    ui.press("G");
    ui.double_click_at(at_screen({1, 0}));
    ui.frames(3);
    ui.type("Boss room");
    ui.press("Enter");
    ui.press("Ctrl+J");
    ui.frames(3);
    ui.type("boss");
    ui.press("Enter");
    ui.frames(40);
    EXPECT_NEAR(ui.desk().camera.centre.x, 480, 1);
    ui.click("Minimap view");
    EXPECT_NEAR(ui.desk().camera.centre.x, 320, 4);
}

TEST(MinimapUi, TakesLittleOfASmallCanvas) {
    UiDriver ui(level_of_two_screens(), {1024, 600});
    ui.move(ui.find("canvas"));
    ui.wheel(4);
    ui.frames(40);
    const Mark canvas = ui.mark_of("canvas");
    const Mark minimap = ui.mark_of("Minimap view");
    EXPECT_LT(minimap.max.x - minimap.min.x, (canvas.max.x - canvas.min.x) / 4);
}

TEST_F(ScreensUi, ProjectSettingsRecutTheWorld) {
    ui.click("Inspector");
    ui.click("Project settings…");
    ui.fill("Screen, in tiles x", "10");
    ui.fill("Tile, in pixels y", "32");
    ui.press("Enter");
    ui.click("Apply");
    EXPECT_EQ(ui.world().screens.size(), 4U);
    EXPECT_EQ(ui.world().entities.find(2)->position, (Vec2{480, 320}));
    EXPECT_EQ(ui.desk().history().position(), 1U);
}

TEST_F(ScreensUi, PlacementsComeInAsOneStep) {
    ui.desk().choose_file = [&](const FileRequest& request) {
        request.chosen({ui.scratch().write("in.csv", "id,x\n2,64\n")});
    };
    ui.menu("World", "Import placements…");
    EXPECT_EQ(ui.world().entities.find(2)->position.x, 64);
    EXPECT_EQ(ui.desk().history().position(), 1U);
}

TEST_F(ScreensUi, TheOnlyScreenAndTheOnlyWorldCanBeDeleted) {
    const Project first = ui.project();
    const auto hover_play_and_save = [&] {
        ui.move(ui.find("canvas"));
        ui.press("F5");
        ui.frames(5);
        ui.press("Escape");
        ui.desk().document().save_as(ui.scratch() / "game");
        EXPECT_EQ(load_project(ui.scratch() / "game").project.worlds.size(), ui.project().worlds.size());
        EXPECT_TRUE(ui.desk().dialogs.empty());
    };
    ui.press("G");
    for (const int x : {1, 0}) {
        ui.click_at(at_screen({x, 0}));
        ui.press("Delete");
    }
    EXPECT_TRUE(ui.world().screens.empty());
    EXPECT_TRUE(ui.has("Add screen 0, 0"));
    hover_play_and_save();
    ui.menu("World", "Delete world");
    EXPECT_EQ(ui.desk().world(), nullptr);
    hover_play_and_save();
    ui.menu("World", "Add a world");
    EXPECT_EQ(ui.world().screens.size(), 1U);
    for (int step = 0; step < 4; ++step) ui.press("Ctrl+Z");
    EXPECT_TRUE(ui.project() == first);
}

}  // namespace
}  // namespace ledge
