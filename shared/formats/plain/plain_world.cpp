// A world in the plain JSON export: its layers, its screens with their tiles and collision, and its entities.
#include <charconv>

#include "shared/formats/plain/plain_parts.hpp"
#include "shared/model/collision_kind.hpp"

namespace ledge {
namespace {

// Where layers disagree about a cell, the kind with the higher rank is written.
int collision_rank(TileKind kind) {
    switch (kind) {
        case TileKind::Decoration: return 0;
        case TileKind::OneWay: return 1;
        case TileKind::Ladder: return 2;
        case TileKind::Spikes: return 3;
        case TileKind::Crumbling: return 5;
        case TileKind::Breakable: return 6;
        case TileKind::Solid: return 7;
        default: return 4;
    }
}

template <class Item, class Number>
void write_plain_numbers(JsonWriter& json, const std::vector<Item>& items, Number number_of) {
    constexpr std::size_t kLongest = 11;
    std::string text(items.size() * kLongest + 2, '[');
    char* to = text.data() + 1;
    for (const Item& item : items) {
        to = std::to_chars(to, to + kLongest, number_of(item)).ptr;
        *to++ = ',';
    }
    to[-1] = ']';
    json.raw({text.data(), to});
}

void write_plain_layer(JsonWriter& json, ExportJob& job, const Layer& layer) {
    constexpr std::string_view kTypes[] = {"tiles", "entities", "image", "group"};
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key("id").integer(layer.id);
    json.key("type").text(kTypes[static_cast<int>(layer.type)]);
    json.key("name").text(layer.name);
    json.key("group").integer(layer.parent);
    json.key("visible").flag(layer.visible);
    json.key("opacity").number(layer.opacity);
    json.key("tint").text(colour_text(layer.tint));
    write_plain_point(json, "offset", layer.offset);
    write_plain_point(json, "parallax", layer.parallax);
    if (!layer.image.empty()) {
        json.key("image").text(job.bring_asset(layer.image));
        json.key("repeatX").flag(layer.repeat_x);
        json.key("repeatY").flag(layer.repeat_y);
        if (layer.colour_key) json.key("colourKey").text(colour_text(*layer.colour_key));
    }
    write_plain_properties(json, layer.properties);
    json.end();
}

void write_plain_tiles(JsonWriter& json, const TileNumbers& numbers, LayerId layer, const ScreenTiles& tiles) {
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key("layer").integer(layer);
    write_plain_numbers(json.key("cells"), tiles.cells, [&](Cell cell) { return numbers.of(cell); });
    json.key("loose").begin_array();
    for (const LooseTile& loose : tiles.loose) {
        json.begin_object();
        json.key("tile").integer(numbers.of(loose.cell));
        json.key("x").integer(loose.position.x);
        json.key("y").integer(loose.position.y);
        json.key("opacity").number(loose.opacity);
        json.end();
    }
    json.end();
    json.end();
}

void write_plain_screen(JsonWriter& json, const Project& project, const TileNumbers& numbers, const World& world,
                        ScreenPos at) {
    const Screen& screen = *world.screens.find(at);
    json.begin_object();
    json.key("x").integer(at.x);
    json.key("y").integer(at.y);
    json.key("name").text(screen.name);
    write_plain_properties(json, screen.properties);
    std::vector<TileKind> collision(world.grid.cells_per_screen());
    json.key("tiles").begin_array();
    for (const Layer& layer : world.layers) {
        const ScreenTiles* tiles = layer.tiles.find(at);
        if (tiles == nullptr) continue;
        write_plain_tiles(json, numbers, layer.id, *tiles);
        if (layer.collision == LayerCollision::Scenery) continue;
        for (std::size_t index = 0; index < collision.size(); ++index) {
            if (tiles->cells[index].empty()) continue;
            const TileKind kind = collision_kind(project, layer, tiles->cells[index]);
            if (collision_rank(kind) > collision_rank(collision[index])) collision[index] = kind;
        }
    }
    json.end();
    write_plain_numbers(json.key("collision"), collision, [](TileKind kind) { return static_cast<int>(kind); });
    json.end();
}

// Every field is there, set or not, so that an engine needs no table of defaults.
Properties with_field_defaults(const Project& project, const Entity& entity) {
    Properties properties = entity.properties;
    for (const Field* field : fields_of(project, entity)) {
        if (find_property(properties, field->name) != nullptr) continue;
        properties.push_back({field->name, field->default_value, field->list ? PropertyType::List : field->type});
    }
    return properties;
}

void write_plain_entity(JsonWriter& json, const Project& project, const TileNumbers& numbers, const Entity& entity) {
    constexpr std::string_view kShapes[] = {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key("id").raw(id_text(entity.id));
    json.key("layer").integer(entity.layer);
    json.key("type").text(entity.type);
    json.key("role").text(name_of(role_of(project, entity)));
    json.key("name").text(entity.name);
    json.key("x").number(entity.position.x);
    json.key("y").number(entity.position.y);
    json.key("width").number(entity.size.x);
    json.key("height").number(entity.size.y);
    write_plain_point(json, "pivot", entity.pivot);
    if (entity.rotation != 0) json.key("rotation").number(entity.rotation);
    if (entity.flip_x) json.key("flipX").flag(true);
    if (entity.flip_y) json.key("flipY").flag(true);
    if (!entity.visible) json.key("visible").flag(false);
    if (!entity.tile.empty()) json.key("tile").integer(numbers.of(entity.tile));
    if (entity.shape != Shape::Rectangle) json.key("shape").text(kShapes[static_cast<int>(entity.shape)]);
    if (!entity.points.empty())
        write_plain_value(json.key("points"), {"", points_text(entity.points), PropertyType::Path});
    write_plain_properties(json, with_field_defaults(project, entity));
    json.end();
}

}  // namespace

void write_plain_world(JsonWriter& json, AtomicFile& file, ExportJob& job, const TileNumbers& numbers,
                       const World& world) {
    json.key("name").text(world.name);
    write_plain_size(json, "tileSize", world.grid.tile);
    write_plain_size(json, "screenSize", world.grid.screen);
    write_plain_rect(json, "bounds", {world.bounds.x, world.bounds.y, world.bounds.width, world.bounds.height});
    json.key("camera").text(world.camera == CameraMode::Flip ? "flip" : "follow");
    json.key("timeLimit").number(world.time_limit);
    if (world.background) json.key("background").text(colour_text(*world.background));
    write_plain_properties(json, world.properties);
    json.key("layers").begin_array();
    for (const Layer& layer : world.layers) write_plain_layer(json, job, layer);
    json.end();

    std::size_t done = 0;
    const auto count_one = [&] {
        constexpr std::size_t kItemsPerWrite = 128;
        if (++done % kItemsPerWrite != 0) return;
        file.write(json.take());
        job.progress.report(static_cast<double>(done) /
                            static_cast<double>(world.screens.size() + world.entities.size()));
    };
    json.key("screens").begin_array();
    for (const ScreenPos at : world.screens.positions()) {
        write_plain_screen(json, job.project, numbers, world, at);
        count_one();
    }
    json.end();

    std::vector<const Entity*> entities;
    world.entities.for_each([&](const Entity& entity) { entities.push_back(&entity); });
    std::sort(entities.begin(), entities.end(), [](const Entity* a, const Entity* b) {
        return std::tie(a->layer, a->order, a->id) < std::tie(b->layer, b->order, b->id);
    });
    json.key("entities").begin_array();
    for (const Entity* entity : entities) {
        write_plain_entity(json, job.project, numbers, *entity);
        count_one();
    }
    json.end();
}

}  // namespace ledge
