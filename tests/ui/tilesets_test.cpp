#include <gtest/gtest.h>

#include "editor/ui/paint/paint_box.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/scene/png_export.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

// A PNG of 16 px tiles, each of a colour that tells its column and row.
std::string sheet_of_swatches(int columns, int rows) {
    Image image({columns * 16, rows * 16});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            image.at(x, y) = {static_cast<std::uint8_t>(x / 16 * 20), static_cast<std::uint8_t>(y / 16 * 20), 9, 255};
        }
    }
    return encode_png(image);
}

struct TilesetsUi : testing::Test {
    UiDriver ui{project_from_template(Movement::Classic)};

    TilesetsUi() {
        ui.drop({ui.scratch().write("own.png", sheet_of_swatches(6, 5)).string()});
        ui.click("Add");
        ui.frames(2);
    }

    const Tileset& sheet() { return *ui.project().tilesets.back(); }
    Vec2 slot(double column, double row) {
        const Mark area = ui.mark_of("sheet");
        const double side = static_cast<double>(area.max.x - area.min.x) / sheet().columns();
        return {area.min.x + (column + 0.5) * side, area.min.y + (row + 0.5) * side};
    }
    Image picture() {
        return paint_scene({.project = ui.project()}, ui.desk().images, ui.desk().assets(), {0, 0, 320, 192});
    }
};

TEST_F(TilesetsUi, ADroppedSheetIsCutAndItsKindsArePaintedInOneStep) {
    EXPECT_EQ(sheet().name, "own");
    EXPECT_EQ(sheet().columns(), 6);
    ui.click("Spikes");
    ui.drag(slot(1, 1), slot(2, 2));
    EXPECT_EQ(sheet().tiles.size(), 4U);
    EXPECT_EQ(sheet().kind_of(sheet_tile(2, 1)), TileKind::Spikes);
    EXPECT_EQ(ui.desk().history().position(), 2U);
    ui.click_at(slot(1, 1), 1);
    EXPECT_EQ(sheet().tiles.size(), 3U);
}

TEST_F(TilesetsUi, ALayoutAndItsCornerMakeASolidTerrain) {
    ui.click("Terrains");
    ui.click_at(slot(1, 1));
    ASSERT_EQ(sheet().terrains.size(), 1U);
    EXPECT_EQ(sheet().terrains[0].masks.size(), 16U);
    ui.press("Ctrl+1");
    ui.press("T");
    ui.click_at(ui.at_tile({10, 1}));
    EXPECT_EQ(cell_at(*ui.desk().layer(), ui.world().grid, {10, 1}), Cell::of(sheet().id, sheet_tile(4, 4)));
    EXPECT_EQ(sheet().kind_of(sheet_tile(4, 4)), TileKind::Solid);
}

TEST_F(TilesetsUi, EdgesAreMarkedByDraggingOverThem) {
    ui.click("Terrains");
    ui.click("Mark edges");
    ui.drag(slot(0.4, 0), slot(0.6, 0));
    ui.click_at(slot(1, 0.4));
    const std::map<TileId, std::uint8_t> expected{{0, East}, {1, West | SouthWest | South}};
    EXPECT_EQ(sheet().terrains.at(0).masks, expected);
    ui.click_at(slot(1, 0.4));
    EXPECT_EQ(sheet().terrains[0].masks.at(1), West);
}

TEST_F(TilesetsUi, TilesGetWeightsAnimationAndProperties) {
    ui.click("Tiles");
    ui.drag(slot(0, 0), slot(2, 0));
    ui.fill("Weight", "0,5");
    ui.click("Animate the first with these");
    EXPECT_EQ(sheet().find(2)->weight, 0.5);
    EXPECT_EQ(sheet().find(0)->animation, (std::vector<TileFrame>{{0, 200}, {1, 200}, {2, 200}}));
    ui.click("Properties", 0);
    ui.fill("Property", "friction");
    ui.fill("Value", "ice");
    ui.drag(slot(4, 4), slot(5, 4));
    EXPECT_EQ(property_value(sheet().find(sheet_tile(5, 4))->properties, "friction"), "ice");
}

