#include "editor/core/paint/stroke.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "editor/core/paint/matching.hpp"
#include "editor/core/paint/shapes.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/painted_layer.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

struct StrokeTest : testing::Test {
    using Rows = AsciiLevel::Rows;
    static constexpr Cell kSolid = Cell::of(1, 1);
    static constexpr Cell kLedge = Cell::of(1, 2);

    Project project = AsciiLevel(Rows(12, std::string(20, '.'))).project;
    StrokeStyle style{.brush = {single_tile(kSolid)}};

    void drag(StrokeShape shape, const std::vector<TilePos>& path, const TileArea& limit = {}) {
        style.shape = shape;
        Stroke stroke(project, {0, 1}, style, path.front(), limit);
        for (const TilePos at : path) stroke.move_to(at);
        project = stroke.result();
    }
    const World& world() const { return *project.worlds[0]; }
    Rows rows(TileRect area) const { return layer_as_text(project, world().layers[0], area); }
};

TEST_F(StrokeTest, AFastStrokeLeavesNoGapAndAddsWholeScreens) {
    drag(StrokeShape::Freehand, {{17, 0}, {22, 0}, {24, -2}});
    EXPECT_EQ(rows({17, -2, 8, 3}), (Rows{".......#", "......#.", "######.."}));
    EXPECT_EQ(world().bounds, (TileRect{0, -12, 40, 24}));
    EXPECT_EQ(world().screens.size(), 3U);
}

TEST_F(StrokeTest, AnImportedLevelKeepsItsHeightWhenItGrowsSideways) {
    project = AsciiLevel(Rows(15, std::string(20, '.'))).project;
    drag(StrokeShape::Freehand, {{20, 14}});
    EXPECT_EQ(world().bounds, (TileRect{0, 0, 40, 15}));
    drag(StrokeShape::Freehand, {{3, 15}});
    EXPECT_EQ(world().bounds, (TileRect{0, 0, 40, 16}));
}

TEST_F(StrokeTest, ErasingOutsideTheWorldChangesNothing) {
    const Project before = project;
    style.erase = true;
    drag(StrokeShape::Rectangle, {{-50, -50}, {50, 50}});
    EXPECT_EQ(project, before);
}

TEST_F(StrokeTest, APatternIsLaidSideBySideAndItsHolesKeepWhatIsThere) {
    drag(StrokeShape::Freehand, {{1, 1}});
    style.brush.tiles = {"", {2, 2}, {kSolid, kLedge, kLedge, {}}};
    drag(StrokeShape::Freehand, {{1, 1}, {2, 1}, {4, 1}});
    EXPECT_EQ(rows({0, 0, 7, 2}), (Rows{"#-#-#-.", "-#-.-.."}));
}

TEST_F(StrokeTest, ShapesFollowTheMouseAndLeaveNothingBehind) {
    style.hollow = true;
    drag(StrokeShape::Rectangle, {{3, 2}, {60, 60}, {0, 0}});
    drag(StrokeShape::Ellipse, {{5, 0}, {9, 4}});
    style.hollow = false;
    drag(StrokeShape::Line, {{0, 4}, {9, 9}, {3, 4}});
    EXPECT_EQ(rows({0, 0, 10, 5}), (Rows{"####..###.", "#..#.#...#", "####.#...#", ".....#...#", "####..###."}));
    EXPECT_EQ(world().screens.size(), 1U);
}

TEST_F(StrokeTest, EveryEllipseFillsItsBox) {
    for (int size = 0; size < 400; ++size) {
        const TileRect box{-3, -3, size % 20 + 1, size / 20 + 1};
        EXPECT_EQ(ellipse_area(box).bounds(), box);
    }
}

TEST_F(StrokeTest, FillStopsAtWallsTheBoundsAndTheSelection) {
    project = AsciiLevel({"..#..", ".#...", "#...."}, Movement::Classic, {16, 16}, {-2, -1}).project;
    style.brush.tiles = {"", {2, 1}, {kLedge, Cell::of(1, 3)}};
    drag(StrokeShape::Fill, {{-2, -1}});
    drag(StrokeShape::Fill, {{1, 0}}, TileRect{-9, 0, 11, 9});
    EXPECT_EQ(rows({-3, -1, 7, 4}), (Rows{".-^#...", ".-#^-..", ".#-^-..", "......."}));
}

