#include "shared/scene/paint/scene_painter.hpp"

#include <gtest/gtest.h>

#include "shared/formats/kit/kit.hpp"
#include "shared/scene/png_export.hpp"
#include "tests/support/swatch_scene.hpp"

namespace ledge {
namespace {

struct ScenePainting : testing::Test, SwatchScene {
    Colour at(int x, int y) { return paint_scene(scene, images, assets, {x, y, 1, 1}).at(0, 0); }
    // A set of images whose one tile is all of one colour.
    Cell large_tile(Size size, Colour colour, PixelPos offset = {}) {
        Image image(size);
        std::fill(image.pixels.begin(), image.pixels.end(), colour);
        Tileset tileset{.offset = offset};
        tileset.tiles[0] = {.image = add_image("large.png", image), .region = {0, 0, size.width, size.height}};
        return Cell::of(scene.project.add_tileset(tileset), 0);
    }
};

TEST_F(ScenePainting, FlipsSwapTheAxesFirst) {
    const std::pair<std::uint32_t, PixelPos> marks[] = {
        {0, {1, 0}}, {kFlipX, {14, 0}}, {kFlipY, {1, 15}}, {kFlipDiagonal, {0, 1}}, {kFlipDiagonal | kFlipX, {15, 1}}};
    for (const auto& [flips, mark] : marks) {
        put({0, 0}, {kMarkedTile.bits | flips});
        EXPECT_EQ(at(mark.x, mark.y), kRed) << flips;
    }
}

TEST_F(ScenePainting, ALargeTileRisesFromItsCellsBottomLeftAndReachesOtherScreens) {
    put({19, 5}, large_tile({40, 48}, kGreen, {2, -3}));
    EXPECT_EQ(at(306, 45), kGreen);
    EXPECT_EQ(at(345, 92), kGreen);
    EXPECT_EQ(at(305, 45), Colour{});
    EXPECT_EQ(at(345, 93), Colour{});
}

TEST_F(ScenePainting, DrawOrderDecidesWhichOverlappingTileShows) {
    put({0, 0}, large_tile({32, 16}, kGreen));
    put({1, 0}, kRedTile);
    EXPECT_EQ(at(20, 5), kRed);
    world().draw_order = DrawOrder::LeftDown;
    EXPECT_EQ(at(20, 5), kGreen);
}

TEST_F(ScenePainting, LayersHaveOffsetOpacityAndTint) {
    put({0, 0}, kRedTile);
    tiles().offset = {5, 0};
    tiles().opacity = 0.5;
    tiles().tint = {128, 255, 255, 255};
    EXPECT_EQ(at(4, 0), Colour{});
    EXPECT_EQ(at(20, 0), (Colour{128, 0, 0, 127}));
    EXPECT_EQ(picture_area(world()), (PixelRect{0, 0, 325, 192}));
}

TEST_F(ScenePainting, FromAfarACrowdedWorldStillShowsItsLargeEntities) {
    const LayerId things = world().layers[1].id;
    for (EntityId id = 1; id <= 5000; ++id) world().put({.id = id, .layer = things, .position = {1.0 * id, 900}});
    world().put({.id = 5001, .layer = things, .size = {160, 160}, .tile = kRedTile});
    Image dots({20, 20});
    PaintCaches caches;
    ScenePainter(scene, caches, images, assets).paint({dots.pixels.data(), {0, 0, 20, 20}, 4});
    EXPECT_EQ(std::count(dots.pixels.begin(), dots.pixels.end(), kRed), 100);
}

TEST_F(ScenePainting, AColourKeyIsTransparent) {
    put({0, 0}, kMarkedTile);
    scene.project.edit_tileset(1).colour_key = kBlue;
    EXPECT_EQ(at(0, 0), Colour{});
    EXPECT_EQ(at(1, 0), kRed);
}

TEST_F(ScenePainting, ParallaxFollowsTheCameraOnlyWhenAskedFor) {
    put({0, 0}, kRedTile);
    tiles().parallax = {0.5, 1};
    scene.camera.centre = {100, 100};
    EXPECT_EQ(at(0, 0), kRed);
    scene.parallax = true;
    EXPECT_EQ(at(0, 0), Colour{});
    EXPECT_EQ(at(50, 0), kRed);
}

TEST_F(ScenePainting, EmphasisDimsTheOtherLayers) {
    put({0, 0}, kRedTile);
    scene.emphasised = tiles().id;
    EXPECT_EQ(at(0, 0), kRed);
    scene.emphasised = world().layers[1].id;
    EXPECT_LT(at(0, 0).a, 128);
}

TEST_F(ScenePainting, ARepeatedImageStopsAtTheBounds) {
    Image stripes({2, 1});
    stripes.pixels = {kRed, kGreen};
    Layer& layer = world().add_layer(LayerType::Image, "Sky");
    layer.image = add_image("sky.png", stripes);
    layer.repeat_x = true;
    EXPECT_EQ(at(319, 0), kGreen);
    EXPECT_EQ(at(320, 0), Colour{});
    EXPECT_EQ(at(0, 1), Colour{});
}

TEST_F(ScenePainting, ATileEntityTurnsAboutItsPivotAndCanBeHidden) {
    world().put({.id = 7,
                 .layer = 2,
                 .position = {100, 100},
                 .size = {32, 16},
                 .pivot = {0, 1},
                 .rotation = 90,
                 .tile = kGreenTile});
    EXPECT_EQ(at(115, 131), kGreen);
    EXPECT_EQ(at(116, 131), Colour{});
    EXPECT_EQ(at(110, 99), Colour{});
    scene.hidden_entities = {7};
    EXPECT_EQ(at(115, 131), Colour{});
}

TEST_F(ScenePainting, AnElevatorsArtFillsItsWholeBox) {
    Opened opened{scene.project, assets};
    add_kit_actors(opened);
    scene.project = opened.project;
    assets = opened.assets;
    world().put({.id = 1, .layer = 2, .type = "elevator", .position = {32, 64}, .size = {110, 8}});
    for (int x = 32; x < 142; ++x) EXPECT_EQ(at(x, 66).a, 255) << x;
    EXPECT_EQ(at(142, 66).a, 0);
    scene.hide_actors = true;
    EXPECT_EQ(at(50, 66).a, 0);
}

TEST_F(ScenePainting, AMissingSheetShowsAStandIn) {
    put({0, 0}, kRedTile);
    scene.project.edit_tileset(1).image = "gone.png";
    EXPECT_NE(at(0, 0).a, 0);
    EXPECT_NE(at(0, 0), at(8, 0));
}

TEST_F(ScenePainting, SpritesShowWithNoWorld) {
    scene.world = 5;
    scene.sprites = {{.tile = kMarkedTile, .corner = {-16, -16}, .flip_x = true}, {.size = {2, 2}, .tint = kGreen}};
    EXPECT_EQ(at(-2, -16), kRed);
    EXPECT_EQ(at(1, 1), kGreen);
    EXPECT_EQ(at(2, 1), Colour{});
}

}  // namespace
}  // namespace ledge
