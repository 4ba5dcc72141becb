// Reads a Tiled tileset, inside a map or in a file of its own.
#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/formats/stitching.hpp"
#include "shared/formats/tile_numbers.hpp"
#include "shared/formats/tiled/meanings.hpp"
#include "shared/formats/tiled/properties.hpp"
#include "shared/formats/tiled/reading.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/formats/tiled/wang_sets.hpp"

namespace ledge {
namespace {

TileId read_tile_id(const XmlFile& file, pugi::xml_node node, const char* attribute, const Tileset& tileset) {
    const auto id = tile_numbered(file.integer(node, attribute), numbering_columns(tileset));
    if (!id) file.fail_attribute(node, attribute, "the number of one of the tileset's tiles");
    return *id;
}

void read_tiled_sheet(TiledImport& import, const XmlFile& file, pugi::xml_node node, Tileset& tileset) {
    const TiledImage image = read_tiled_image(import, file, node.child("image"));
    if (image.asset.empty()) return;
    if (file.integer(node, "tilewidth") <= 0 || file.integer(node, "tileheight") <= 0) {
        file.fail(node, "the tileset gives no size for its tiles; add tilewidth and tileheight");
    }
    tileset.image = image.asset;
    tileset.image_size = image.size;
    tileset.colour_key = image.colour_key;
    const Size step{tileset.tile_size.width + tileset.spacing, tileset.tile_size.height + tileset.spacing};
    if (image.size.area() == 0) {  // it is missing, and the file does not say how large it was
        const int columns = std::max(1, file.integer(node, "columns", 1, 0, kMaxSheetColumns));
        const int rows =
            std::min(kMaxSheetRows, (file.integer(node, "tilecount", 0, 0, kMaxTileId) + columns - 1) / columns);
        tileset.image_size = {std::min(kMaxImageSide, tileset.margin + columns * step.width),
                              std::min(kMaxImageSide, tileset.margin + rows * step.height)};
    }
    const int room = tileset.spacing - tileset.margin;
    if ((image.size.width + room) / step.width > kMaxSheetColumns ||
        (image.size.height + room) / step.height > kMaxSheetRows) {
        file.fail(node, fmt::format("a sheet holds at most {} by {} tiles; split it", kMaxSheetColumns, kMaxSheetRows));
    }
}

// Kept elements lie over those of their template, as attributes do; properties are merged by name.
void merge_kept_template(Properties& own, const Properties& inherited) {
    for (const Property& part : inherited) {
        const auto same = std::find_if(own.begin(), own.end(), [&](const Property& it) {
            return it.name == part.name && (it.name != "property" || property_value(it.children, "name") ==
                                                                         property_value(part.children, "name"));
        });
        if (same == own.end()) {
            own.push_back(part);
        } else if (part.name == "properties") {
            merge_kept_template(same->children, part.children);
        }
    }
}

void detach_collision_templates(TiledImport& import, const XmlFile& file, pugi::xml_node tile, Properties& foreign) {
    const pugi::xml_node group = tile.child("objectgroup");
    if (!group) return;
    Properties& kept = edit_kept(foreign);
    Properties& parts = kept[kept_elements(kept, "objectgroup").front() - kept.data()].children;
    pugi::xml_node node = group.child("object");
    for (Property& object : parts) {
        if (object.name != "object" || object.type != PropertyType::Group) continue;
        if (*node.attribute("template").value() != '\0') {
            const Path path = import.follow(file, node, "template");
            import.count_template_use(path, file, node);
            if (!import.shape_templates.contains(path)) {
                keep_unknown(import.shape_templates[path],
                             import.open(path, file, node)->root("template").child("object"), {"gid", "template"});
            }
            erase_property(object.children, "template");
            merge_kept_template(object.children, kept_in(import.shape_templates[path]));
        }
        node = node.next_sibling("object");
    }
}

void read_tiled_tile(TiledImport& import, const XmlFile& file, pugi::xml_node node, const Path& folder,
                     Tileset& tileset) {
    Tile& tile = tileset.tiles[read_tile_id(file, node, "id", tileset)];
    tile.weight = std::max(0.0, file.number(node, "probability", tile.weight));
    for (Property& property : read_tiled_properties(node, folder)) tile.properties.push_back(std::move(property));
    if (const pugi::xml_attribute type = node.attribute("class"))
        edit_kept(tile.foreign).push_back({"type", type.value()});
    keep_unknown(tile.foreign, node, kTileNames);
    detach_collision_templates(import, file, node, tile.foreign);
    for (const pugi::xml_node frame : node.child("animation").children("frame")) {
        tile.animation.push_back({read_tile_id(file, frame, "tileid", tileset), file.integer(frame, "duration", 0, 0)});
    }
    if (tileset.is_sheet() || !node.child("image")) return;
    const TiledImage image = read_tiled_image(import, file, node.child("image"));
    const auto pixels = [&](const char* name, int fallback) {
        return file.integer(node, name, fallback, 0, kMaxImageSide);
    };
    tile.image = image.asset;
    tile.image_size = image.size;
    tile.region = {pixels("x", 0), pixels("y", 0), pixels("width", image.size.width),
                   pixels("height", image.size.height)};
}

void settle_tile_kinds(Tileset& tileset) {
    for (auto& [id, tile] : tileset.tiles) {
        const auto stated = tile_kind_named(take_ledge_property(tile.properties, "kind").value_or(""));
        tile.kind = stated ? *stated : implied_tile_kind(tile, tileset.region_of(id).size());
    }
    if (tileset.is_sheet()) std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second == Tile{}; });
}