TEST_F(TilesetsUi, ASheetWidenedWithTheEditorOpenOrClosedScramblesNothing) {
    ui.click("Terrains");
    ui.click_at(slot(1, 1));
    ui.press("Ctrl+1");
    ui.press("T");
    ui.drag(ui.at_tile({8, 1}), ui.at_tile({12, 3}));
    ui.desk().document().save_as(ui.scratch() / "game");
    const Image before = picture();
    const Tileset narrow = sheet();

    ui.scratch().write("game/art/own.png", sheet_of_swatches(9, 5));
    ui.poll();
    EXPECT_EQ(sheet().columns(), 9);
    EXPECT_EQ(picture(), before);
    ui.desk().document().save();

    ui.scratch().write("game/art/own.png", sheet_of_swatches(12, 7));
    ui.desk().open(std::make_unique<Document>(load_project(ui.scratch() / "game")));
    ui.frames(2);
    EXPECT_EQ(sheet().columns(), 12);
    EXPECT_EQ(picture(), before);
    EXPECT_EQ(sheet().tiles, narrow.tiles);
    EXPECT_EQ(sheet().terrains, narrow.terrains);
    EXPECT_FALSE(ui.desk().document().unsaved());
}

TEST_F(TilesetsUi, SeveralPicturesMakeASetAndABrokenOneAddsNothing) {
    const std::string tall = ui.scratch().write("tall.png", sheet_of_swatches(1, 3)).string();
    ui.drop({tall, ui.scratch().write("wide.png", sheet_of_swatches(2, 1)).string()});
    ASSERT_FALSE(sheet().is_sheet());
    EXPECT_EQ(sheet().region_of(1), (PixelRect{0, 0, 32, 16}));
    const Project before = ui.project();
    ui.drop({tall, ui.scratch().write("broken.png", "not a picture").string()});
    EXPECT_EQ(ui.project(), before);
    EXPECT_TRUE(ui.shows("broken.png"));
}

TEST_F(TilesetsUi, AColourKeyStartsAsTheSheetsFirstPixel) {
    ui.click("Colour key");
    EXPECT_EQ(sheet().colour_key, (Colour{0, 0, 9, 255}));
    ui.click("Colour key");
    EXPECT_EQ(sheet().colour_key, std::nullopt);
}

TEST_F(TilesetsUi, OneImageIsRemovedFromASet) {
    ui.drop({ui.scratch().write("a.png", sheet_of_swatches(1, 1)).string(),
             ui.scratch().write("b.png", sheet_of_swatches(1, 1)).string()});
    ui.press("Ctrl+3");
    ui.click("Tiles");
    ui.click_at(from_imgui(ui.mark_of("sheet").min) + Vec2{8, 8});
    ui.click("Remove from the set");
    EXPECT_EQ(sheet().tile_ids(), std::vector<TileId>{1});
}

TEST_F(TilesetsUi, ATerrainThatWasJustSetUpIsTheNextThingPainted) {
    ui.click("Terrains");
    ui.click_at(from_imgui(ui.mark_of("sheet").min) + Vec2{8, 8});
    ui.press("Ctrl+1");
    EXPECT_EQ(ui.part<PaintBox>().brush.terrain, (TerrainId{sheet().id, 0}));
}

TEST_F(TilesetsUi, AnImageLayerGoesUnderTheTiles) {
    ui.press("Ctrl+1");
    ui.desk().choose_file = [&](const FileRequest& request) { request.chosen({ui.scratch() / "own.png"}); };
    ui.menu("Layer", "New image layer…");
    ui.click("Repeat across");
    const Layer& layer = *ui.desk().layer();
    EXPECT_EQ(layer.image_size, (Size{96, 80}));
    EXPECT_TRUE(layer.repeat_x);
    EXPECT_LT(&layer, ui.world().first_layer(LayerType::Tiles));
}

}  // namespace
}  // namespace ledge
