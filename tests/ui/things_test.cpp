// Placing, selecting and inspecting entities, through the real UI.
#include <gmock/gmock.h>

#include "editor/core/entities/fields.hpp"
#include "editor/ui/problems/problems_part.hpp"
#include "editor/ui/shell/level_workspace.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;

// Two screens. Ids: 1 start, 2 and 3 gems, 4 switch, 5 elevator, 6 gate, 7 exit.
Opened level_with_things() {
    AsciiLevel::Rows rows(12, std::string(40, '.'));
    rows[10] = ".1...G..G...s...=.........|.........X...";
    rows[11] = std::string(40, '#');
    AsciiLevel level(rows);
    level.edit(4, [](Entity& it) { it.properties.clear(); });
    return {level.project};
}

struct ThingsUi : testing::Test {
    const Entity& entity(EntityId id) { return *ui.world().entities.find(id); }
    const std::vector<EntityId>& selected() { return ui.desk().selection.entities; }
    void select_at(TilePos tile) {
        ui.press("V");
        ui.click_at(ui.at_tile(tile));
    }
    void drag_tiles(TilePos from, TilePos to) { ui.drag(ui.at_tile(from), ui.at_tile(to)); }
    std::size_t steps() { return ui.desk().history().position(); }

    UiDriver ui{level_with_things()};
};

TEST_F(ThingsUi, AClickPlacesAndADragPlacesARow) {
    ui.click("Things", 0);
    ui.click("start");
    ui.click_at(ui.at_tile({3, 4}));
    EXPECT_EQ(entity(1).position, (Vec2{48, 64}));
    ui.click("gem");
    drag_tiles({18, 4}, {22, 4});
    EXPECT_EQ(ui.world().entities.size(), 12U);
    EXPECT_EQ(steps(), 2U);
    ui.click_at(ui.at_tile({20, 4}));
    EXPECT_EQ(ui.world().entities.size(), 12U);
}

TEST_F(ThingsUi, SeveralMoveAsOneStepOnOrOffTheGrid) {
    ui.press("V");
    drag_tiles({4, 8}, {9, 11});
    EXPECT_THAT(selected(), ElementsAre(2, 3));
    drag_tiles({5, 10}, {25, 5});
    EXPECT_EQ(entity(3).position, (Vec2{28 * 16, 80}));
    EXPECT_EQ(steps(), 1U);
    ui.press("Shift+Left");
    ui.press("Up");
    EXPECT_EQ(entity(2).position, (Vec2{25 * 16 - 1, 64}));
    ui.press("Ctrl+D");
    EXPECT_EQ(ui.world().entities.size(), 9U);
    ui.press("Delete");
    EXPECT_EQ(ui.world().entities.size(), 7U);
}

TEST_F(ThingsUi, EscapeDropsADrag) {
    ui.press("V");
    ui.move(ui.at_tile({5, 10}));
    ui.mouse_down();
    ui.move(ui.at_tile({5, 3}));
    EXPECT_EQ(entity(2).position.y, 48);
    ui.press("Escape");
    ui.mouse_up();
    EXPECT_EQ(entity(2).position.y, 160);
    EXPECT_EQ(steps(), 0U);
}

TEST_F(ThingsUi, HandlesResizeRotateLinkAndLayPaths) {
    select_at({12, 10});
    ui.drag(ui.find("Link targets"), ui.at_tile({26, 10}));
    EXPECT_THAT(links_of(entity(4)), ElementsAre(6));
    ui.drag(ui.find("Link to gate"), ui.at_tile({16, 10}));
    EXPECT_THAT(links_of(entity(4)), ElementsAre(5));

    select_at({16, 10});
    ui.drag(ui.find("Add a point to path"), ui.at_tile({22, 10}));
    ui.drag(ui.find("Point 1 of path"), ui.at_tile({24, 4}));
    EXPECT_EQ(field_value(ui.project(), entity(5), "path"), "128,-96");
    ui.click_at(ui.find("Point 1 of path"), 1);
    EXPECT_EQ(field_value(ui.project(), entity(5), "path"), "");

    select_at({5, 10});
    ui.drag(ui.find("Resize 0,0"), ui.at_pixel({48, 128}));
    EXPECT_EQ(entity(2).box(), (PixelRect{48, 128, 48, 48}));
    ui.drag(ui.find("Rotate"), ui.at_pixel({150, 152}));
    EXPECT_EQ(entity(2).rotation, 90);
}

