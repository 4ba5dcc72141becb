#include <gtest/gtest.h>

#include "editor/ui/paint/paint_box.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/folder_contents.hpp"
#include "tests/support/painted_layer.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

Opened two_blank_screens() {
    Opened opened;
    add_kit_tileset(opened);
    World& world = opened.project.worlds.emplace_back(World{"level"}).edit();
    world.add_layer(LayerType::Tiles, "Ground");
    world.add_layer(LayerType::Entities, "Things");
    world.cover({0, 0, 40, 12});
    return opened;
}

struct PaintUi : testing::Test {
    using Rows = AsciiLevel::Rows;

    UiDriver ui{two_blank_screens()};
    PaintBox& box = ui.part<PaintBox>();

    void drag(TilePos from, TilePos to, int button = 0) { ui.drag(ui.at_tile(from), ui.at_tile(to), button); }
    void dab(TilePos at, int button = 0) { ui.click_at(ui.at_tile(at), button); }
    void dab_with(TileKind kind, TilePos at) {
        box.choose_tiles(single_tile(Cell::of(1, kit_tile(kind))));
        dab(at);
    }
    Rows rows(TileRect area) {
        return layer_as_text(ui.project(), *ui.world().first_layer(LayerType::Tiles), area, ui.desk().world_index());
    }
    Cell cell(TilePos at) { return cell_at(*ui.world().first_layer(LayerType::Tiles), ui.world().grid, at); }
    Vec2 palette_tile(double column, double row) {
        const Mark sheet = ui.mark_of("sheet");
        const double side = static_cast<double>(sheet.max.x - sheet.min.x) / ui.project().tilesets[0]->columns();
        return {sheet.min.x + (column + 0.5) * side, sheet.min.y + (row + 0.5) * side};
    }
    auto saved_bytes() {
        ui.desk().document().save_as(ui.scratch() / "saved");
        return folder_contents(ui.scratch() / "saved" / "worlds");
    }
    std::size_t steps() { return ui.desk().history().position(); }
};

TEST_F(PaintUi, OpensReadyToPaintSolidGroundAndAStrokeAcrossASeamIsOneStep) {
    drag({17, 5}, {23, 5});
    EXPECT_EQ(rows({16, 5, 9, 1}), Rows{".#######."});
    EXPECT_EQ(steps(), 1U);
    ui.press("E");
    drag({19, 5}, {20, 5});
    EXPECT_EQ(rows({16, 5, 9, 1}), Rows{".##..###."});
}

TEST_F(PaintUi, EscapeDropsAStrokeAndTheScreensThatItAdded) {
    const Project before = ui.project();
    ui.move(ui.at_tile({3, 3}));
    ui.mouse_down();
    ui.move(ui.at_tile({3, -2}));
    EXPECT_EQ(ui.world().screens.size(), 3U);
    ui.press("Escape");
    ui.move(ui.at_tile({6, 3}));
    ui.mouse_up();
    EXPECT_EQ(ui.project(), before);
    EXPECT_EQ(steps(), 0U);
}

TEST_F(PaintUi, RectangleFillAndPickerWorkAcrossASeam) {
    ui.press("P");
    ui.click("Outline only");
    drag({18, 2}, {22, 4});
    dab_with(TileKind::Ladder, {0, 0});
    dab({18, 2}, 1);
    EXPECT_EQ(box.brush.tiles, single_tile(cell({18, 2})));
    dab({0, 0}, 1);
    ui.press("F");
    dab({19, 3});
    EXPECT_EQ(rows({17, 2, 7, 3}), (Rows{".#####.", ".#HHH#.", ".#####."}));
}

TEST_F(PaintUi, ABlockFromThePaletteIsTurnedPaintedAndSavedAsAStamp) {
    ui.drag(palette_tile(0, 0), palette_tile(1, 0));
    ui.press("X");
    ui.press("Z");
    dab({5, 5});
    EXPECT_EQ(cell({5, 4}), Cell::of(1, 1).flipped_x().rotated_clockwise());
    EXPECT_EQ(cell({5, 5}), Cell::of(1, 0).flipped_x().rotated_clockwise());
    ui.click("Save brush as a stamp");
    ui.click_at(palette_tile(3, 3));
    ui.click("Stamp");
    dab({9, 5});
    EXPECT_EQ(cell({9, 4}), cell({5, 4}));
}

