#include "shared/formats/kit/kit.hpp"
#include "tests/shared/formats/tiled/tiled_samples.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;
using TiledExportTest = TiledFiles;

constexpr EntityId kLever = 900'000'000'000'001;
constexpr EntityId kLift = 300'000'000'000'002;
const std::string kAwkwardName = "\"a\"\n<&> ## %s ../=é";

// Uses everything that Tiled has no place for.
Opened own_project_for_tiled() {
    Opened opened = project_from_template(Movement::Classic);
    Project& project = opened.project;
    project.tuning.jump_height = 5;
    project.entity_types.edit().push_back(
        {.name = "bat", .role = Role::Enemy, .fields = {{"speed", PropertyType::Number, "4"}}});
    World& world = project.worlds[0].edit();
    world.camera = CameraMode::Flip;
    world.cover({-7, -3, 7, 3});
    world.screens.edit({-1, -1}) = {kAwkwardName, {{"music", "cave"}}};
    const LayerId things = world.first_layer(LayerType::Entities)->id;
    Layer& layer = world.add_layer(LayerType::Tiles, "Sky " + kAwkwardName);
    set_cell(layer, world.grid, {-7, -3}, Cell::of(1, kit_tile(TileKind::SlopeUp), kFlipX));
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        add_loose_tile(layer, world.grid, {-35, -20}, Cell::of(1, 1, flips << 29), flips == 3 ? 0.5 : 1);
    }
    const Property link{"", id_text(kLift), PropertyType::Reference};
    world.put({.id = kLever,
               .layer = things,
               .type = "switch",
               .name = kAwkwardName,
               .position = {-20, -8},
               .size = {16, 16},
               .pivot = {0.5, 1},
               .properties = {{"targets", "", PropertyType::List, "", {link}}}});
    world.put({.id = kLift,
               .layer = things,
               .type = "elevator",
               .position = {400, 64},
               .size = {48, 8},
               .pivot = {0.5, 1},
               .properties = {{"path", "0,-32 16,-32", PropertyType::Path}}});
    world.put({.id = 5000, .layer = things, .type = "bat", .name = "bat", .position = {90, 9}, .flip_x = true});
    return opened;
}

const Entity& entity_of_type(const World& world, std::string_view type) {
    const Entity* found = nullptr;
    world.entities.for_each([&](const Entity& entity) { found = entity.type == type ? &entity : found; });
    if (found == nullptr) throw Error("no such entity");
    return *found;
}

void expect_same_game_from_tiled(const Project& before, const Project& after) {
    const World& old_world = *before.worlds[0];
    const World& world = *after.worlds.at(0);
    EXPECT_EQ(after.tuning, before.tuning);
    EXPECT_EQ(world.bounds, old_world.bounds);
    EXPECT_EQ(world.camera, old_world.camera);
    EXPECT_EQ(*world.screens.find({-1, -1}), *old_world.screens.find({-1, -1}));
    EXPECT_EQ(after.tilesets[0]->terrains, before.tilesets[0]->terrains);
    for (const auto& [id, tile] : before.tilesets[0]->tiles) EXPECT_EQ(after.tilesets[0]->kind_of(id), tile.kind);
    ASSERT_EQ(world.layers.size(), old_world.layers.size());
    for (std::size_t index = 0; index < world.layers.size(); ++index) {
        EXPECT_EQ(world.layers[index].name, old_world.layers[index].name);
        EXPECT_EQ(world.layers[index].collision, old_world.layers[index].collision);
        EXPECT_TRUE(world.layers[index].tiles == old_world.layers[index].tiles) << world.layers[index].name;
    }
    EXPECT_EQ(world.entities.size(), old_world.entities.size());
    const Entity& lever = entity_of_type(world, "switch");
    const Entity& lift = entity_of_type(world, "elevator");
    EXPECT_EQ(lever.name, kAwkwardName);
    EXPECT_EQ(lever.box(), old_world.entities.find(kLever)->box());
    EXPECT_EQ(lever.properties.at(0).children.at(0).value, id_text(lift.id));
    EXPECT_EQ(lift.position, old_world.entities.find(kLift)->position);
    EXPECT_EQ(lift.properties, old_world.entities.find(kLift)->properties);
    const Entity& bat = *world.entities.find(5000);
    EXPECT_EQ(role_of(after, bat), Role::Enemy);
    EXPECT_EQ(field_value(after, bat, "speed"), "4");
    EXPECT_TRUE(bat.flip_x);
}

