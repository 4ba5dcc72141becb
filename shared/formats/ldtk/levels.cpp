#include "shared/formats/ldtk/levels.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/ldtk/fields.hpp"
#include "shared/formats/ldtk/survey.hpp"
#include "shared/formats/stitching.hpp"
#include "shared/formats/tile_numbers.hpp"

namespace ledge {
namespace {

constexpr int kMaxLevelPixels = kMaxPixelCoordinate / 4;

Vec2 as_vec2(PixelPos at) {
    return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

PixelPos ldtk_offset(const Json& owner, const char* x, const char* y) {
    return {ldtk_pixels(owner[x], -kMaxImageSide, kMaxImageSide), ldtk_pixels(owner[y], -kMaxImageSide, kMaxImageSide)};
}

std::vector<int> int_grid_values(const Json& instance, std::int64_t count) {
    std::vector<int> values;
    const Json& csv = instance["intGridCsv"];
    if (csv.null()) {  // before LDtk 0.8 only the filled cells were listed, and values counted from 0
        values.resize(count);
        for (const Json& cell : instance["intGrid"].items) {
            const int at = cell["coordId"].integer();
            if (at >= 0 && at < count) values[at] = std::max(0, ldtk_pixels(cell["v"], -1, kMaxTileId) + 1);
        }
        return values;
    }
    const auto add = [&](std::string_view text) {
        const std::optional<std::uint32_t> value = parse_tile_number(text);
        if (!value)
            throw Error(csv.where(), fmt::format("\"{}\" is not an IntGrid value; correct it", text.substr(0, 20)));
        values.push_back(static_cast<int>(*value));
    };
    for (const Json& item : csv.items) add(item.text);
    if (!trim(csv.text).empty()) {
        for (const std::string_view part : split(csv.text, ',')) add(part);
    }
    if (std::ssize(values) != count) {
        throw Error(csv.where(), fmt::format("the layer has {} where its size needs {}; save it again in LDtk",
                                             counted(std::ssize(values), "value"), count));
    }
    return values;
}

}  // namespace

LdtkWorldBuilder::LdtkWorldBuilder(Opened& into, LdtkDefinitions& definitions, LdtkPictures& pictures, const Json& root,
                                   Path file, std::string name)
    : into_(into),
      definitions_(definitions),
      pictures_(pictures),
      file_(std::move(file)),
      world_{std::move(name), {definitions.tile_size()}} {
    const Json& layers = root["defs"]["layers"];
    for (std::size_t index = layers.items.size(); index-- > 0;) add_layers(layers.items[index]);  // topmost is first
}

// An IntGrid that draws tiles becomes two layers: its values, hidden as in LDtk, and its tiles.
void LdtkWorldBuilder::add_layers(const Json& definition) {
    const std::string& type = definition["__type"].text;
    const std::string& name = definition["identifier"].text;
    Parts& parts = parts_[definition["uid"].integer()];
    parts.offset = ldtk_offset(definition, "pxOffsetX", "pxOffsetY");
    const auto add = [&](LayerType layer_type, const std::string& layer_name) {
        Layer& layer = world_.add_layer(layer_type, layer_name);
        layer.opacity = std::clamp(definition["displayOpacity"].number(1), 0.0, 1.0);
        layer.parallax = {1 - definition["parallaxFactorX"].number(), 1 - definition["parallaxFactorY"].number()};
        if (layer_type == LayerType::Tiles) layer.offset = as_vec2(parts.offset);
        return layer.id;
    };
    const bool has_art = !definition["tilesetDefUid"].null() || !definition["autoTilesetDefUid"].null();
    if (type == "IntGrid") parts.values = add(LayerType::Tiles, has_art ? name + " values" : name);
    if (type != "IntGrid" || has_art)
        parts.main = add(type == "Entities" ? LayerType::Entities : LayerType::Tiles, name);
}

void LdtkWorldBuilder::add_level(const Json& level, Vec2 position) {
    const Grid grid = world_.grid;
    const std::string& name = level["identifier"].text;
    const TilePos at = nearest_tile(position, grid.tile, name, level.where(), into_.notes);
    const PixelPos corner = grid.pixels_of({at.x, at.y, 0, 0}).origin();
    const TileRect area = grid.tiles_over({corner.x, corner.y, ldtk_pixels(level.required("pxWid"), 1, kMaxLevelPixels),
                                           ldtk_pixels(level.required("pxHei"), 1, kMaxLevelPixels)});
    cells_ += area.size().area() * std::max<std::int64_t>(1, std::ssize(level["layerInstances"].items));
    check_ldtk_cells(static_cast<double>(cells_), level);
    world_.cover(area);

    Screen label{name, ldtk_field_values(level["fieldInstances"], {}, grid.tile.width)};
    label.properties.push_back({"level-tiles", fmt::format("{},{},{},{}", area.x, area.y, area.width, area.height)});
    if (!level["iid"].null()) label.properties.push_back({"iid", level["iid"].text});
    const std::optional<Colour> background = parse_colour(level["__bgColor"].text);
    if (!world_.background) world_.background = background;
    if (background && background != world_.background) {
        label.properties.push_back({"background", colour_text(*background), PropertyType::Colour});
    }
    label_screen(world_, at, std::move(label));
    add_background(level, corner);

    for (const Json& instance : level["layerInstances"].items) {
        const auto found = parts_.find(instance["layerDefUid"].integer());
        if (found == parts_.end()) throw Error(instance.where(), "this layer has no definition; save it again in LDtk");
        const Parts& parts = found->second;
        const PixelPos origin = corner + ldtk_offset(instance, "__pxTotalOffsetX", "__pxTotalOffsetY");
        if (instance["visible"].flag(true)) shown_.insert(parts.main == 0 ? parts.values : parts.main);
        if (parts.values != 0) add_values(instance, layer_of(parts.values), origin - parts.offset);
        if (parts.main == 0) continue;
        if (layer_of(parts.main).type == LayerType::Entities) {
            add_entities(instance, parts.main, origin);
        } else {
            add_tiles(instance, layer_of(parts.main), origin - parts.offset);
        }
    }
}

void LdtkWorldBuilder::add_background(const Json& level, PixelPos corner) {
    if (!LdtkPictures::has_background(level)) return;
    if (world_.layers.size() >= kMaxLayers)
        throw Error(level.where(), "too many levels have a background; remove some");
    Layer& layer = world_.add_layer(LayerType::Image, level["identifier"].text + " background");
    layer.offset = as_vec2(corner + ldtk_point(level["__bgPos"].required("topLeftPx")));
    backgrounds_[layer.id] = &pictures_.background(level);
    shown_.insert(layer.id);
    std::rotate(world_.layers.begin(), world_.layers.end() - 1, world_.layers.end());
}

// Each of the world's cells takes the value under its middle, which is exact unless the grids do not line up.
void LdtkWorldBuilder::add_values(const Json& instance, Layer& layer, PixelPos corner) {
    const Grid grid = world_.grid;
    const int side = ldtk_pixels(instance.required("__gridSize"), 1, kMaxTileSide);
    const Size size{ldtk_pixels(instance["__cWid"], 0, kMaxLevelPixels / side),
                    ldtk_pixels(instance["__cHei"], 0, kMaxLevelPixels / side)};
    const PixelRect pixels{corner.x, corner.y, size.width * side, size.height * side};
    const TileRect area = grid.tiles_over(pixels).clipped(world_.bounds);
    if (size.area() > 4 * area.size().area() + kMaxSheetRows)
        throw Error(instance.where(), "the layer is far larger than its level; correct it");
    const std::vector<int> values = int_grid_values(instance, size.area());
    const std::map<int, Cell>& cells = definitions_.values_of(instance["layerDefUid"].integer());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const PixelPos middle{x * grid.tile.width + grid.tile.width / 2,
                                  y * grid.tile.height + grid.tile.height / 2};
            if (!pixels.contains(middle)) continue;
            const int value = values[(middle.y - corner.y) / side * size.width + (middle.x - corner.x) / side];
            if (value == 0) continue;
            const auto found = cells.find(value);
            if (found == cells.end())
                throw Error(instance.where(), fmt::format("the layer defines no value {}; define it in LDtk", value));
            set_cell(layer, grid, {x, y}, found->second);
        }
    }
}

