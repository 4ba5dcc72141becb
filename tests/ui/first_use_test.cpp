#include <gtest/gtest.h>
#include <imgui_internal.h>

#include "editor/core/entities/type_edits.hpp"
#include "editor/core/paint/layer_edits.hpp"
#include "editor/core/samples.hpp"
#include "editor/ui/paint/paint_box.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

void open_empty_project(UiDriver& ui) {
    ui.desk().open(std::make_unique<Document>(empty_project({})));
    ui.frames(3);
}

TEST(FirstUse, HintsLeadFromTheFirstStrokeToTheFirstPlayAndStayAway) {
    UiDriver ui(empty_project({}));
    EXPECT_TRUE(ui.shows("Drag on the level to paint ground"));
    EXPECT_TRUE(ui.desk().dialogs.empty());
    ui.drag(ui.at_tile({2, 9}), ui.at_tile({17, 9}));
    EXPECT_TRUE(ui.shows("Press 1, then click"));
    ui.press("1");
    ui.click_at(ui.at_tile({3, 8}));
    EXPECT_TRUE(ui.shows("Press 2, then click"));
    ui.press("2");
    ui.click_at(ui.at_tile({16, 8}));
    EXPECT_TRUE(ui.shows("Press F5 to play"));
    const Vec2 place = ui.at_tile({3, 8});
    ui.press("F5");
    ui.press("Escape");
    ui.frames(2);
    EXPECT_TRUE(ui.shows("to find any command"));
    EXPECT_EQ(ui.at_tile({3, 8}), place);

    ui.restart();
    open_empty_project(ui);
    EXPECT_FALSE(ui.has("No more hints"));
    ui.menu("Help", "Show the first hints again");
    EXPECT_TRUE(ui.has("No more hints"));
}

TEST(FirstUse, AnEmptyProjectSaysWhatToDoNextAndShowsNoError) {
    UiDriver ui(empty_project({}));
    ui.wait_until([&] { return ui.has("No start yet") && ui.has("Next: place the start"); });
    ui.click("Next: place the start");
    ui.click("there is no start; place one from the Things panel");
    ui.click_at(ui.at_tile({3, 8}));
    ui.wait_until([&] { return ui.has("No exit yet") && ui.has("Next: place the exit"); });
    ui.click("No exit yet");
    ui.click("Place the exit", 0);
    ui.click_at(ui.at_tile({18, 1}));
    ui.wait_until([&] { return ui.has("Exit not found") && ui.has("1 problem"); });
}

TEST(FirstUse, ANewScreenIsSeenBesideTheOldOne) {
    UiDriver ui(empty_project({}));
    const auto sees = [&](TileRect tiles) {
        ui.frames(60);
        const PixelRect visible = ui.desk().camera.visible();
        return visible.united(ui.world().grid.pixels_of(tiles)) == visible;
    };
    ui.click("Add screen 1, 0");
    EXPECT_TRUE(sees({0, 0, 40, 12}));
    ui.click("Add screen 2, 0");
    EXPECT_TRUE(sees({0, 0, 60, 12}));

    ui.desk().frame(ui.world().grid.pixels_of({20, 0, 40, 12}));
    ASSERT_FALSE(sees({0, 0, 60, 12}));
    const double zoom = ui.desk().camera.zoom;
    ui.click("Add screen 3, 0");
    EXPECT_TRUE(sees({40, 0, 40, 12}));
    EXPECT_DOUBLE_EQ(ui.desk().camera.zoom, zoom);
    ui.menu("World", "Add a screen", "Add a screen below");
    EXPECT_TRUE(sees({60, 0, 20, 24}));
}

TEST(FirstUse, AFittedViewFollowsTheWindowUntilItIsMoved) {
    UiDriver ui(empty_project({}), {960, 540});
    const auto zoom_in_window = [&](Size window) {
        ui.resize(window);
        ui.frames(40);
        return ui.desk().camera.zoom;
    };
    const double small = ui.desk().camera.zoom;
    EXPECT_GT(zoom_in_window({1920, 1080}), 2 * small);
    ui.press("Ctrl+0");
    EXPECT_DOUBLE_EQ(zoom_in_window({1920, 1080}), 1);
    EXPECT_DOUBLE_EQ(zoom_in_window({1600, 900}), 1);
    ui.press("Home");
    const double fitted = zoom_in_window({1600, 900});
    EXPECT_LT(zoom_in_window({1280, 720}), fitted);
}

