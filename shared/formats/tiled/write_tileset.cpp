// Writes a tileset as Tiled's XML.
#include "shared/base/text.hpp"
#include "shared/formats/guess/collision.hpp"
#include "shared/formats/tiled/meanings.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/formats/tiled/wang_sets.hpp"
#include "shared/formats/tiled/writing.hpp"

namespace ledge {
namespace {

// The kind goes in the tile's class, where engines look for it, unless the tile has a class or would be misread.
Tile with_kind_spelt_out(Tile tile, Size size, bool layers_imply_kinds) {
    if (implied_tile_kind(tile, size) == tile.kind) return tile;
    if (layers_imply_kinds && kind_taken_from_layer(tile) == tile.kind) return tile;
    if (property_value(kept_in(tile.foreign), "type").empty()) {
        set_property(edit_kept(tile.foreign), {"type", std::string(name_of(tile.kind))});
    }
    if (implied_tile_kind(tile, size) != tile.kind)
        tile.properties.push_back(ledge_property("kind", name_of(tile.kind)));
    return tile;
}

void write_tiled_tile(TiledExport& out, XmlWriter& xml, TileId id, const Tile& tile, int columns) {
    xml.open("tile").attribute("id", index_of_tile(id, columns));
    write_kept_attributes(xml, kept_in(tile.foreign), kTileNames);
    if (tile.weight != 1) xml.attribute("probability", number_text(tile.weight));
    const PixelRect region = tile.region;
    if (!tile.image.empty() && region != PixelRect{0, 0, tile.image_size.width, tile.image_size.height}) {
        xml.attribute("x", region.x).attribute("y", region.y);
        xml.attribute("width", region.width).attribute("height", region.height);
    }
    out.write_properties(xml, tile.properties);
    out.write_image(xml, tile.image, tile.image_size, {});
    write_kept_elements(xml, kept_in(tile.foreign), kTileNames);
    if (!tile.animation.empty()) {
        xml.open("animation");
        for (const TileFrame& frame : tile.animation) {
            xml.open("frame").attribute("tileid", index_of_tile(frame.tile, columns));
            xml.attribute("duration", frame.duration).close();
        }
        xml.close();
    }
    xml.close();
}

}  // namespace

void write_tiled_tileset(TiledExport& out, XmlWriter& xml, const Tileset& tileset) {
    const bool sheet = tileset.is_sheet();
    xml.attribute("name", tileset.name);
    xml.attribute("tilewidth", tileset.tile_size.width).attribute("tileheight", tileset.tile_size.height);
    if (tileset.spacing != 0) xml.attribute("spacing", tileset.spacing);
    if (tileset.margin != 0) xml.attribute("margin", tileset.margin);
    xml.attribute("tilecount", sheet ? tileset.columns() * tileset.rows() : std::ssize(tileset.tiles));
    xml.attribute("columns", sheet ? tileset.columns()
                                   : parse_integer(property_value(tileset.foreign, kPaletteColumns)).value_or(0));
    write_kept_attributes(xml, kept_in(tileset.foreign), kTilesetNames);
    if (tileset.offset != PixelPos{}) {
        xml.open("tileoffset").attribute("x", tileset.offset.x).attribute("y", tileset.offset.y).close();
    }
    write_kept_elements(xml, kept_in(tileset.foreign), kTilesetNames);
    out.write_properties(xml, tileset.properties);
    out.write_image(xml, tileset.image, tileset.image_size, tileset.colour_key);
    const int columns = numbering_columns(tileset);
    for (const auto& [id, tile] : tileset.tiles) {
        if (sheet_column(id) >= columns) continue;
        write_tiled_tile(out, xml, id, with_kind_spelt_out(tile, tileset.region_of(id).size(), !out.states_collision),
                         columns);
    }
    write_wang_sets(xml, tileset, out.job.notes);
    xml.close();
}

}  // namespace ledge