// Loose tiles are drawn over cells, so a tile is a cell only if nothing so far lies where it does.
void LdtkWorldBuilder::add_tiles(const Json& instance, Layer& layer, PixelPos corner) {
    const Grid grid = world_.grid;
    const int tileset = instance["__tilesetDefUid"].integer(-1);
    std::set<TilePos> under_loose;
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Json& tile : instance[list].items) {
            Cell cell = definitions_.tile_at(tileset, tile.required("src"));
            if (cell.empty()) {
                into_.notes.push_back(
                    {Severity::Warning, instance.where(),
                     fmt::format("the tiles of \"{}\" have no sheet file, and were not kept", layer.name)});
                return;
            }
            const int flips = tile["f"].integer();
            cell.bits |= (flips & 1 ? kFlipX : 0) | (flips & 2 ? kFlipY : 0);
            const Size size = into_.project.find_tileset(cell.tileset())->tile_size;
            const PixelPos top_left = corner + ldtk_point(tile.required("px"));
            const PixelPos at =
                top_left + PixelPos{0, size.height - grid.tile.height};  // a cell draws from its bottom left
            const TilePos place = grid.tile_at(at);
            const double opacity = std::clamp(tile["a"].number(1), 0.0, 1.0);
            const bool on_grid =
                grid.pixels_of({place.x, place.y, 1, 1}).origin() == at && world_.bounds.contains(place);
            if (on_grid && opacity == 1 && cell_at(layer, grid, place).empty() && !under_loose.contains(place)) {
                set_cell(layer, grid, place, cell);
                continue;
            }
            add_loose_tile(layer, grid, at, cell, opacity);
            const TileRect covered = grid.tiles_over({top_left.x, top_left.y, size.width, size.height});
            constexpr int kMostCovered = 64;
            for (int index = 0; index < std::min<std::int64_t>(covered.size().area(), kMostCovered); ++index) {
                under_loose.insert(covered.origin() + TilePos{index % covered.width, index / covered.width});
            }
        }
    }
}

