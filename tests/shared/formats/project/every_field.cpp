#include "tests/shared/formats/project/every_field.hpp"

namespace ledge {
namespace {

Properties sample_properties(const std::string& text) {
    return {{text, text}, {"group", "", PropertyType::Group, text, {{"depth", "1.50", PropertyType::Number}}}};
}

World sample_world(const std::string& text) {
    World world{text, {{8, 12}, {3, 2}}};
    world.cover({-2, -1, 4, 2});
    world.screens.edit({0, 0}) = {text, sample_properties(text)};
    world.camera = CameraMode::Flip;
    world.time_limit = 90.5;
    world.background = Colour{1, 2, 3, 4};
    world.draw_order = DrawOrder::LeftUp;
    world.properties = world.foreign = sample_properties(text);
    world.add_layer(LayerType::Group, "Group");
    world.layers.push_back({7, LayerType::Tiles, text, 1, false, true, 0.25, {9, 8, 7, 6}, {1.5, -2}, {0.1, 0.2}});
    Layer& tiles = world.layers.back();
    tiles.collision = LayerCollision::Solid;
    tiles.properties = tiles.foreign = sample_properties(text);
    set_cell(tiles, world.grid, {-2, -1}, Cell::of(1, 0));
    set_cell(tiles, world.grid, {1, 0}, Cell::of(kMaxTilesets, kMaxTileId, kFlips));
    set_cell(tiles, world.grid, {30, 0}, Cell::of(1, sheet_tile(2, 1), kFlipY));
    add_loose_tile(tiles, world.grid, {3, 5}, Cell::of(1, 2, kFlipX), 0.5);
    Layer& image = world.add_layer(LayerType::Image, "Sky");
    image.image = "art/sky.png";
    image.image_size = {3, 4};
    image.colour_key = Colour{255, 0, 255, 255};
    image.repeat_x = image.repeat_y = true;
    world.add_layer(LayerType::Entities, "Things").sorted_by_y = true;
    world.put({123456789012345,
               9,
               text,
               text,
               {0.1, -3},
               {4, 5},
               {0.5, 1},
               45,
               true,
               true,
               false,
               Shape::Polygon,
               Role::Exit,
               Cell::of(1, 3),
               -2,
               {{0, 0}, {1.5, -2}},
               sample_properties(text),
               sample_properties(text)});
    world.put({2, 9, "gem", "", {-500, 900}});
    return world;
}

Tileset sample_tileset(const std::string& text) {
    Tileset tileset{1, text, {8, 12}, "art/sheet.png", {64, 48}, 1, 2, Colour{1, 1, 1, 255}, {-1, 2}};
    tileset.tiles[sheet_tile(2, 1)] = {
        TileKind::SlopeUpLow,   0.5, {{1, 50}}, "art/one.png", {5, 6}, {1, 1, 2, 2}, sample_properties(text),
        sample_properties(text)};
    tileset.terrains.push_back({text, false, {{0, 0}, {1, 255}}});
    tileset.properties = tileset.foreign = sample_properties(text);
    return tileset;
}

}  // namespace

Project project_with_every_field(const std::string& text) {
    Project project{text, {{32, 16}, {10, 5}}, tuning_preset(Movement::Cinematic)};
    for (const TuningSetting& setting : tuning_settings()) project.tuning.*setting.member = setting.maximum;
    project.worlds = {sample_world(text), World{"Empty"}};
    project.shelf = {sample_world(text)};
    project.tilesets = {sample_tileset(text)};
    AnimationSet set{text};
    set.sequences.emplace_back(Sequence{"RUN", {{.value = "1"}, {.type = FrameType::Goto, .parameter = "RUN"}}});
    project.animations = {set};
    project.bindings.edit().push_back({text, text, text, text});
    project.entity_types.edit().push_back({text,
                                           Role::Gem,
                                           {1, 2, 3, 255},
                                           {2, 0.5},
                                           {{text, PropertyType::Choice, text, 0, 9.5, text, true, {text, ""}}},
                                           Cell::of(1, 1),
                                           sample_properties(text)});
    project.stamps.edit().push_back({text, {2, 1}, {Cell{}, Cell::of(1, 1)}});
    project.sounds.edit()[text] = "sounds/jump.wav";
    project.settings = project.foreign = sample_properties(text);
    return project;
}

}  // namespace ledge
