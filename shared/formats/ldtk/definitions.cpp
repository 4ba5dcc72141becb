#include "shared/formats/ldtk/definitions.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/colour_tileset.hpp"
#include "shared/formats/guess/meaning.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/ldtk/fields.hpp"
#include "shared/formats/stitching.hpp"
#include "shared/formats/tile_numbers.hpp"

namespace ledge {
namespace {

std::optional<TileKind> kind_of_ldtk_value(const Json& layer, const Json& value) {
    const std::string& name = value["identifier"].text;
    if (const auto kind = kind_from_name(name)) return kind;
    if (has_word(name, "water air liquid empty sky background bg")) return TileKind::Decoration;
    return kind_from_name(layer["identifier"].text);
}

bool has_ldtk_ground(const Json& layers) {
    return std::any_of(layers.items.begin(), layers.items.end(), [](const Json& layer) {
        const std::vector<Json>& values = layer["intGridValues"].items;
        return layer["__type"].text == "IntGrid" && std::any_of(values.begin(), values.end(), [&](const Json& value) {
                   return kind_of_ldtk_value(layer, value) == TileKind::Solid;
               });
    });
}

}  // namespace

int ldtk_pixels(const Json& value, int least, int most) {
    const double number = value.number();
    if (number < least || number > most) {
        throw Error(value.where(), fmt::format("{} is out of range; make it from {} to {}", number, least, most));
    }
    return static_cast<int>(std::lround(number));
}

PixelPos ldtk_point(const Json& pair) {
    if (pair.items.size() < 2) throw Error(pair.where(), fmt::format("\"{}\" must be a pair of numbers", pair.key));
    constexpr int kMost = kMaxPixelCoordinate / 4;
    return {ldtk_pixels(pair.items[0], -kMost, kMost), ldtk_pixels(pair.items[1], -kMost, kMost)};
}

Size finest_ldtk_grid(std::span<const Json> layers) {
    std::map<int, int> finest;  // by how much the kind of layer matters
    for (const Json& layer : layers) {
        const std::string& type = layer["__type"].text;
        const int size = ldtk_pixels(layer.required("gridSize"), 1, kMaxTileSide);
        int& side = finest.try_emplace(type == "IntGrid" ? 0 : type == "Entities" ? 2 : 1, size).first->second;
        side = std::min(side, size);
    }
    return finest.empty() ? Grid{}.tile : Size{finest.begin()->second, finest.begin()->second};
}

LdtkDefinitions::LdtkDefinitions(Opened& into, const Json& root, LdtkPictures& pictures)
    : into_(into), tile_size_(finest_ldtk_grid(root["defs"]["layers"].items)) {
    const Json& defs = root.required("defs");
    for (const Json& tileset : defs["tilesets"].items) read_tileset(tileset, pictures);
    bool needs_ground = !has_ldtk_ground(defs["layers"]);
    for (const Json& layer : defs["layers"].items) {
        if (layer["__type"].text == "IntGrid") read_values(layer, std::exchange(needs_ground, false));
    }
    for (const char* list : {"enums", "externalEnums"}) {
        for (const Json& choices : defs[list].items) {
            for (const Json& value : choices["values"].items)
                enums_[choices["identifier"].text].push_back(value["id"].text);
        }
    }
    for (const Json& entity : defs["entities"].items) read_entity_type(entity);
}

void LdtkDefinitions::read_tileset(const Json& definition, LdtkPictures& pictures) {
    if (definition["relPath"].text.empty()) return;
    const int side = ldtk_pixels(definition.required("tileGridSize"), 1, kMaxTileSide);
    const auto pixels = [&](const char* name) { return ldtk_pixels(definition[name], 0, kMaxImageSide); };
    Tileset tileset{.name = definition["identifier"].text,
                    .tile_size = {side, side},
                    .image = pictures.asset(definition["relPath"]),
                    .image_size = {pixels("pxWid"), pixels("pxHei")},
                    .margin = pixels("padding"),
                    .spacing = pixels("spacing")};
    // LDtk counts a part of a tile at the sheet's edge as a column.
    const int step = side + tileset.spacing;
    const int columns =
        std::clamp((tileset.image_size.width - 2 * tileset.margin + step - 1) / step, 1, kMaxSheetColumns);
    const auto tile = [&](const Json& number) -> Tile& {
        const auto id = tile_numbered(number.integer(), columns);
        if (!id) throw Error(number.where(), "the tileset has no tile of this number; correct it");
        return tileset.tiles[*id];
    };
    for (const Json& data : definition["customData"].items) {
        tile(data.required("tileId")).properties.push_back({"data", data["data"].text});
    }
    for (const Json& tag : definition["enumTags"].items) {
        for (const Json& number : tag["tileIds"].items) {
            tile(number).properties.push_back({tag["enumValueId"].text, "true", PropertyType::Flag});
        }
    }
    for (auto& [id, it] : tileset.tiles) it.kind = kind_from_properties(it.properties).value_or(TileKind::Decoration);
    if (into_.assets.exists(tileset.image)) {
        tileset.image_size = image_size(into_.assets, tileset.image);
    }
    tilesets_[definition["uid"].integer()] = find_or_add_tileset(into_.project, std::move(tileset));
}

void LdtkDefinitions::read_values(const Json& layer, bool needs_ground) {
    const std::vector<Json>& values = layer["intGridValues"].items;
    if (values.empty()) return;
    std::vector<Colour> colours;
    colours.reserve(values.size());
    for (const Json& value : values) colours.push_back(parse_colour(value["color"].text).value_or(kWhite));
    const std::string& name = layer["identifier"].text;
    Tileset tileset = colour_tileset(into_.assets, name + " values", tile_size_, colours);
    std::map<int, TileId> tiles;
    std::vector<std::string> meanings;
    for (int index = 0; index < std::ssize(values); ++index) {
        const int number = values[index]["value"].integer(index + 1);
        const std::string& called = values[index]["identifier"].text;
        Tile& tile = tileset.tiles[tiles[number] = *tile_numbered(index, tileset.columns())];
        tile.kind = kind_of_ldtk_value(layer, values[index])
                        .value_or(needs_ground && index == 0 ? TileKind::Solid : TileKind::Decoration);
        tile.properties = {{"value", std::to_string(number), PropertyType::Integer}, {"identifier", called}};
        meanings.push_back(
            fmt::format("{} as {}", called.empty() ? std::to_string(number) : called, name_of(tile.kind)));
    }
    into_.notes.push_back({Severity::Info, layer.where(),
                           fmt::format("in \"{}\", took {}; to change that, edit the tileset \"{}\"", name,
                                       joined(meanings, ", "), tileset.name)});
    const TilesetId id = find_or_add_tileset(into_.project, std::move(tileset));
    for (const auto& [number, tile] : tiles) values_[layer["uid"].integer()][number] = Cell::of(id, tile);
}

void LdtkDefinitions::read_entity_type(const Json& definition) {
    EntityType type{definition["identifier"].text};
    std::vector<EntityType>& types = into_.project.entity_types.edit();
    if (std::any_of(types.begin(), types.end(), [&](const EntityType& it) { return it.name == type.name; })) return;
    type.role = role_from_name(type.name);
    type.colour = parse_colour(definition["color"].text).value_or(type.colour);
    type.size = {definition["width"].number(tile_size_.width) / tile_size_.width,
                 definition["height"].number(tile_size_.height) / tile_size_.height};
    type.tile = picture(definition["tileRect"]);
    for (const Json& field : definition["fieldDefs"].items) {
        if (auto made = ldtk_field(field, enums_)) type.fields.push_back(std::move(*made));
    }
    types.push_back(std::move(type));
}

Cell LdtkDefinitions::tile_at(int tileset_uid, const Json& pixels) const {
    const auto found = tilesets_.find(tileset_uid);
    if (found == tilesets_.end()) return {};
    const Tileset& tileset = *into_.project.find_tileset(found->second);
    const PixelPos at = ldtk_point(pixels) - PixelPos{tileset.margin, tileset.margin};
    const int step = tileset.tile_size.width + tileset.spacing;
    if (at.x < 0 || at.y < 0 || at.x / step >= kMaxSheetColumns || at.y / step >= kMaxSheetRows) {
        throw Error(pixels.where(), "this tile is outside its sheet; correct it");
    }
    return Cell::of(tileset.id, sheet_tile(at.x / step, at.y / step));
}

Cell LdtkDefinitions::picture(const Json& rectangle) {
    if (rectangle.null()) return {};
    const auto found = tilesets_.find(rectangle["tilesetUid"].integer());
    if (found == tilesets_.end()) {
        if (!std::exchange(noted_icons_, true)) {
            into_.notes.push_back({Severity::Info, rectangle.where(),
                                   "LDtk's own icons are not in its files, so entities that use them show as boxes"});
        }
        return {};
    }
    const std::vector<Json>& old = rectangle["srcRect"].items;  // before LDtk 1.0
    const auto part = [&](const char* name, std::size_t index) {
        return ldtk_pixels(index < old.size() ? old[index] : rectangle[name], 0, kMaxImageSide);
    };
    const PixelRect region{part("x", 0), part("y", 1), part("w", 2), part("h", 3)};
    const Tileset& sheet = *into_.project.find_tileset(found->second);
    const int step = sheet.tile_size.width + sheet.spacing;
    const TileId tile = sheet_tile(std::max(0, region.x - sheet.margin) / step % kMaxSheetColumns,
                                   std::max(0, region.y - sheet.margin) / step % kMaxSheetRows);
    if (sheet.region_of(tile) == region) return Cell::of(sheet.id, tile);

    const Tile cut{.image = sheet.image, .image_size = sheet.image_size, .region = region};
    const std::array key{sheet.id, region.x, region.y, region.width, region.height};
    const TileId id = picture_ids_.try_emplace(key, picture_ids_.size()).first->second;
    if (pictures_ == 0) pictures_ = into_.project.add_tileset({.name = "Entity pictures", .tile_size = tile_size_});
    into_.project.edit_tileset(pictures_).tiles[id] = cut;
    return Cell::of(pictures_, id);
}

}  // namespace ledge