void LdtkWorldBuilder::add_entities(const Json& instance, LayerId layer, PixelPos corner) {
    const int side = ldtk_pixels(instance.required("__gridSize"), 1, kMaxTileSide);
    for (const Json& source : instance["entityInstances"].items) {
        Entity entity{.id = entities_.size() + 1, .layer = layer, .type = source["__identifier"].text};
        entity.order = static_cast<int>(entities_.size());
        entity.position = as_vec2(corner + ldtk_point(source.required("px")));
        const EntityType* type = into_.project.find_entity_type(entity.type);
        const Vec2 usual = (type ? type->size : Vec2{1, 1}) * world_.grid.tile.width;
        entity.size = {source["width"].number(usual.x), source["height"].number(usual.y)};
        if (const std::vector<Json>& pivot = source["__pivot"].items; pivot.size() == 2) {
            entity.pivot = {std::clamp(pivot[0].number(), 0.0, 1.0), std::clamp(pivot[1].number(), 0.0, 1.0)};
        }
        entity.tile = definitions_.picture(source["__tile"]);
        entity.properties = ldtk_field_values(source["fieldInstances"], as_vec2(corner) - entity.position, side);
        Property tags{"tags", "", PropertyType::List};
        for (const Json& tag : source["__tags"].items) tags.children.push_back({"", tag.text});
        if (!tags.children.empty() && !find_property(entity.properties, tags.name))
            entity.properties.push_back(std::move(tags));
        if (const std::string& iid = source["iid"].text; !iid.empty()) {
            entity.properties.push_back({"iid", iid});
            ids_[iid] = entity.id;
        }
        entities_.push_back(std::move(entity));
    }
}

void LdtkWorldBuilder::link(Properties& properties) {
    for (Property& property : properties) {
        link(property.children);
        if (property.type != PropertyType::Reference || property.value.empty()) continue;
        if (const auto found = ids_.find(property.value); found != ids_.end()) {
            property.value = id_text(found->second);
        } else {
            property.type = PropertyType::Text;
            ++outside_links_;
        }
    }
}

World LdtkWorldBuilder::finish() {
    world_.foreign.push_back({"ldtk-world", "true"});  // its picture then shows only its own art
    for (Layer& layer : world_.layers) {
        layer.visible = shown_.contains(layer.id);
        if (const auto found = backgrounds_.find(layer.id); found != backgrounds_.end()) {
            layer.image = found->second->asset;
            layer.image_size = found->second->size;
        }
    }
    for (Entity& entity : entities_) {
        link(entity.properties);
        world_.put(std::move(entity));
    }
    for (const ScreenPos at : world_.screens.positions()) {
        if (!world_.screens.find(at)->properties.empty()) link(world_.screens.edit(at).properties);
    }
    if (outside_links_ > 0) {
        into_.notes.push_back({Severity::Info,
                               {file_},
                               fmt::format("in {}, {} to another world or depth kept the target's iid as text",
                                           world_.name, counted(outside_links_, "reference"))});
    }
    return std::move(world_);
}

}  // namespace ledge
