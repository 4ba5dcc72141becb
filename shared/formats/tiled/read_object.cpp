// Reads a Tiled object, over its template if it has one.
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/meanings.hpp"
#include "shared/formats/tiled/properties.hpp"
#include "shared/formats/tiled/reading.hpp"
#include "shared/formats/tiled/settings.hpp"

namespace ledge {
namespace {

double read_object_pixels(const XmlFile& file, pugi::xml_node node, const char* attribute, double fallback) {
    const double value = file.number(node, attribute, fallback);
    if (std::abs(value) > kMaxPixelCoordinate) {
        file.fail_attribute(node, attribute, "at most " + std::to_string(kMaxPixelCoordinate));
    }
    return value;
}

void read_object_shape(const XmlFile& file, pugi::xml_node node, Entity& object) {
    for (const pugi::xml_node child : node.children()) {
        const auto shape = enum_named<Shape>(kTiledShapeNames, child.name());
        if (!shape || child.type() != pugi::node_element) continue;
        const std::string_view written = trim(child.attribute("points").value());
        object.shape = *shape;
        object.points = parse_points(written);
        if (std::ssize(object.points) != std::count(written.begin(), written.end(), ',')) {
            file.fail_attribute(child, "points", "pairs of numbers such as \"0,0 16,8\"");
        }
    }
}

void read_object_tile(const XmlFile& file, pugi::xml_node node, const GidTable& gids, Entity& object) {
    const auto gid = static_cast<std::uint32_t>(file.wide_integer(node, "gid", 0, INT32_MIN, UINT32_MAX));
    if (gid == 0) return;
    try {
        object.tile = gids.cell(gid).unflipped();
    } catch (const Error& error) {
        file.fail(node, error.message());
    }
    object.flip_x = (gid & kFlipX) != 0;
    object.flip_y = (gid & kFlipY) != 0;
    if ((gid & kFlipDiagonal) != 0) set_property(object.foreign, {kDiagonalObject, "true"});
}

// Changes only what the node gives.
void overlay_object(const XmlFile& file, pugi::xml_node node, const GidTable& gids, const Path& folder,
                    Entity& object) {
    if (const char* name = node.attribute("name").value(); *name != '\0') object.name = name;
    for (const char* attribute : {"class", "type"}) {
        if (const char* type = node.attribute(attribute).value(); *type != '\0') object.type = type;
    }
    object.position = {read_object_pixels(file, node, "x", 0), read_object_pixels(file, node, "y", 0)};
    object.size = {read_object_pixels(file, node, "width", object.size.x),
                   read_object_pixels(file, node, "height", object.size.y)};
    object.rotation = file.number(node, "rotation", object.rotation);
    object.visible = file.flag(node, "visible", object.visible);
    read_object_tile(file, node, gids, object);
    read_object_shape(file, node, object);
    keep_unknown(object.foreign, node, kObjectNames);
    Properties properties = read_tiled_properties(node, folder);
    if (object.properties.empty()) {
        object.properties = std::move(properties);
    } else {
        for (Property& property : properties) set_property(object.properties, std::move(property));
    }
}

const Entity& template_of(TiledImport& import, const XmlFile& file, pugi::xml_node node) {
    const Path path = import.follow(file, node, "template");
    import.count_template_use(path, file, node);
    if (!import.templates.contains(path)) {
        const std::unique_ptr<XmlFile> own = import.open(path, file, node);
        const pugi::xml_node root = own->root("template");
        Properties names;
        const GidTable gids = read_tiled_tilesets(import, *own, root, names);
        overlay_object(*own, root.child("object"), gids, import.folder_of(*own), import.templates[path]);
    }
    return import.templates[path];
}

}  // namespace

Entity read_tiled_object(TiledImport& import, const XmlFile& file, pugi::xml_node node, const GidTable& gids) {
    Entity object = *node.attribute("template").value() == '\0' ? Entity{} : template_of(import, file, node);
    overlay_object(file, node, gids, {}, object);
    object.id = file.integer(node, "id", 0, 0);
    Project& project = import.into.project;
    if (const Tileset* tileset = project.find_tileset(object.tile.tileset())) {
        const Size size = tileset->region_of(object.tile.tile()).size();
        if (object.size.x == 0) object.size.x = size.width;
        if (object.size.y == 0) object.size.y = size.height;
    }
    object.pivot = tiled_anchor(project, object);
    take_entity_settings(project, object);
    return object;
}

}  // namespace ledge
