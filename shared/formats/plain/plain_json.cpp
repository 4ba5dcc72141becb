#include "shared/formats/plain/plain_json.hpp"

#include "shared/base/text.hpp"
#include "shared/formats/plain/plain_parts.hpp"

namespace ledge {
namespace {

void write_plain_pair(JsonWriter& json, const char* first, const char* second, Vec2 values) {
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key(first).number(values.x);
    json.key(second).number(values.y);
    json.end();
}

void write_plain_tile(JsonWriter& json, ExportJob& job, const TileNumbers& numbers, Cell cell, const Tile& tile) {
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key("tile").integer(numbers.of(cell));
    json.key("kind").text(name_of(tile.kind));
    if (!tile.image.empty()) {
        json.key("image").text(job.bring_asset(tile.image));
        write_plain_rect(json, "region", tile.region);
    }
    json.key("animation").begin_array();
    for (const TileFrame& frame : tile.animation) {
        json.begin_object();
        json.key("tile").integer(numbers.of(Cell::of(cell.tileset(), frame.tile)));
        json.key("duration").integer(frame.duration);
        json.end();
    }
    json.end();
    write_plain_properties(json, tile.properties);
    json.end();
}

void write_plain_tileset(JsonWriter& json, ExportJob& job, const TileNumbers& numbers,
                         const TileNumbers::Entry& entry) {
    const Tileset& tileset = entry.tileset;
    json.begin_object();
    json.key("name").text(tileset.name);
    json.key("firstTile").integer(entry.first);
    write_plain_size(json, "tileSize", tileset.tile_size);
    write_plain_point(json, "offset", {1.0 * tileset.offset.x, 1.0 * tileset.offset.y});
    if (tileset.is_sheet()) {
        json.key("image").text(job.bring_asset(tileset.image));
        json.key("columns").integer(tileset.columns());
        json.key("margin").integer(tileset.margin);
        json.key("spacing").integer(tileset.spacing);
    }
    if (tileset.colour_key) json.key("colourKey").text(colour_text(*tileset.colour_key));
    write_plain_properties(json, tileset.properties);
    json.key("tiles").begin_array();
    for (const auto& [id, tile] : tileset.tiles) write_plain_tile(json, job, numbers, Cell::of(tileset.id, id), tile);
    json.end();
    json.end();
}

TileNumbers number_all_tiles(ExportJob& job) {
    std::vector<const Layer*> layers;
    for (const Shared<World>& world : job.project.worlds) {
        for (const Layer& layer : world->layers) layers.push_back(&layer);
    }
    std::vector<std::string> names;
    names.reserve(job.project.tilesets.size());
    for (const Shared<Tileset>& tileset : job.project.tilesets) names.push_back(tileset->name);
    return {job, layers, names};
}

}  // namespace

void write_plain_value(JsonWriter& json, const Property& property) {
    switch (property.type) {
        case PropertyType::Integer:
        case PropertyType::Number:
        case PropertyType::Reference:
            if (const auto whole = parse_integer(property.value)) return json.integer(*whole);
            if (const auto number = parse_number(property.value)) return json.number(*number);
            return property.value.empty() ? json.raw("null") : json.text(property.value);
        case PropertyType::Flag: return json.flag(parse_flag(property.value).value_or(false));
        case PropertyType::Point: {
            const std::vector<Vec2> points = parse_points(property.value);
            return points.empty() ? json.raw("null") : write_plain_pair(json, "x", "y", points.front());
        }
        case PropertyType::Path:
            json.begin_array();
            for (const Vec2 point : parse_points(property.value)) write_plain_pair(json, "x", "y", point);
            return json.end();
        case PropertyType::List:
            json.begin_array();
            for (const Property& item : property.children) write_plain_value(json, item);
            return json.end();
        case PropertyType::Group:
            json.begin_object(JsonWriter::Layout::OneLine);
            for (const Property& member : property.children) write_plain_value(json.key(member.name), member);
            return json.end();
        default: return json.text(property.value);
    }
}

void write_plain_point(JsonWriter& json, std::string_view key, Vec2 point) {
    write_plain_pair(json.key(key), "x", "y", point);
}

void write_plain_size(JsonWriter& json, std::string_view key, Size size) {
    write_plain_pair(json.key(key), "width", "height", {1.0 * size.width, 1.0 * size.height});
}

void write_plain_rect(JsonWriter& json, std::string_view key, PixelRect area) {
    json.key(key).begin_object(JsonWriter::Layout::OneLine);
    json.key("x").integer(area.x);
    json.key("y").integer(area.y);
    json.key("width").integer(area.width);
    json.key("height").integer(area.height);
    json.end();
}

void write_plain_properties(JsonWriter& json, const Properties& properties) {
    write_plain_value(json.key("properties"), {"", "", PropertyType::Group, "", properties});
}

void write_plain_json(ExportJob& job) {
    const Project& project = job.project;
    const TileNumbers numbers = number_all_tiles(job);
    AtomicFile& file = job.files.open(job.target);
    JsonWriter json;
    json.begin_object();
    json.key("format").text("ledge");
    json.key("version").integer(1);
    json.key("name").text(project.name);
    json.key("movement").text(name_of(project.tuning.movement));
    json.key("tuning").begin_object();
    for (const TuningSetting& setting : tuning_settings()) json.key(setting.key).number(project.tuning.*setting.member);
    json.end();
    json.key("kinds").begin_array(JsonWriter::Layout::OneLine);
    for (int kind = 0; kind < kTileKindCount; ++kind) json.text(name_of(static_cast<TileKind>(kind)));
    json.end();
    json.key("tilesets").begin_array();
    for (const TileNumbers::Entry& entry : numbers.entries()) write_plain_tileset(json, job, numbers, entry);
    json.end();
    json.key("worlds").begin_array();
    for (const Shared<World>& world : project.worlds) {
        json.begin_object();
        write_plain_world(json, file, job, numbers, *world);
        json.end();
    }
    json.end();
    write_plain_animations(json, job);
    json.key("sounds").begin_object();
    for (const auto& [event, asset] : *project.sounds) {
        if (!asset.empty()) json.key(event).text(job.bring_asset(asset));
    }
    json.end();
    json.end();
    file.write(json.take());
    job.notes.push_back(
        {Severity::Info, {job.target}, "this is Ledge's plain JSON; for Tiled's, end the name in .tmj"});
}

}  // namespace ledge
