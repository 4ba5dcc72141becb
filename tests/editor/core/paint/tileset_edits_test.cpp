#include "editor/core/paint/tileset_edits.hpp"

#include <gtest/gtest.h>

#include "editor/core/paint/brush.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

TEST(TilesetEdits, ARemovedTilesetLeavesNoTileForTheNextToInherit) {
    AsciiLevel level({"#G"});
    level.edit(1, [](Entity& gem) { gem.tile = Cell::of(1, 1); });
    Project& project = level.project;
    save_stamp(project, single_tile(Cell::of(1, 1)));
    project.shelf.push_back(project.worlds[0]);
    remove_tileset(project, 1);
    EXPECT_TRUE(project.worlds[0]->layers[0].tiles.empty());
    EXPECT_TRUE(project.shelf[0]->layers[0].tiles.empty());
    EXPECT_TRUE(project.worlds[0]->entities.find(1)->tile.empty());
    EXPECT_TRUE(project.stamps->empty());
}

TEST(TilesetEdits, MarkingACornerBringsItsSides) {
    EXPECT_EQ(marked_mask(0, SouthEast, true, true), East | SouthEast | South);
    EXPECT_EQ(marked_mask(East, South, true, true), East | South);
    EXPECT_EQ(marked_mask(East, South, true, false), East | SouthEast | South);
    EXPECT_EQ(marked_mask(0xFF, North, false, true), kSurfaceMask);
}

}  // namespace
}  // namespace ledge