TilesetId read_tileset_reference(TiledImport& import, const XmlFile& file, pugi::xml_node node) {
    if (!node.attribute("source")) return read_tiled_tileset(import, file, node);
    const Path path = import.follow(file, node, "source");
    if (!import.tilesets.contains(path)) {
        const std::unique_ptr<XmlFile> own = import.open(path, file, node);
        import.tilesets[path] = read_tiled_tileset(import, *own, own->root("tileset"));
    }
    return import.tilesets[path];
}

}  // namespace

TilesetId read_tiled_tileset(TiledImport& import, const XmlFile& file, pugi::xml_node node) {
    const auto pixels = [&](const char* name) { return file.integer(node, name, 0, 0, kMaxImageSide); };
    const auto offset = [&](const char* name) {
        return file.integer(node.child("tileoffset"), name, 0, -kMaxImageSide, kMaxImageSide);
    };
    const Path folder = import.folder_of(file);
    Tileset tileset;
    tileset.name = node.attribute("name").value();
    tileset.tile_size = {std::max(1, pixels("tilewidth")), std::max(1, pixels("tileheight"))};
    tileset.margin = pixels("margin");
    tileset.spacing = pixels("spacing");
    tileset.offset = {offset("x"), offset("y")};
    tileset.properties = read_tiled_properties(node, folder);
    keep_unknown(tileset.foreign, node, kTilesetNames);
    read_tiled_sheet(import, file, node, tileset);
    if (const int columns = tileset.is_sheet() ? 0 : file.integer(node, "columns"); columns > 0) {
        tileset.foreign.push_back({kPaletteColumns, std::to_string(columns)});
    }
    for (const pugi::xml_node tile : node.children("tile")) read_tiled_tile(import, file, tile, folder, tileset);
    settle_tile_kinds(tileset);
    read_wang_sets(node, tileset);
    return find_or_add_tileset(import.into.project, std::move(tileset));
}

GidTable read_tiled_tilesets(TiledImport& import, const XmlFile& file, pugi::xml_node owner, Properties& names) {
    GidTable gids;
    for (const pugi::xml_node node : owner.children("tileset")) {
        check_tiled_limit(TiledLimit::Tilesets, std::ssize(names) + 1, file, node);
        const Tileset& tileset = *import.into.project.find_tileset(read_tileset_reference(import, file, node));
        gids.add(file.integer(node, "firstgid", 1, 1), tileset);
        names.push_back({"", tileset.name});
    }
    return gids;
}

}  // namespace ledge