TEST_F(StrokeTest, AFloodReachesWhatWalkingCellByCellReaches) {
    std::minstd_rand random(5);
    Rows maze(90, std::string(150, '.'));
    for (std::string& row : maze)
        std::generate(row.begin(), row.end(), [&] { return random() % 100 < 35 ? '#' : '.'; });
    maze[40].replace(60, 20, 20, '.');
    project = AsciiLevel(maze, Movement::Classic, {16, 16}, {-70, -40}).project;
    std::set<TilePos> seen;
    std::vector<TileRun> walked;
    for (std::vector<TilePos> waiting{{0, 0}}; !waiting.empty();) {
        const TilePos at = waiting.back();
        waiting.pop_back();
        if (!world().bounds.contains(at) || maze[at.y + 40][at.x + 70] == '#' || !seen.insert(at).second) continue;
        walked.push_back({at.x, at.y});
        for (const TilePos side : {TilePos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) waiting.push_back(at + side);
    }
    EXPECT_GT(walked.size(), 5000U);
    EXPECT_EQ(joined_cells(project, world(), world().layers[0], {0, 0}, Likeness::Tile), TileArea(walked));
}

TEST_F(StrokeTest, ARandomBrushFollowsTheWeights) {
    project.edit_tileset(1).tiles[2].weight = 3;
    project.edit_tileset(1).tiles[3].weight = 0;
    style.brush = {{"", {3, 1}, {kSolid, kLedge, Cell::of(1, 3)}}, true};
    drag(StrokeShape::Rectangle, {{0, 0}, {999, 0}});
    const std::string row = rows({0, 0, 1000, 1}).front();
    EXPECT_NEAR(std::count(row.begin(), row.end(), '-'), 750, 50);
    EXPECT_EQ(row.find_first_not_of("#-"), std::string::npos);
}

TEST_F(StrokeTest, ABrushTurnsAsAWhole) {
    const Stamp stamp{"", {2, 1}, {kSolid, kLedge}};
    EXPECT_EQ(flipped_x(stamp).cells, (std::vector{kLedge.flipped_x(), kSolid.flipped_x()}));
    EXPECT_EQ(rotated_clockwise(stamp), (Stamp{"", {1, 2}, {kSolid.rotated_clockwise(), kLedge.rotated_clockwise()}}));
    EXPECT_EQ(rotated_clockwise(rotated_clockwise(stamp)), flipped_x(flipped_y(stamp)));
}

TEST_F(StrokeTest, PaintingAndErasingTakeTheTilesStackedOnACell) {
    for (const int x : {3, 20}) add_loose_tile(project.worlds[0].edit().layers[0], world().grid, {x, 2}, kLedge);
    drag(StrokeShape::Freehand, {{0, 0}});
    EXPECT_EQ(world().layers[0].tiles.find({0, 0})->loose.size(), 1U);
    style.erase = true;
    drag(StrokeShape::Freehand, {{0, 0}, {1, 0}});
    EXPECT_TRUE(world().layers[0].tiles.empty());
}

TEST_F(StrokeTest, AShapeTooLargeToSaveIsRefused) {
    EXPECT_NE(error_of([&] { drag(StrokeShape::Rectangle, {{0, 0}, {900'000, 900'000}}); }), "");
    EXPECT_NE(error_of([&] { drag(StrokeShape::Freehand, {{1 << 26, 0}}); }), "");
}

TEST_F(StrokeTest, ReplacingATileKeepsItsFlipsAndSparesLockedLayers) {
    AsciiLevel level({"#-#"});
    level.put({2, 0}, '#', kFlipX | kFlipDiagonal);
    Layer& locked = level.world().add_layer(LayerType::Tiles, "Locked");
    locked.locked = true;
    set_cell(locked, level.project.grid, {0, 0}, kSolid);
    EXPECT_EQ(cells_like(level.world(), level.world().layers[0], {0, 0}), TileArea({{0, 0}, {2, 0}}));
    EXPECT_EQ(replace_tile(level.world(), 0, kSolid, kLedge), 2);
    EXPECT_EQ(cell_at(level.world().layers[0], {}, {2, 0}), Cell::of(1, 2, kFlipX | kFlipDiagonal));
    EXPECT_EQ(cell_at(level.world().layers[2], {}, {0, 0}), kSolid);
}

TEST_F(StrokeTest, TerrainPaintedPastTheEdgeIsTheSameInEitherOrder) {
    Opened kit;
    style.brush.terrain = TerrainId{add_kit_tileset(kit), 0};
    project.tilesets = kit.project.tilesets;
    const Project blank = project;
    drag(StrokeShape::Rectangle, {{15, 9}, {19, 11}});
    drag(StrokeShape::Rectangle, {{25, 14}, {27, 15}});
    const Project one_way = std::exchange(project, blank);
    drag(StrokeShape::Rectangle, {{25, 14}, {27, 15}});
    drag(StrokeShape::Rectangle, {{15, 9}, {19, 11}});
    EXPECT_EQ(project, one_way);
}

TEST_F(StrokeTest, ThePlainEraserMendsTerrainButNotTilesChosenByHand) {
    Opened kit;
    const TerrainId grass{add_kit_tileset(kit), 0};
    project.tilesets = kit.project.tilesets;
    style.brush.terrain = grass;
    drag(StrokeShape::Line, {{2, 2}, {6, 2}});
    const Cell by_hand = terrain_tile(project, grass, 0xFF);
    style.brush = {single_tile(by_hand)};
    drag(StrokeShape::Freehand, {{5, 2}});
    style.erase = true;
    drag(StrokeShape::Freehand, {{4, 2}});
    EXPECT_EQ(cell_at(world().layers[0], {}, {3, 2}), terrain_tile(project, grass, West));
    EXPECT_EQ(cell_at(world().layers[0], {}, {5, 2}), by_hand);
}

}  // namespace
}  // namespace ledge
