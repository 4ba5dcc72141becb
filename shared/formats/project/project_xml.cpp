#include "shared/formats/project/project_xml.hpp"

#include <set>

#include "shared/base/text.hpp"
#include "shared/formats/project/element_io.hpp"

namespace ledge {

template <class Io>
void describe(Io& io, TileFrame& frame) {
    io.required("tile", frame.tile);
    io.attribute("duration", frame.duration, 100);
    io.check(frame.tile <= kMaxTileId, "this tile's number is past the limit; correct it");
}

template <class Io>
void describe(Io& io, std::pair<TileId, Tile>& entry) {
    auto& [id, tile] = entry;
    io.required("id", id);
    io.check(id <= kMaxTileId, "this tile's number is past the limit; correct it");
    io.attribute("kind", tile.kind, TileKind::Decoration);
    io.attribute("weight", tile.weight, 1);
    io.attribute("image", tile.image);
    io.attribute("image-size", tile.image_size);
    io.attribute("region", tile.region);
    io.children("frame", tile.animation);
    io.children("property", tile.properties);
    io.children("foreign", tile.foreign);
}

template <class Io>
void describe(Io& io, std::pair<TileId, std::uint8_t>& entry) {
    int mask = entry.second;
    io.required("id", entry.first);
    io.required("mask", mask);
    io.check(entry.first <= kMaxTileId && mask >= 0 && mask <= 255,
             "this tile or its mask is out of range; correct it");
    entry.second = static_cast<std::uint8_t>(mask);
}

template <class Io>
void describe(Io& io, Terrain& terrain) {
    io.attribute("name", terrain.name);
    io.attribute("corners", terrain.corners, true);
    io.children("tile", terrain.masks);
}

template <class Io>
void describe(Io& io, Tileset& tileset) {
    io.required("id", tileset.id);
    io.check(tileset.id >= 1 && tileset.id <= kMaxTilesets, "a tileset's id must be from 1 to 255");
    io.attribute("name", tileset.name);
    io.required("tile", tileset.tile_size);
    io.attribute("image", tileset.image);
    io.attribute("image-size", tileset.image_size);
    io.attribute("margin", tileset.margin);
    io.attribute("spacing", tileset.spacing);
    for (const int length : {tileset.tile_size.width, tileset.tile_size.height, tileset.margin, tileset.spacing}) {
        io.check(length >= 0 && length <= kMaxImageSide, "a tile's size, margin and spacing must be from 0 to 16384");
    }
    io.attribute("colour-key", tileset.colour_key);
    io.attribute("offset", tileset.offset);
    io.children("tile", tileset.tiles);
    io.children("terrain", tileset.terrains);
    io.children("property", tileset.properties);
    io.children("foreign", tileset.foreign);
}

template <class Io>
void describe(Io& io, std::string& choice) {
    io.required("value", choice);
}

template <class Io>
void describe(Io& io, Field& field) {
    io.attribute("name", field.name);
    io.attribute("type", field.type, PropertyType::Text);
    io.attribute("list", field.list);
    io.attribute("default", field.default_value);
    io.attribute("minimum", field.minimum);
    io.attribute("maximum", field.maximum);
    io.attribute("help", field.help);
    io.children("choice", field.choices);
}

template <class Io>
void describe(Io& io, EntityType& type) {
    io.attribute("name", type.name);
    io.attribute("role", type.role, Role::None);
    io.required("colour", type.colour);
    io.attribute("size", type.size, {1, 1});
    io.attribute("tile", type.tile);
    io.children("field", type.fields);
    io.children("foreign", type.foreign);
}

template <class Io>
void describe(Io& io, Binding& binding) {
    io.required("actor", binding.actor);
    io.required("state", binding.state);
    io.required("set", binding.set);
    io.required("sequence", binding.sequence);
}

template <class Io>
void describe(Io& io, Stamp& stamp) {
    io.attribute("name", stamp.name);
    io.required("size", stamp.size);
    io.check(stamp.size.width >= 0 && stamp.size.height >= 0, "a stamp's size cannot be negative");
    io.cell_rows(stamp.cells, stamp.size);
}

template <class Io>
void describe(Io& io, std::pair<std::string, std::string>& sound) {
    io.required("event", sound.first);
    io.required("file", sound.second);
}

namespace {

struct TuningEntry {
    std::string name;
    double value = 0;
};

template <class Io>
void describe(Io& io, TuningEntry& entry) {
    io.required("name", entry.name);
    io.required("value", entry.value);
}

struct ListedFile {
    std::string file;
    std::string name;  // of an animation set; a world's is in its own file
};

// One name in one of three folders, so that no project can name a file outside itself, or one of its assets.
bool is_listable_file(std::string_view file, std::string_view folder) {
    const std::vector<std::string_view> parts = split(file, '/');
    return parts.size() == 2 && parts[0] == folder && extension_of(parts[1]) == ".xml" && !parts[1].starts_with('.') &&
           std::none_of(file.begin(), file.end(), [](unsigned char c) { return c < ' '; });
}

template <class Io>
void describe(Io& io, ListedFile& listed) {
    io.attribute("name", listed.name);
    io.required("file", listed.file);
}

template <class Io>
void describe_project_contents(Io& io, Project& project) {
    io.children("binding", project.bindings);
    io.children("sound", project.sounds);
    io.children("entity-type", project.entity_types);
    io.children("tileset", project.tilesets);
    io.children("stamp", project.stamps);
    io.children("setting", project.settings);
    io.children("foreign", project.foreign);
}

// Every value is written, so that a project plays the same if a later Ledge changes its preset.
void write_tuning(XmlWriter& xml, const Tuning& tuning) {
    ElementWriter writer(xml.open("tuning"));
    writer.required("movement", tuning.movement);
    for (const TuningSetting& setting : tuning_settings()) {
        writer.element("set", TuningEntry{setting.key, tuning.*setting.member});
    }
    xml.close();
}

Tuning read_tuning(const XmlFile& file, pugi::xml_node node) {
    ElementReader reader(file, node);
    Movement movement{};
    reader.attribute("movement", movement, Movement::Classic);
    Tuning tuning = tuning_preset(movement);
    const auto settings = tuning_settings();
    for (const pugi::xml_node child : reader.nodes("set")) {
        const auto entry = reader.read<TuningEntry>(child);
        const auto found =
            std::find_if(settings.begin(), settings.end(), [&](auto& it) { return entry.name == it.key; });
        if (found == settings.end()) file.fail_attribute(child, "name", "the name of a movement setting");
        tuning.*found->member = entry.value;
    }
    reader.finish();
    return tuning;
}

std::vector<ListedFile> read_listed_files(const XmlFile& file, ElementReader& root, const char* element,
                                          const std::string& folder) {
    std::vector<ListedFile> files;
    std::set<std::string> seen;
    for (const pugi::xml_node node : root.nodes(element)) {
        std::string& path = files.emplace_back(root.read<ListedFile>(node)).file;
        std::replace(path.begin(), path.end(), '\\', '/');
        if (!is_listable_file(path, folder))
            file.fail_attribute(node, "file", folder + "/NAME.xml, within the project");
        if (!seen.insert(path).second) file.fail(node, "this file is listed twice; keep one");
    }
    return files;
}

}  // namespace

std::vector<std::string> ProjectLayout::all() const {
    std::vector<std::string> files = worlds;
    files.insert(files.end(), shelf.begin(), shelf.end());
    files.insert(files.end(), animations.begin(), animations.end());
    return files;
}

std::string write_project_xml(const Project& project, const ProjectLayout& layout) {
    std::string text(kXmlDeclaration);
    XmlWriter xml(text);
    ElementWriter writer(xml.open("ledge"));
    writer.required("version", kProjectFormatVersion);
    writer.required("name", project.name);
    writer.element("grid", project.grid);
    for (const std::string& file : layout.worlds) writer.element("world", ListedFile{file});
    for (const std::string& file : layout.shelf) writer.element("spare-screen", ListedFile{file});
    for (std::size_t index = 0; index < layout.animations.size(); ++index) {
        writer.element("animations", ListedFile{layout.animations[index], project.animations[index]->name});
    }
    write_tuning(xml, project.tuning);
    describe_project_contents(writer, const_cast<Project&>(project));
    xml.close();
    return text;
}

Project read_project_xml(std::string bytes, const std::string& file_name, ProjectLayout& layout) {
    const XmlFile file(std::move(bytes), file_name, pugi::parse_default, kMaxProjectNesting);
    ElementReader root(file, file.root("ledge"));
    check_format_version(file, root);
    Project project;
    root.attribute("name", project.name);
    root.element("grid", project.grid);
    for (ListedFile& it : read_listed_files(file, root, "world", "worlds")) layout.worlds.push_back(std::move(it.file));
    for (ListedFile& it : read_listed_files(file, root, "spare-screen", "shelf")) {
        layout.shelf.push_back(std::move(it.file));
    }
    for (ListedFile& it : read_listed_files(file, root, "animations", "animations")) {
        project.animations.emplace_back().edit().name = it.name;
        layout.animations.push_back(std::move(it.file));
    }
    project.worlds.resize(layout.worlds.size());
    project.shelf.resize(layout.shelf.size());
    for (const pugi::xml_node node : root.nodes("tuning")) project.tuning = read_tuning(file, node);
    describe_project_contents(root, project);
    std::set<TilesetId> ids;
    for (const Shared<Tileset>& tileset : project.tilesets) {
        root.check(ids.insert(tileset->id).second, "two tilesets have the same id; give one a free id");
    }
    root.finish();
    return project;
}

}  // namespace ledge