TEST(FirstUse, TheRouteToolHasItsOptionsInItsBar) {
    UiDriver ui(empty_project({}), {960, 540});
    ui.press("Ctrl+F9");
    EXPECT_LE(ui.mark_of("Show the reachable area").max.x, ui.mark_of("canvas").max.x);
    ui.click("Human input only");
    EXPECT_TRUE(ui.desk().actions["route.human"].checked());
}

TEST(FirstUse, AHintCoversNothingOnTheCanvas) {
    UiDriver ui(empty_project({}), {1280, 720});
    EXPECT_GE(ui.mark_of("No more hints").min.y, ui.mark_of("canvas").max.y);
    ui.click("No more hints");
    ui.frames();
    EXPECT_FALSE(ui.has("No more hints"));
}

TEST(FirstUse, AToastGoesWithItsProject) {
    UiDriver ui(empty_project({}));
    ui.desk().toast("About this project");
    ui.press("Ctrl+W");
    ui.frames(2);
    EXPECT_FALSE(ui.has("About this project"));
}

TEST(FirstUse, AToastLeavesTheProblemsInSight) {
    UiDriver ui(empty_project({}), {1280, 720});
    ui.desk().show_panel("problems");
    ui.desk().toast("Some news");
    ui.frames(3);
    EXPECT_LT(ui.mark_of("Some news").max.y, ui.mark_of("canvas").max.y);
}

TEST(FirstUse, EveryOptionOfSelectingFitsASmallWindow) {
    UiDriver ui(empty_project({}), {960, 540});
    ui.press("R");
    EXPECT_LE(ui.mark_of("Replace a tile everywhere…").max.x, ui.mark_of("canvas").max.x);
}

TEST(FirstUse, AGroupIsFoldedInItsOwnWorldOnly) {
    UiDriver ui(empty_project({}));
    ui.desk().edit_world("Group", [](World& world) {
        const LayerId inner = world.add_layer(LayerType::Tiles, "Inner").id;
        const LayerId group = world.add_layer(LayerType::Group, "Group").id;
        move_layer(world, inner, LayerPlace::Inside, group);
    });
    ui.menu("World", "Duplicate world");
    ui.click("Fold or unfold");
    EXPECT_FALSE(ui.has("Inner"));
    ui.desk().choose_world(0);
    ui.frames(2);
    EXPECT_TRUE(ui.has("Inner"));
}

TEST(FirstUse, ASheetOfLargerTilesIsSeenCutBeforeItIsAddedAndTheLevelStaysInView) {
    UiDriver ui(empty_project({}));
    const Path sheet = ui.scratch() / "sheet.png";
    write_file(sheet, encode_png(Image({128, 64})));
    ui.drop({sheet});
    ui.frames(3);
    for (const char* field : {"Tile size x", "Tile size y"}) {
        ui.fill(field, "32");
        ui.press("Enter");
    }
    ASSERT_TRUE(ui.shows("4 × 2 tiles"));
    ui.press("Enter");
    ui.frames(2);
    EXPECT_TRUE(ui.shows("the player falls through"));
    ui.press("Ctrl+1");
    ui.frames(60);
    EXPECT_EQ(ui.world().grid.tile, (Size{32, 32}));
    EXPECT_TRUE(ui.has("Add screen 1, 0"));
    EXPECT_FALSE(ui.shows("leave gaps"));
    ui.part<PaintBox>().tileset = ui.desk().project().tilesets.front()->id;
    ui.frames(2);
    EXPECT_TRUE(ui.shows("These 16 × 16 tiles leave gaps"));
}

TEST(FirstUse, EveryControlOfEveryPanelAndToolIsWithinReachOfTheMouse) {
    UiDriver ui(project_from_template(Movement::Classic), {1280, 720});
    std::set<unsigned> tried;
    for (const Action& action : ui.desk().actions.all()) {
        if (!action.id.starts_with("panel.") && !action.id.starts_with("tool.") && !action.id.starts_with("workspace."))
            continue;
        ui.desk().workspace = "level";
        ui.desk().run(action.id);
        ui.frames(30);
        for (const Mark& mark : std::vector(ui.shell().widgets().marks)) {
            if (mark.id == 0 || !mark.visible || !tried.insert(mark.id).second) continue;
            ui.move((from_imgui(mark.min) + from_imgui(mark.max)) * 0.5);
            // The status bar shifts when a check that runs on another thread ends.
            const auto in_place = [&](const Mark& now) {
                return now.id == mark.id && now.min.x == mark.min.x && now.min.y == mark.min.y;
            };
            if (std::ranges::none_of(ui.shell().widgets().marks, in_place)) continue;
            EXPECT_EQ(ImGui::GetCurrentContext()->HoveredId, mark.id) << mark.name << " after " << action.id;
        }
    }
    EXPECT_GT(tried.size(), 150U);
}

