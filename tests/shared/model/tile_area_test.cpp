#include "shared/model/tile_area.hpp"

#include <gtest/gtest.h>

#include <random>

#include "shared/model/area_edit.hpp"

namespace ledge {
namespace {

TileArea scattered_area(std::minstd_rand& random) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    std::vector<TileRun> runs;
    for (int count = below(60); count > 0; --count) runs.push_back({below(50) - 25, below(30) - 15, below(26)});
    return TileArea(std::move(runs));
}

TEST(TileArea, CombinesAsSetsOfCellsDo) {
    std::minstd_rand random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const TileArea a = scattered_area(random);
        const TileArea b = scattered_area(random);
        const TileArea either = a.united(b);
        const TileArea both = a.clipped(b);
        const TileArea only = a.without(b);
        const TileArea near = a.with_neighbours();
        for (int index = 0; index < 80 * 34; ++index) {
            const TilePos at{index % 80 - 27, index / 80 - 17};
            ASSERT_EQ(either.contains(at), a.contains(at) || b.contains(at));
            ASSERT_EQ(both.contains(at), a.contains(at) && b.contains(at));
            ASSERT_EQ(only.contains(at), a.contains(at) && !b.contains(at));
            bool touches = false;
            for (int step = 0; step < 9; ++step)
                touches = touches || a.contains(at + TilePos{step % 3 - 1, step / 3 - 1});
            ASSERT_EQ(near.contains(at), touches);
        }
    }
}

TEST(TileArea, SettingItsCellsChangesThoseAndNoOthers) {
    std::minstd_rand random(2);
    const Grid grid{{16, 16}, {7, 5}};
    for (int trial = 0; trial < 20; ++trial) {
        const TileArea area = scattered_area(random);
        Layer layer;
        set_cells(layer, grid, area, Cell::of(1, 2));
        for (int index = 0; index < 80 * 34; ++index) {
            const TilePos at{index % 80 - 27, index / 80 - 17};
            ASSERT_EQ(!cell_at(layer, grid, at).empty(), area.contains(at));
        }
        set_cells(layer, grid, area, {});
        EXPECT_TRUE(layer.tiles.empty());
    }
}

TEST(TileArea, ALargeOneIsEditedInPartsWithNoCellMissedOrVisitedTwice) {
    const Grid grid{{16, 16}, {7, 5}};
    const TileArea area = TileArea(TileRect{-150, -133, 300, 260}).without(TileRect{-20, -20, 33, 90});
    Layer layer;
    edit_area(layer, grid, area, [](const ScreenEdit& edit) {
        for (const TileRun& run : edit.runs) {
            for (Cell& cell : edit.cells(run)) ++cell.bits;
        }
    });
    const TileRect box = area.bounds().grown(9);
    const std::vector<Cell> cells = read_box(layer, grid, box);
    for (int index = 0; index < std::ssize(cells); ++index) {
        const TilePos at = box.origin() + TilePos{index % box.width, index / box.width};
        ASSERT_EQ(cells[index].bits, area.contains(at) ? 1U : 0U);
    }
}

TEST(TileArea, ErasingARectangleOfAnySizeTakesJustItsCells) {
    const Grid grid{{16, 16}, {7, 5}};
    const TileRect filled{-14, -10, 30, 21};
    Layer full;
    set_cells(full, grid, filled, Cell::of(1, 2));
    std::minstd_rand random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int trial = 0; trial < 60; ++trial) {
        const TileRect erased{-below(20), -below(15), 1 + below(50), 1 + below(40)};
        Layer layer = full;
        set_cells(layer, grid, erased, {});
        for (int index = 0; index < filled.size().area(); ++index) {
            const TilePos at = filled.origin() + TilePos{index % filled.width, index / filled.width};
            ASSERT_EQ(cell_at(layer, grid, at).empty(), erased.contains(at)) << trial;
        }
    }
    Layer untouched = full;
    set_cells(untouched, grid, TileRect{100, 0, 500, 500}, {});
    EXPECT_TRUE(untouched.tiles.same(full.tiles));
}

TEST(TileArea, ScreensThatAreFilledAlikeShareTheirTiles) {
    Layer layer;
    set_cells(layer, {}, TileRect{0, 0, 200, 120}, Cell::of(1, 2));
    EXPECT_EQ(layer.tiles.size(), 100U);
    EXPECT_EQ(layer.tiles.find({0, 0}), layer.tiles.find({9, 9}));
}

}  // namespace
}  // namespace ledge
