#include "editor/core/paint/layer_edits.hpp"

#include <gtest/gtest.h>

#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

struct LayerEdits : testing::Test {
    AsciiLevel level{{"s|", "##"}};
    World& world = level.world();
    LayerId group = insert_layer(world, LayerType::Group, 0);

    // Top first, with a ">" for each group that a layer is in.
    std::string listed() const {
        std::string list;
        for (const LayerRow& row : layer_rows(world)) list += std::string(row.depth, '>') + row.layer->name + ";";
        return list;
    }
};

TEST_F(LayerEdits, LayersMoveIntoGroupsAndStepOutAgain) {
    move_layer(world, 1, LayerPlace::Inside, group);
    insert_layer(world, LayerType::Tiles, 1);
    EXPECT_EQ(listed(), "Group;>Tiles;>Ground;Things;");
    lower_layer(world, group);
    EXPECT_EQ(listed(), "Things;Group;>Tiles;>Ground;");
    EXPECT_EQ(world.layers.front().id, group);
    raise_layer(world, 1);
    raise_layer(world, 1);
    raise_layer(world, 2);
    move_layer(world, group, LayerPlace::Over, 4);
    EXPECT_EQ(listed(), "Things;Ground;Group;>Tiles;");
}

TEST_F(LayerEdits, AGroupIsCopiedAndRemovedWithItsLayersAndEntities) {
    for (const LayerId id : {1, 2}) move_layer(world, id, LayerPlace::Inside, group);
    const LayerId copy = duplicate_layer(world, group);
    EXPECT_EQ(listed(), "Group 2;>Things 2;>Ground 2;Group;>Things;>Ground;");
    remove_layer(world, group);
    EXPECT_EQ(listed(), "Group 2;>Things 2;>Ground 2;");
    ASSERT_EQ(world.entities.size(), 2U);
    const Entity& lever = *world.entities.find(level.ids(Role::Switch).at(0));
    EXPECT_EQ(lever.properties[0].children[0].value, id_text(level.ids(Role::Gate).at(0)));
    clear_layer(world, copy);
    EXPECT_EQ(world.entities.size(), 0U);
    EXPECT_TRUE(world.first_layer(LayerType::Tiles)->tiles.empty());
}

}  // namespace
}  // namespace ledge