TEST_F(PaintUi, AStampIsRenamedAndRemovedFromItsMenu) {
    ui.click("Save brush as a stamp");
    ui.click_at(ui.find("Stamp"), 1);
    ui.frames(2);
    ui.fill("Stamp name", "Arch");
    ui.press("Enter");
    EXPECT_EQ(ui.project().stamps->at(0).name, "Arch");
    ui.click("Remove stamp");
    EXPECT_TRUE(ui.project().stamps->empty());
}

TEST_F(PaintUi, AnInvertedSelectionIsTheRestOfTheWorld) {
    ui.press("R");
    drag({0, 0}, {19, 11});
    ui.press("Ctrl+Shift+I");
    EXPECT_EQ(ui.desk().selection.tiles.bounds(), (TileRect{20, 0, 20, 12}));
}

TEST_F(PaintUi, ALayerGetsOpacityTintAndParallaxAndIsShownAlone) {
    ui.fill("Opacity value", "40");
    ui.fill("Tint", "#ff8000");
    ui.fill("Parallax x", "0.5");
    ui.press("Enter");
    EXPECT_DOUBLE_EQ(ui.desk().layer()->opacity, 0.4);
    EXPECT_EQ(ui.desk().layer()->tint, (Colour{255, 128, 0, 255}));
    EXPECT_EQ(ui.desk().layer()->parallax, (Vec2{0.5, 1}));
    ui.press("Ctrl+Shift+H");
    EXPECT_FALSE(ui.world().layers.back().visible);
    ui.press("Ctrl+Shift+H");
    EXPECT_TRUE(ui.world().layers.back().visible);
}

TEST_F(PaintUi, AWideSheetIsFoldedIntoStripsThatPickTheirOwnTiles) {
    ui.desk().edit("Widen", [](Project& project) { project.edit_tileset(1).image_size = {24 * 16, 4 * 16}; });
    ui.frames(2);
    const Mark sheet = ui.mark_of("sheet");
    ui.click_at({sheet.max.x - 2.0, sheet.max.y - 2.0});
    EXPECT_EQ(box.brush.tiles, single_tile(Cell::of(1, sheet_tile(23, 3))));
    ui.click_at({sheet.max.x - 2.0, sheet.min.y + 2.0});
    EXPECT_EQ(box.brush.tiles, single_tile(Cell::of(1, sheet_tile(11, 0))));
}

TEST_F(PaintUi, TheTerrainToolFindsItsEdges) {
    ui.press("T");
    drag({18, 5}, {21, 5});
    EXPECT_EQ(cell({18, 5}), terrain_tile(ui.project(), {1, 0}, East));
    EXPECT_EQ(cell({20, 5}), terrain_tile(ui.project(), {1, 0}, East | West));
    ui.hold_modifiers(Control);
    dab({21, 5});
    EXPECT_EQ(cell({20, 5}), terrain_tile(ui.project(), {1, 0}, West));
}

TEST_F(PaintUi, MovingThreeOfFourTilesAcrossASeamUndoesAndRedoesToTheSameBytes) {
    int x = 18;
    for (const TileKind kind : {TileKind::Ladder, TileKind::OneWay, TileKind::Spikes, TileKind::Breakable})
        dab_with(kind, {x++, 5});
    const auto before = saved_bytes();
    ui.press("R");
    drag({18, 5}, {20, 5});
    drag({19, 5}, {20, 5});
    EXPECT_EQ(rows({18, 5, 5, 1}), Rows{".H-^."});
    const auto after = saved_bytes();
    EXPECT_NE(after, before);
    ui.press("Ctrl+Z");
    EXPECT_EQ(saved_bytes(), before);
    ui.press("Ctrl+Y");
    EXPECT_EQ(saved_bytes(), after);
}

TEST_F(PaintUi, APasteFloatsUntilItIsLeftAndCanGoToAnotherWorld) {
    dab_with(TileKind::Ladder, {2, 2});
    dab_with(TileKind::Spikes, {5, 2});
    ui.press("W");
    dab({2, 2});
    ui.press("Ctrl+X");
    ui.move(ui.at_tile({5, 2}));
    ui.press("Ctrl+V");
    EXPECT_EQ(rows({2, 2, 5, 1}), Rows{"...H."});
    ui.press("Right");
    EXPECT_EQ(rows({2, 2, 5, 1}), Rows{"...^H"});
    ui.desk().edit("Add world", [](Project& project) { project.worlds.emplace_back(World{"other"}); });
    ui.desk().choose_world(1);
    ui.press("Ctrl+Shift+V");
    EXPECT_EQ(rows({2, 2, 2, 1}), Rows{"H."});
}

