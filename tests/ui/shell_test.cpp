#include <gtest/gtest.h>

#include <cmath>

#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

struct ShellUi : testing::Test {
    UiDriver ui{project_from_template(Movement::Classic)};

    // A panel that edits the current layer's name and opacity.
    void add_layer_fields() {
        Desk& desk = ui.desk();
        desk.add(Panel{"probe", "Probe", Dock::RightBottom, [&desk] {
                           if (const auto name = text_field("Probe name", desk.layer()->name)) {
                               desk.edit_world("Rename",
                                               [&](World& world) { world.find_layer(desk.layer_id)->name = *name; });
                           }
                           if (const auto value = number_field("Probe number", desk.world()->time_limit)) {
                               desk.edit_world("Limit", [&](World& world) { world.time_limit = *value; });
                           }
                       }});
        desk.show_panel("probe");
        ui.frames(2);
    }
};

TEST_F(ShellUi, TheCanvasCoversTheCentreAndOpensFittedToTheWorld) {
    const Mark canvas = ui.mark_of("canvas");
    EXPECT_TRUE(canvas.min.x < 800 && canvas.max.x > 800 && canvas.min.y < 450 && canvas.max.y > 450);
    const PixelRect visible = ui.desk().camera.visible();
    EXPECT_EQ(visible.united(ui.world().grid.pixels_of(ui.world().bounds)), visible);
}

TEST_F(ShellUi, TheWheelZoomsAtTheCursorAndSpaceDragPansWithoutPainting) {
    const Vec2 place = ui.at_tile({5, 5});
    const double zoom = ui.desk().camera.zoom;
    ui.move(place);
    ui.wheel(2);
    EXPECT_GT(ui.desk().camera.zoom, zoom * 1.5);
    EXPECT_NEAR(ui.at_tile({5, 5}).x, place.x, 0.01);

    ui.key_down("Space");
    ui.drag(place, place + Vec2{100, 40});
    ui.key_up("Space");
    EXPECT_NEAR(ui.at_tile({5, 5}).x, place.x + 100, 0.01);
    EXPECT_FALSE(ui.desk().history().can_undo());

    ui.press("Home");
    ui.frames(40);
    EXPECT_DOUBLE_EQ(ui.desk().camera.zoom, zoom);
}

TEST_F(ShellUi, AToolGetsEverySampleAndAClickShorterThanAFrame) {
    std::vector<Vec2> samples;
    int releases = 0;
    ui.desk().add(Tool{.id = "probe", .label = "Probe", .use = [&](Canvas& canvas) {
                           if (canvas.left.held) samples.insert(samples.end(), canvas.path.begin(), canvas.path.end());
                           releases += canvas.left.released ? 1 : 0;
                       }});
    ui.desk().choose_tool("probe");
    ui.move(ui.at_tile({3, 3}));
    ui.shell().push({InputEvent::Type::MouseDown});
    for (int x = 4; x < 9; ++x) ui.shell().push({InputEvent::Type::MouseMove, 0, 0, ui.at_tile({x, 3})});
    ui.send({InputEvent::Type::MouseUp});
    EXPECT_EQ(samples.size(), 6U);
    EXPECT_EQ(releases, 1);
}

TEST_F(ShellUi, ATypedValueLandsAsOneStepBeforeAClickOrAShortcutActs) {
    add_layer_fields();
    const std::string tool = ui.desk().tool;
    ui.fill("Probe name", "e ## %s");
    ui.press("E");
    EXPECT_EQ(ui.desk().tool, tool);
    ui.fill("Probe number", "1,5");
    EXPECT_EQ(ui.desk().layer()->name, "e ## %s");
    ui.press("Ctrl+G");
    EXPECT_EQ(ui.world().time_limit, 1.5);
    EXPECT_EQ(ui.desk().history().position(), 2U);

    ui.fill("Probe number", "7");
    ui.press("Escape");
    EXPECT_EQ(ui.world().time_limit, 1.5);
    ui.fill("Probe name", "tabbed");
    ui.press("Tab");
    EXPECT_EQ(ui.desk().layer()->name, "tabbed");
}

TEST_F(ShellUi, UndoBringsThePlaceThatItChangedIntoView) {
    ui.desk().edit_world("Far", [](World& world) { world.add_screen({40, 0}); });
    ui.press("Ctrl+Z");
    ui.frames(60);
    EXPECT_TRUE(ui.desk().camera.visible().contains({40 * 320 + 160, 96}));
    ui.click("History");
    ui.click("Far");
    EXPECT_TRUE(ui.world().screens.contains({40, 0}));
}

TEST_F(ShellUi, ThePaletteRunsACommandByName) {
    ui.press("Ctrl+Shift+P");
    ui.frames(2);
    ui.type("light th");
    ui.press("Enter");
    EXPECT_TRUE(ui.desk().actions["view.light"].checked());
    EXPECT_TRUE(ui.desk().dialogs.empty());
}

TEST_F(ShellUi, AReboundKeyAndTheScaleAreRememberedAfterARestart) {
    ui.press("F1");
    ui.fill("Find a shortcut", "light");
    ui.click("Light theme");
    ui.press("Ctrl+G");
    ui.click("Close");
    ui.menu("View", "Interface size", "Interface at 125%");
    ui.restart();
    EXPECT_EQ(ui.desk().actions.for_chord("Ctrl+G", Scope::Level)->id, "view.light");
    EXPECT_EQ(ui.desk().actions.shortcut_of(ui.desk().actions["view.grid"]), "");
    EXPECT_EQ(theme().scale, 1.25F);
}

TEST_F(ShellUi, AFailedEditShowsItsCauseAndChangesNothing) {
    EXPECT_FALSE(ui.desk().edit_world("Grow", [](World& world) { world.cover({0, 0, 1'000'000, 1'000'000}); }));
    ui.frames(2);
    EXPECT_TRUE(ui.shows("at most"));
    ui.press("Escape");
    EXPECT_TRUE(ui.desk().dialogs.empty());
    EXPECT_FALSE(ui.desk().history().can_undo());
}

TEST_F(ShellUi, AnIdleEditorAsksForNoFrames) {
    ui.wait_until([&] { return std::isinf(ui.shell().next_frame()); });
    ui.shell().poll(ui.desk().now + 1);
    EXPECT_TRUE(std::isinf(ui.shell().next_frame()));
}

}  // namespace
}  // namespace ledge