TEST_F(ThingsUi, ATypedValueLandsOnTheEntityThatItWasTypedFor) {
    select_at({5, 10});
    ui.fill("score", "77");
    ui.click_at(ui.at_tile({8, 10}));
    EXPECT_THAT(selected(), ElementsAre(3));
    EXPECT_EQ(field_value(ui.project(), entity(2), "score"), "77");
    EXPECT_EQ(field_value(ui.project(), entity(3), "score"), "10");
    EXPECT_EQ(steps(), 1U);
    ui.fill("Name", "Ruby");
    ui.press("F5");
    EXPECT_EQ(entity(3).name, "Ruby");
}

TEST_F(ThingsUi, TheInspectorEditsSeveralAndLeavesWhatDiffers) {
    ui.press("V");
    drag_tiles({4, 8}, {9, 11});
    ui.fill("Position y", "1,5");
    ui.fill("score", "999999999");
    ui.click("Add property");
    ui.type("secret");
    ui.press("Enter");
    for (const EntityId id : {2, 3}) {
        EXPECT_EQ(entity(id).position, (Vec2{id == 2 ? 80.0 : 128.0, 1.5}));
        EXPECT_EQ(field_value(ui.project(), entity(id), "score"), "100000");
        EXPECT_NE(find_property(entity(id).properties, "secret"), nullptr);
    }
}

TEST_F(ThingsUi, ALinkIsPickedFromTheInspector) {
    select_at({12, 10});
    ui.click("Add to targets");
    ui.click_at(ui.at_tile({26, 10}));
    EXPECT_THAT(links_of(entity(4)), ElementsAre(6));
    EXPECT_THAT(selected(), ElementsAre(4));
}

TEST_F(ThingsUi, AUsersTypeIsMadePlacedAndRenamed) {
    ui.menu("World", "Your own types…");
    ui.click("New type");
    ui.fill("Type name", "sign");
    ui.click("Add field");
    ui.fill("Field name", "words");
    ui.fill("Default", "Hello");
    ui.click("Done");
    ui.click_at(ui.at_tile({3, 3}));
    const EntityId id = selected().at(0);
    EXPECT_EQ(field_value(ui.project(), entity(id), "words"), "Hello");
    ui.menu("World", "Your own types…");
    ui.fill("Type name", "notice");
    ui.click("Done");
    EXPECT_EQ(entity(id).type, "notice");
}

TEST_F(ThingsUi, AFileFieldIsFilledFromTheBrowser) {
    const Path file = ui.scratch().write("speech.txt", "Hello");
    ui.menu("World", "Your own types…");
    ui.click("New type");
    ui.click("Add field");
    ui.click("Holds");
    ui.click("file");
    ui.click("Done");
    ui.click_at(ui.at_tile({3, 3}));
    ui.click("Choose a file");
    ui.fill("File name", file.string());
    ui.press("Enter");
    ui.frames(2);
    EXPECT_THAT(std::string(field_value(ui.project(), entity(selected().at(0)), "field")),
                testing::EndsWith("speech.txt"));
}

TEST_F(ThingsUi, FindSelectsWhatItFinds) {
    ui.press("Ctrl+F");
    ui.frames(2);
    ui.type("gate");
    ui.wait_until([&] { return ui.has("1 found"); });
    ui.click("gate");
    EXPECT_THAT(selected(), ElementsAre(6));
}

TEST_F(ThingsUi, ThingsMoveWhileTheGameRuns) {
    ui.press("F5");
    ui.press("V");
    ui.frames(30);
    drag_tiles({5, 10}, {6, 6});
    EXPECT_TRUE(ui.desk().playing);
    EXPECT_EQ(entity(2).position, (Vec2{96, 96}));
    EXPECT_EQ(steps(), 1U);
}

TEST_F(ThingsUi, NothingUnderTheMousePassesForAPartOfTheGame) {
    const auto pictures_with = [&](const char* tool) {
        ui.press(tool);
        ui.move(ui.at_tile({5, 7}));
        ui.frames(2);
        return ui.part<LevelWorkspace>().canvas().scene.sprites.size();
    };
    ui.desk().open(std::make_unique<Document>(project_from_template(Movement::Classic)));
    ui.frames(3);
    for (const char* tool : {"N", "B"}) EXPECT_GT(pictures_with(tool), pictures_with("V")) << tool;
    ui.press("F5");
    ui.frames(60);
    for (const char* tool : {"N", "B"}) EXPECT_EQ(pictures_with(tool), pictures_with("V")) << tool;
}

TEST_F(ThingsUi, AProblemIsAClickFromItsCause) {
    const auto& problems = ui.part<ProblemsPart>();
    ui.wait_until([&] { return problems.up_to_date() && ui.has("3 problems"); });
    ui.click("3 problems");
    ui.click(problems.problems().at(0).message);
    EXPECT_THAT(selected(), ElementsAre(4));
    ui.press("Delete");
    ui.wait_until([&] { return ui.has("2 problems"); });
}

}  // namespace
}  // namespace ledge
