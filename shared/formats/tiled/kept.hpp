// The attributes and elements of a Tiled file that the model has no field for, kept in `foreign` for the export.
// An attribute is a Text property. An element is a Group, whose value is its text.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>

#include "shared/formats/xml/xml_writer.hpp"
#include "shared/model/property.hpp"

namespace ledge {

using TiledNames = std::initializer_list<std::string_view>;

inline bool is_one_of(std::string_view name, TiledNames names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}
// Plain ASCII names only, which need no namespace.
bool is_xml_name(std::string_view name);

// Adds all of a node but its `known` attributes and children. They replace those of the same name.
void keep_unknown(Properties& foreign, pugi::xml_node node, TiledNames known);
const Properties& kept_in(const Properties& foreign);
Properties& edit_kept(Properties& foreign);
// The kept elements of one name among a kept element's children.
std::vector<const Property*> kept_elements(const Properties& children, std::string_view name);
Property kept_element(std::string name, Properties children);

void write_kept_attributes(XmlWriter& xml, const Properties& kept, TiledNames known);
void write_kept_elements(XmlWriter& xml, const Properties& kept, TiledNames known);
void write_kept_element(XmlWriter& xml, const Property& element);

// What the model does hold, of each element.
inline const TiledNames kMapNames = {"version",      "tiledversion",    "orientation", "renderorder", "width",
                                     "height",       "tilewidth",       "tileheight",  "infinite",    "nextlayerid",
                                     "nextobjectid", "backgroundcolor", "properties",  "tileset",     "layer",
                                     "objectgroup",  "imagelayer",      "group"};
inline const TiledNames kLayerNames = {
    "id",      "name",       "x",         "y",       "width",   "height",    "startx",      "starty",     "visible",
    "locked",  "opacity",    "tintcolor", "offsetx", "offsety", "parallaxx", "parallaxy",   "draworder",  "repeatx",
    "repeaty", "properties", "data",      "image",   "object",  "layer",     "objectgroup", "imagelayer", "group"};
inline const TiledNames kObjectNames = {"id",         "x",       "y",       "width",    "height",  "type",
                                        "name",       "gid",     "class",   "rotation", "visible", "template",
                                        "properties", "ellipse", "capsule", "point",    "polygon", "polyline"};
inline const TiledNames kTilesetNames = {
    "firstgid",  "source",  "version", "tiledversion", "name",       "tilewidth", "tileheight", "spacing",     "margin",
    "tilecount", "columns", "image",   "tileoffset",   "properties", "tile",      "wangsets",   "terraintypes"};
inline const TiledNames kTileNames = {"id",    "probability", "x",          "y",       "width", "height",
                                      "image", "animation",   "properties", "terrain", "class"};

}  // namespace ledge