TEST(FirstUse, UndoGoesBackToTheWorldOrLayerThatWasInUse) {
    UiDriver ui(project_from_template(Movement::Classic));
    const std::string first = ui.world().name;
    ui.menu("World", "Add a world");
    ui.desk().choose_world(0);
    for (const char* row : {"Duplicate world", "Delete world"}) {
        ui.menu("World", row);
        ui.press("Ctrl+Z");
        EXPECT_EQ(ui.world().name, first) << row;
    }
    const LayerId layer = ui.desk().layer_id;
    ui.desk().edit_world(
        "Remove", [&](World& world) { std::erase_if(world.layers, [&](const Layer& it) { return it.id == layer; }); });
    ui.frames(2);
    ui.press("Ctrl+Z");
    EXPECT_EQ(ui.desk().layer_id, layer);
}

TEST(FirstUse, UndoShowsTheSetThatItBringsBack) {
    UiDriver ui(project_from_template(Movement::Classic));
    ui.press("Ctrl+2");
    ASSERT_TRUE(ui.has("run"));
    ui.click("Sets and files");
    ui.click("Delete set");
    ASSERT_FALSE(ui.has("run"));
    ui.press("Ctrl+Z");
    ui.frames(2);
    EXPECT_TRUE(ui.has("run"));
    EXPECT_FALSE(ui.shows("Undo brings"));
}

TEST(FirstUse, ADuplicatedTypeKeepsItsArt) {
    Project project;
    add_entity_type(project, {"beetle"});
    project.bindings.edit().push_back({"Beetle", "walk", "things", "beetle-walk"});
    duplicate_entity_type(project, 0);
    EXPECT_EQ(project.bindings->back(), (Binding{"beetle 2", "walk", "things", "beetle-walk"}));
}

TEST(FirstUse, TheAnimationTabsStayWhereTheyWereClicked) {
    UiDriver ui(empty_project({}));
    ui.press("Ctrl+2");
    const Vec2 tab = ui.find("Graph");
    ui.click("Graph");
    EXPECT_EQ(ui.find("Graph"), tab);
}

TEST(FirstUse, AnExportCanTakeTheNameOfItsProjectAndHasNoTypeThatTiledLacks) {
    UiDriver ui(empty_project({}));
    ui.desk().edit_world("Place", [](World& world) {
        set_cell(*world.find_layer(world.first_layer(LayerType::Tiles)->id), world.grid, {0, 0}, Cell::of(1, 1));
        world.put({.id = 1,
                   .layer = world.first_layer(LayerType::Entities)->id,
                   .type = "elevator",
                   .size = {48, 8},
                   .properties = {{"path", "64,0", PropertyType::Path}}});
    });
    ui.press("Ctrl+S");
    ui.fill("File name", (ui.scratch() / "moss").string());
    ui.click("Save");
    ui.wait_until([&] { return !ui.desk().document().folder().empty(); });
    ui.press("Ctrl+E");
    ui.click("Export…");
    ui.fill("File name", "moss");
    ui.click("Export");
    ASSERT_TRUE(ui.desk().dialogs.empty());
    ui.wait_until([&] { return ui.shows("Exported"); });
    EXPECT_TRUE(ui.shows("and \"art\" beside it"));
    EXPECT_NE(read_file(ui.scratch() / "moss.tmx").find(R"(<property name="path" value="64,0"/>)"), std::string::npos);
}

TEST(FirstUse, UndoAndRedoWorkAmongYourOwnTypes) {
    UiDriver ui(empty_project({}));
    ui.menu("World", "Your own types…");
    ui.click("New type");
    ui.press("Ctrl+Z");
    EXPECT_TRUE(ui.project().entity_types->empty());
    ui.press("Ctrl+Y");
    EXPECT_EQ(ui.project().entity_types->size(), 1U);
}