TEST_F(TiledExportTest, AProjectComesBackAsTheSameGameFromEveryForm) {
    const Opened own = own_project_for_tiled();
    int form = 0;
    for (const auto write : {write_tmx, write_tiled_json, write_tmx_world, write_tiled_json_world}) {
        SCOPED_TRACE(++form);
        const Path target = scratch / std::to_string(form) / "level.any";
        EXPECT_EQ(text_of_notes(exported_by(write, own, target)), "");
        expect_same_game_from_tiled(own.project, imported_by(read_tiled, target).project);
    }
}

TEST_F(TiledExportTest, AScatteredWorldIsAnInfiniteMapWithTheSameBounds) {
    Opened own = own_project_for_tiled();
    World& world = own.project.worlds[0].edit();
    world.add_screen({5000, 5000});
    set_cell(world.layers.back(), world.grid, {100'001, 60'001}, Cell::of(1, 2));
    EXPECT_THAT(as_tmx(own), HasSubstr("infinite=\"1\""));
    expect_same_game_from_tiled(own.project, imported_by(read_tiled, scratch / "out/map.tmx").project);
}

TEST_F(TiledExportTest, WhatLedgeDoesNotUseIsWrittenAgainThroughBothSyntaxes) {
    const Opened first = open(map_with(
        "<editorsettings><export target='a.lua' format='lua'/></editorsettings><group name='g' class='G' mode='add'>"
        "<objectgroup color='#102030'><object id='1' opacity='0.5'><text wrap='1' bold='1'> two\nlines </text>"
        "</object></objectgroup></group>",
        "<transformations hflip='1'/><tile id='2' type='123'/>", "parallaxoriginx='4.5'"));
    exported_by(write_tiled_json, first, scratch / "out/map.tmj");
    const std::string again = as_tmx(imported_by(read_tiled, scratch / "out/map.tmj"));
    EXPECT_EQ(again, as_tmx(first));
    for (const char* part : {"target=\"a.lua\"", "mode=\"add\"", "color=\"#102030\"", "opacity=\"0.5\"", "hflip=\"1\"",
                             "> two&#10;lines </text>", "type=\"123\"", "parallaxoriginx=\"4.5\""}) {
        EXPECT_THAT(again, HasSubstr(part));
    }
}

TEST_F(TiledExportTest, AWidenedSheetIsCountedAsItIsNow) {
    const Opened opened =
        open(map_with(layer("a", "5,0,0,0"),
                      "<wangsets><wangset name='w' type='edge'><wangcolor "
                      "name='c'/><wangtile tileid='4' wangid='1,0,0,0,0,0,0,0'/></wangset></wangsets>"));
    scratch.write("sheet.png", blank_png({96, 32}));
    EXPECT_THAT(as_tmx(opened), testing::AllOf(HasSubstr("\n7,0,\n"), HasSubstr("tileid=\"6\"")));
}

TEST_F(TiledExportTest, RowsKeepTheirOrderAcrossThreadsAndACancelLeavesNothing) {
    Opened opened = open(map_with(layer("a", "0,0,0,0")));
    World& world = opened.project.worlds[0].edit();
    world.cover({0, 0, 700, 500});
    for (int y = 0; y < 500; ++y)
        set_cell(world.layers[0], world.grid, {y, y}, Cell::of(1, y % 4, y % 3 == 0 ? kFlipY : 0));
    as_tmx(opened);
    EXPECT_TRUE(imported_by(read_tiled, scratch / "out/map.tmx").project.worlds[0]->layers[0].tiles ==
                world.layers[0].tiles);
    {
        OutputFiles files;
        Progress progress;
        progress.cancel();
        ExportJob job{opened.project, opened.assets, &world, world.bounds, scratch / "no/map.tmx", files, progress};
        EXPECT_THROW(write_tmx(job), Cancelled);
    }
    EXPECT_FALSE(std::filesystem::exists(scratch / "no"));
}

}  // namespace
}  // namespace ledge
