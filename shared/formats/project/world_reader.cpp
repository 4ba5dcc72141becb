// Reads a world's file. Its screens are parsed on every core, then put into the world in order.
#include <fmt/core.h>

#include <utility>

#include "shared/base/parallel.hpp"
#include "shared/formats/project/project_xml.hpp"
#include "shared/formats/project/world_fields.hpp"

namespace ledge {
namespace {

using LayersById = std::map<LayerId, Layer*>;

struct ParsedScreen {
    pugi::xml_node node;
    ScreenPos at;
    bool absent = false;
    Screen screen;
    std::vector<std::pair<Layer*, std::shared_ptr<ScreenTiles>>> tiles;
    std::vector<Entity> entities;
};

LayersById index_layers(const XmlFile& file, World& world, Notes& notes) {
    LayersById layers;
    pugi::xml_node node = file.document().document_element().child("layer");
    for (Layer& layer : world.layers) {
        const auto group = layers.find(layer.parent);
        if (layer.parent != 0 && (group == layers.end() || group->second->type != LayerType::Group)) {
            notes.push_back({Severity::Warning, file.where(node), "this layer's group is missing; it is now in none"});
            layer.parent = 0;
        }
        if (layer.id == 0 || !layers.emplace(layer.id, &layer).second) {
            file.fail_attribute(node, "id", "a number from 1 that no other layer has");
        }
        node = node.next_sibling("layer");
    }
    return layers;
}

void parse_screen_tiles(const XmlFile& file, pugi::xml_node node, const Grid& grid, const LayersById& layers,
                        ParsedScreen& parsed) {
    ElementReader reader(file, node);
    LayerId id = 0;
    reader.required("layer", id);
    const auto layer = layers.find(id);
    if (layer == layers.end() || layer->second->type != LayerType::Tiles) {
        file.fail_attribute(node, "layer", "the id of a tile layer");
    }
    ScreenTiles& tiles = *parsed.tiles.emplace_back(layer->second, std::make_shared<ScreenTiles>()).second;
    reader.cell_rows(tiles.cells, grid.screen);
    reader.children("loose", tiles.loose);
    reader.finish();
}

void parse_screen(const XmlFile& file, const Grid& grid, const LayersById& layers, ParsedScreen& parsed) {
    ElementReader reader(file, parsed.node);
    reader.required("x", parsed.at.x);
    reader.required("y", parsed.at.y);
    const Size pixels = grid.screen_pixels();
    const int most_x = kMaxPixelCoordinate / pixels.width + 1;
    const int most_y = kMaxPixelCoordinate / pixels.height + 1;
    reader.check(parsed.at.x >= -most_x && parsed.at.x <= most_x && parsed.at.y >= -most_y && parsed.at.y <= most_y,
                 "this screen is further from the origin than the limit; move it");
    reader.attribute("absent", parsed.absent);
    reader.attribute("name", parsed.screen.name);
    reader.children("property", parsed.screen.properties);
    for (const pugi::xml_node node : reader.nodes("tiles")) parse_screen_tiles(file, node, grid, layers, parsed);
    reader.children("entity", parsed.entities);
    reader.finish();
}

// Takes from `base` every screen that the file does not list.
void inherit_screens(World& world, const World& base, const std::vector<ParsedScreen>& listed) {
    world.screens = base.screens;
    world.entities = base.entities;
    for (Layer& layer : world.layers) {
        if (const Layer* before = base.find_layer(layer.id)) layer.tiles = before->tiles;
    }
    for (const ParsedScreen& parsed : listed) {
        world.screens.erase(parsed.at);
        for (Layer& layer : world.layers) layer.tiles.erase(parsed.at);
        if (const auto* entities = base.entities.by_screen().find(parsed.at)) {
            for (const Entity& entity : *entities) world.entities.erase(entity.id);
        }
    }
}

[[noreturn]] void fail_as_listed_twice(const XmlFile& file, const ParsedScreen& parsed) {
    file.fail(parsed.node, "this screen, or a layer of it, is listed twice; keep one");
}

void put_screens(const XmlFile& file, World& world, std::vector<ParsedScreen>& screens) {
    const auto unnamed = std::make_shared<Screen>();
    for (ParsedScreen& parsed : screens) {
        if (!parsed.absent) {
            if (world.screens.contains(parsed.at)) fail_as_listed_twice(file, parsed);
            world.screens.put(parsed.at, parsed.screen == *unnamed ? unnamed : std::make_shared<Screen>(parsed.screen));
        }
        for (auto& [layer, tiles] : std::exchange(parsed.tiles, {})) {
            if (layer->tiles.contains(parsed.at)) fail_as_listed_twice(file, parsed);
            layer->tiles.put(parsed.at, std::move(tiles));
        }
    }
}

void put_entities(const XmlFile& file, World& world, std::vector<ParsedScreen>& screens, Notes& notes) {
    for (ParsedScreen& parsed : screens) {
        for (Entity& entity : std::exchange(parsed.entities, {})) {
            if (entity.id == 0 || world.entities.find(entity.id)) {
                notes.push_back({Severity::Warning, file.where(parsed.node),
                                 fmt::format("an entity here needed an id other than {}, and got one", entity.id)});
                entity.id = new_entity_id();
            }
            world.put(std::move(entity));
        }
    }
}

TileRect read_bounds(ElementReader& root, const World& world) {
    BoundsSides sides;
    root.element("bounds", sides);
    const TileRect edges = edges_of_screens(world);
    const int left = sides.left.value_or(edges.x);
    const int top = sides.top.value_or(edges.y);
    const int right = sides.right.value_or(edges.right());
    const int bottom = sides.bottom.value_or(edges.bottom());
    const auto fits = [](int first, int end, int tile_side) {
        return first <= end && first >= -kMaxPixelCoordinate / tile_side && end <= kMaxPixelCoordinate / tile_side;
    };
    root.check(fits(left, right, world.grid.tile.width) && fits(top, bottom, world.grid.tile.height),
               "the world's bounds are inside out or past the limit; correct them");
    return {left, top, right - left, bottom - top};
}

}  // namespace

World read_world_xml(std::string bytes, const std::string& file_name, Notes& notes, const World* base) {
    // Line ends are left alone, which lets pugixml pass quickly over the rows of tiles.
    const XmlFile file(std::move(bytes), file_name, pugi::parse_escapes, kMaxProjectNesting);
    ElementReader root(file, file.root("world"));
    check_format_version(file, root);
    World world;
    describe(root, world);
    const LayersById layers = index_layers(file, world, notes);

    std::vector<ParsedScreen> screens;
    for (const pugi::xml_node node : root.nodes("screen")) screens.push_back({node});
    parallel_for(screens.size(), [&](std::size_t index) { parse_screen(file, world.grid, layers, screens[index]); });
    if (base) {
        root.check(base->grid == world.grid, "these changes belong to another world");
        inherit_screens(world, *base, screens);
    }
    parallel_for(2, [&](std::size_t part) {  // they touch different members
        part == 0 ? put_screens(file, world, screens) : put_entities(file, world, screens, notes);
    });
    world.bounds = read_bounds(root, world);
    root.finish();
    return world;
}

}  // namespace ledge