TEST_F(PaintUi, ReplacesATileThroughItsDialog) {
    ui.click_at(palette_tile(1, 0));
    drag({1, 1}, {30, 1});
    ui.press("Ctrl+H");
    const Mark sheet = ui.mark_of("sheet");
    ui.click_at({sheet.min.x + 3.0, sheet.min.y + 3.0});
    ui.click("Replace");
    EXPECT_EQ(cell({1, 1}), Cell::of(1, 0));
    EXPECT_EQ(cell({30, 1}), Cell::of(1, 0));
}

TEST_F(PaintUi, ALockedOrHiddenLayerIsNotPaintedAndSaysSo) {
    for (const char* toggle : {"Lock Ground", "Hide Ground"}) {
        ui.click(toggle);
        dab({3, 3});
        EXPECT_TRUE(cell({3, 3}).empty());
        EXPECT_FALSE(std::exchange(ui.desk().toasts, {}).empty());
        ui.press("Ctrl+Z");
    }
}

TEST_F(PaintUi, PaintingLandsUnderTheMouseOnALayerWithAnOffset) {
    ui.click("Rename and set up layer");
    ui.fill("Offset x", "32");
    dab({5, 5});
    EXPECT_EQ(rows({3, 5, 3, 1}), Rows{"#.."});
}

TEST_F(PaintUi, ATypedNameLandsOnItsOwnLayerAsOneStep) {
    ui.click("Rename and set up layer");
    ui.fill("Name", "Rock ##%s");
    ui.click("Things", 0);
    EXPECT_EQ(ui.world().layers[0].name, "Rock ##%s");
    EXPECT_EQ(ui.world().layers[1].name, "Things");
    EXPECT_EQ(steps(), 1U);
}

TEST_F(PaintUi, LayersAreDraggedIntoAGroup) {
    ui.menu("Layer", "New group");
    ui.drag(ui.find("Ground"), ui.find("Group"));
    EXPECT_EQ(ui.world().find_layer(1)->parent, ui.world().first_layer(LayerType::Group)->id);
}

TEST_F(PaintUi, WithEveryLayerAndTilesetRemovedNothingBreaksAndUndoBringsThemBack) {
    const Project first = ui.project();
    for (int count = 0; count < 2; ++count) ui.click("Remove layer");
    ASSERT_TRUE(ui.world().layers.empty());
    ui.move(ui.at_tile({3, 3}));
    ui.press("F5");
    ui.press("Escape");
    saved_bytes();
    ui.press("Home");
    dab({3, 3});
    EXPECT_EQ(rows({3, 3, 1, 1}), Rows{"#"});
    ui.desk().run("tileset.remove");
    for (const char* key : {"B", "T", "E", "F", "L", "P", "C", "I", "W", "S", "R"}) {
        ui.press(key);
        drag({2, 2}, {5, 5});
        ui.press("Escape");
    }
    EXPECT_TRUE(ui.desk().dialogs.empty());
    while (steps() > 0) ui.press("Ctrl+Z");
    EXPECT_EQ(ui.project(), first);
}

using PaintCorpus = CorpusTest;

TEST_F(PaintCorpus, TheFirstClickInAnImportedLevelPaintsSolidGround) {
    for (const Path& file :
         {corpus_files("xna", ".txt").at(0), corpus("maps/rs-tiled/tiled_csv_wangsets.tmx"),
          corpus("maps/rs-tiled/tiled_image_layers.tmx"), corpus("maps/rs-tiled/tiled_base64_zlib_infinite.tmx"),
          corpus("maps/tiled-examples/desert.tmx"), corpus("maps/tiled-examples/sticker-knight/map/sandbox.tmx")}) {
        UiDriver ui(open_source({{file}}));
        const TilePos at = ui.world().grid.tile_under(ui.desk().camera.centre);
        ui.click_at(ui.at_tile(at));
        const Layer& layer = *ui.desk().layer();
        const Cell cell = cell_at(layer, ui.world().grid, at);
        ASSERT_FALSE(cell.empty()) << file;
        const bool solid_tile = ui.project().find_tileset(cell.tileset())->kind_of(cell.tile()) == TileKind::Solid;
        EXPECT_TRUE(layer.collision == LayerCollision::Solid ||
                    (layer.collision == LayerCollision::ByTile && solid_tile))
            << file;
    }
}

}  // namespace
}  // namespace ledge
