#include <gmock/gmock.h>

#include "editor/core/entities/arranging.hpp"
#include "editor/core/entities/fields.hpp"
#include "editor/core/entities/finding.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/core/entities/points.hpp"
#include "editor/core/entities/type_edits.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;

EntityId place_named(AsciiLevel& level, std::string_view type, Vec2 at, bool on_grid = true) {
    return place_entity(level.project, 0, 0,
                        entity_of_type(level.project.grid, *level.project.find_entity_type(type), at, on_grid));
}

const Entity& entity_in(AsciiLevel& level, EntityId id) {
    return *level.world().entities.find(id);
}

TEST(Placing, StandsInTheTileOrIsCentredOffTheGrid) {
    AsciiLevel level({"....", "....", "....", "####"});
    EXPECT_EQ(entity_in(level, place_named(level, "door", {20, 40})).box(), (PixelRect{16, 16, 16, 32}));
    EXPECT_EQ(entity_in(level, place_named(level, "elevator", {20, 40})).box(), (PixelRect{0, 32, 48, 8}));
    EXPECT_EQ(entity_in(level, place_named(level, "gem", {21, 41}, false)).box(), (PixelRect{13, 33, 16, 16}));
}

TEST(Placing, AWorldHasOneStart) {
    AsciiLevel level({"1...", "####"});
    EXPECT_EQ(place_named(level, "start", {40, 3}), 1U);
    EXPECT_EQ(entity_in(level, 1).position, (Vec2{32, 0}));
    EXPECT_THAT(duplicate_entities(level.project, level.world(), {1}, {16, 0}), testing::IsEmpty());
    EXPECT_EQ(level.world().entities.size(), 1U);
}

TEST(Placing, MakesALayerAndAScreenIfThereIsNone) {
    AsciiLevel level({"....", "####"});
    level.world().layers.pop_back();
    const EntityId id = place_named(level, "exit", {-5, 3});
    EXPECT_EQ(level.world().find_layer(entity_in(level, id).layer)->type, LayerType::Entities);
    EXPECT_TRUE(level.world().screens.contains({-1, 0}));
}

TEST(Picking, PrefersTheSmallestAndMindsLayers) {
    AsciiLevel level({"GC"});
    level.resize(Role::Gem, {64, 64});
    EXPECT_EQ(entity_at(level.world(), {20, 4}, 2), 2U);
    EXPECT_EQ(entity_at(level.world(), {33, 4}, 2), 1U);
    EXPECT_THAT(entities_touching(level.world(), {10, 4, 12, 4}), ElementsAre(2));
    level.world().layers[1].offset = {100, 0};
    EXPECT_EQ(entity_at(level.world(), {120, 4}, 2), 2U);
    level.world().layers[1].locked = true;
    EXPECT_EQ(entity_at(level.world(), {120, 4}, 2), 0U);
}

TEST(Arranging, ACopiedSwitchWorksTheCopiedGate) {
    AsciiLevel level({"s|"});
    const EntityIds copies = duplicate_entities(level.project, level.world(), {1, 2}, {64, 0});
    EXPECT_THAT(links_of(entity_in(level, copies[0])), ElementsAre(copies[1]));
    EXPECT_THAT(links_of(entity_in(level, 1)), ElementsAre(2));
}

TEST(Arranging, MirroringAndTurningComeFullCircle) {
    AsciiLevel level({"=..G", "...C"});
    level.edit(1, [](Entity& it) { it.properties = {{"path", "32,-16 64,0", PropertyType::Path}}; });
    level.edit(2, [](Entity& it) { std::tie(it.pivot, it.rotation) = std::pair(Vec2{0, 1}, 30); });
    level.edit(3, [](Entity& it) { it.properties = {{"home", "5,7", PropertyType::Point}}; });
    const World first = level.world();
    mirror_entities(level.project, level.world(), {1}, Flip::LeftRight);
    EXPECT_EQ(property_value(entity_in(level, 1).properties, "path"), "-32,-16 -64,0");
    EXPECT_EQ(entity_in(level, 1).position, (Vec2{0, 0}));
    level.world() = first;
    for (const Flip flip : {Flip::LeftRight, Flip::LeftRight, Flip::UpDown, Flip::UpDown}) {
        mirror_entities(level.project, level.world(), {1, 2, 3}, flip);
    }
    for (int turn = 0; turn < 4; ++turn) rotate_entities(level.project, level.world(), {1, 3}, 90);
    EXPECT_TRUE(level.world() == first);
}