TEST(FirstUse, TheListOfLayersScrollsToTheChosenOne) {
    UiDriver ui(empty_project({}), {1280, 720});
    ui.desk().edit_world("Layers", [](World& world) {
        for (int count = 0; count < 20; ++count) world.add_layer(LayerType::Tiles, "Extra");
    });
    for (const char* key : {"PageUp", "PageDown"}) ui.press(key);
    ui.frames(3);
    const auto in_sight = [](const Mark& mark) { return mark.visible && mark.name == "Hide Ground"; };
    EXPECT_TRUE(std::any_of(ui.shell().widgets().marks.begin(), ui.shell().widgets().marks.end(), in_sight));
}

// Actions may share a key only if no more than one of them is available at a time.
TEST(FirstUse, NoTwoActionsFightOverAKey) {
    UiDriver ui(project_from_template(Movement::Classic));
    Desk& desk = ui.desk();
    const auto expect_no_fight = [&](const std::string& state) {
        std::map<std::string, std::string> owners;
        for (const Action& action : desk.actions.all()) {
            if (action.shortcut.empty() || !action.available(desk.scope())) continue;
            for (const std::string_view chord : split(action.shortcut, '|')) {
                const auto [owner, is_first] = owners.emplace(chord, action.id);
                EXPECT_TRUE(is_first) << chord << " runs " << owner->second << " and " << action.id << " in " << state;
            }
        }
    };
    for (const Tool& tool : desk.tools) {
        desk.choose_tool(tool.id);
        ui.frames();
        expect_no_fight(tool.id);
        ui.press("Ctrl+A");
        expect_no_fight(tool.id + " with a selection");
    }
    for (const Workspace& workspace : desk.workspaces) {
        desk.workspace = workspace.id;
        ui.frames(2);
        expect_no_fight(workspace.id);
    }
}

TEST(FirstUse, EscapeOverASubmenuClosesTheWholeMenu) {
    UiDriver ui(empty_project({}));
    ui.menu("View", "Interface size");
    ASSERT_TRUE(ui.has("Interface at 200%"));
    ui.press("Escape");
    ui.frames(3);
    EXPECT_FALSE(ui.has("Light theme"));
}

TEST(FirstUse, QuittingAsksAboutXmlThatCouldNotBeApplied) {
    UiDriver ui(project_from_template(Movement::Classic));
    ui.press("Ctrl+2");
    ui.click("XML");
    ui.click("XML text");
    ui.press("Ctrl+End");
    ui.type("<");
    ui.press("Ctrl+Q");
    ui.frames(2);
    ui.click("Keep it");
    EXPECT_FALSE(ui.desk().quit);
    ui.press("Ctrl+Q");
    ui.frames(2);
    ui.click("Discard it");
    EXPECT_TRUE(ui.desk().quit);
}

TEST(FirstUse, TheWelcomeScreenOffersOnlyWhatNeedsNoProject) {
    UiDriver ui;
    for (const char* menu : {"Tools menu", "Layer menu", "World menu", "Play menu"}) EXPECT_FALSE(ui.has(menu)) << menu;
    EXPECT_TRUE(ui.has("File menu"));
    for (const Action& action : ui.desk().actions.all()) {
        const std::string menu = action.menu.substr(0, action.menu.find('/'));
        if (menu == "File" || menu == "View" || menu == "Help") continue;
        EXPECT_FALSE(action.available(ui.desk().scope())) << action.id;
    }
    const std::string tool = ui.desk().tool;
    for (const char* key : {"Ctrl+F9", "Ctrl+2", "F5"}) ui.press(key);
    EXPECT_EQ(ui.desk().tool, tool);
    EXPECT_EQ(ui.desk().workspace, "level");
    EXPECT_FALSE(ui.desk().playing);
}

TEST(FirstUse, GoToScreenOutlivesTheWorldsThatItLists) {
    UiDriver ui(empty_project({}));
    ui.desk().edit_world("Name", [](World& world) { world.screens.edit({}).name = "Gate"; });
    ui.press("Ctrl+J");
    ui.frames(2);
    ASSERT_TRUE(ui.has("Gate"));
    ui.desk().edit("Reload", [](Project& project) { project.worlds.clear(); });
    ui.frames(2);
    EXPECT_FALSE(ui.has("Gate"));
}

}  // namespace
}  // namespace ledge
