// Writes a world's file: its settings and layers, then each screen with its tiles and entities.
#include "shared/base/parallel.hpp"
#include "shared/formats/project/project_xml.hpp"
#include "shared/formats/project/world_fields.hpp"

namespace ledge {
namespace {

// In reading order, the screens in which anything differs.
std::vector<ScreenPos> screens_to_write(const World& world, const World& base) {
    std::vector<ScreenPos> positions;
    const auto add = [&](ScreenPos at) { positions.push_back(at); };
    world.screens.for_each_difference(base.screens, add);
    // Tiles and entities can lie outside the world's screens. Passing over the rest keeps the list to sort short.
    const auto add_other = [&](ScreenPos at) {
        if (world.screens.find(at) == base.screens.find(at)) add(at);
    };
    world.entities.by_screen().for_each_difference(base.entities.by_screen(), add_other);
    for (const Layer& layer : world.layers) {
        const Layer* before = base.find_layer(layer.id);
        layer.tiles.for_each_difference(before ? before->tiles : ScreenGrid<ScreenTiles>(), add_other);
    }
    std::sort(positions.begin(), positions.end());
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    return positions;
}

void write_screen(XmlWriter& xml, const World& world, const std::vector<const Layer*>& layers, ScreenPos at) {
    ElementWriter writer(xml.open("screen").attribute("x", at.x).attribute("y", at.y));
    const Screen* screen = world.screens.find(at);
    writer.attribute("absent", screen == nullptr);
    if (screen) {
        writer.attribute("name", screen->name);
        writer.children("property", screen->properties);
    }
    // Even an empty screen takes two lines, as git cannot merge changes to lines that touch.
    xml.content();
    for (const Layer* layer : layers) {
        const ScreenTiles* tiles = layer->tiles.find(at);
        if (tiles == nullptr) continue;
        xml.open("tiles").attribute("layer", layer->id);
        writer.cell_rows(tiles->cells, world.grid.screen);
        writer.children("loose", tiles->loose);
        xml.close();
    }
    if (const auto* entities = world.entities.by_screen().find(at)) writer.children("entity", *entities);
    xml.close();
}

BoundsSides sides_to_store(const World& world) {
    const TileRect edges = edges_of_screens(world);
    const auto unless = [](int side, int edge) { return side == edge ? std::nullopt : std::optional(side); };
    const TileRect bounds = world.bounds;
    return {unless(bounds.x, edges.x), unless(bounds.y, edges.y), unless(bounds.right(), edges.right()),
            unless(bounds.bottom(), edges.bottom())};
}

}  // namespace

std::string write_world_xml(const World& world, const World* base) {
    // By id, so that restacking the layers moves no tiles in the file.
    std::vector<const Layer*> layers;
    for (const Layer& layer : world.layers) {
        if (!layer.tiles.empty()) layers.push_back(&layer);
    }
    std::sort(layers.begin(), layers.end(), [](const Layer* a, const Layer* b) { return a->id < b->id; });

    constexpr std::size_t kScreensInPart = 64;
    const std::vector<ScreenPos> positions = screens_to_write(world, base ? *base : World());
    std::vector<std::string> parts((positions.size() + kScreensInPart - 1) / kScreensInPart);
    parallel_for(parts.size(), [&](std::size_t part) {
        XmlWriter part_xml(parts[part], 1);
        const std::size_t end = std::min(positions.size(), (part + 1) * kScreensInPart);
        for (std::size_t at = part * kScreensInPart; at < end; ++at)
            write_screen(part_xml, world, layers, positions[at]);
    });

    std::string text(kXmlDeclaration);
    XmlWriter xml(text);
    ElementWriter writer(xml.open("world").attribute("version", kProjectFormatVersion));
    describe(writer, const_cast<World&>(world));
    if (const BoundsSides sides = sides_to_store(world); sides != BoundsSides{}) writer.element("bounds", sides);
    std::size_t length = text.size() + sizeof("</world>\n");
    for (const std::string& part : parts) length += part.size();
    text.reserve(length);
    for (const std::string& part : parts) xml.content() += part;
    xml.close();
    return text;
}

}  // namespace ledge