TEST(Arranging, ResizingKeepsTheOppositeCorner) {
    Entity entity{.position = {32, 32}, .size = {16, 16}, .pivot = {0, 1}, .rotation = 90};
    const Vec2 anchor = place_in_box(entity, {1, 1});
    resize_entity(entity, {0, 0}, {64, 0});
    EXPECT_EQ(entity.size, (Vec2{48, 32}));
    EXPECT_EQ(place_in_box(entity, {1, 1}), anchor);
}

TEST(Points, AListOfPointsStaysAList) {
    AsciiLevel level({".G"});
    Entity gem = entity_in(level, 1);
    gem.properties = {{"patrol", "", PropertyType::List, "", {{"", "16,0", PropertyType::Point}}}};
    PointRun run = point_runs(level.project, gem).at(0);
    EXPECT_THAT(run.points, ElementsAre(Vec2{32, 0}));
    run.points.push_back({48, 16});
    set_point_run(gem, run);
    EXPECT_EQ(gem.properties[0].children.at(1), (Property{"", "32,16", PropertyType::Point}));
}

TEST(Types, RenamesReachEveryWorldAndTheShelf) {
    AsciiLevel level({"...."});
    Project& project = level.project;
    add_entity_type(project, {.name = "bat", .role = Role::Enemy, .fields = {{"mood", PropertyType::Text}}});
    project.bindings.edit().push_back({"bat", "walk", "set", "flap"});
    const EntityId id = place_named(level, "bat", {});
    level.edit(id, [](Entity& it) { it.properties = {{"mood", "calm"}}; });
    project.shelf = project.worlds;

    rename_entity_type(project, 0, " moth ");
    rename_field(project, 0, 0, "temper");
    retype_field(project, 0, 0, PropertyType::Choice, false);
    rename_choice(project, 0, 0, 0, "sleepy");
    for (const Shared<World>& world : {project.worlds[0], project.shelf[0]}) {
        EXPECT_EQ(world->entities.find(id)->type, "moth");
        EXPECT_THAT(world->entities.find(id)->properties,
                    ElementsAre(Property{"temper", "sleepy", PropertyType::Choice}));
    }
    EXPECT_EQ(project.bindings->front().actor, "moth");
    EXPECT_THAT(error_of([&] { rename_entity_type(project, 0, "gem"); }), testing::HasSubstr("already"));
    remove_entity_type(project, 0);
    EXPECT_EQ(role_of(project, entity_in(level, id)), Role::Enemy);
}

TEST(Finding, ByNameTypeValueAndDefault) {
    AsciiLevel level({"GGE"});
    level.edit(
        2, [](Entity& it) { std::tie(it.name, it.properties) = std::pair("Big Ruby", Properties{{"score", "500"}}); });
    const auto ids = [&](std::string_view query) {
        EntityIds found;
        for (const FoundEntity& it : find_entities(level.project, query)) found.push_back(it.id);
        return found;
    };
    EXPECT_THAT(ids("GEM"), ElementsAre(1, 2));
    EXPECT_THAT(ids("gem ruby"), ElementsAre(2));
    EXPECT_THAT(ids("500"), ElementsAre(2));
    EXPECT_THAT(ids("score=10"), ElementsAre(1));
    EXPECT_THAT(ids(" "), testing::IsEmpty());
}

}  // namespace
}  // namespace ledge
