// Translates Tiled's JSON, of any age, into its XML.
#include <fmt/core.h>

#include <map>
#include <set>

#include "shared/base/text.hpp"
#include "shared/formats/json/json_survey.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"

namespace ledge {
namespace {

// The element that stands for each item of an array.
std::string_view element_for_item(std::string_view array, const Json& item) {
    static const std::map<std::string_view, std::string_view> elements = {{"tilesets", "tileset"},
                                                                          {"objects", "object"},
                                                                          {"tiles", "tile"},
                                                                          {"animation", "frame"},
                                                                          {"wangsets", "wangset"},
                                                                          {"colors", "wangcolor"},
                                                                          {"wangtiles", "wangtile"},
                                                                          {"edgecolors", "wangedgecolor"},
                                                                          {"cornercolors", "wangcornercolor"},
                                                                          {"terrains", "terrain"},
                                                                          {"maps", "map"},
                                                                          {"patterns", "pattern"}};
    if (array == "layers") {
        const std::string& type = item.required("type").text;
        if (is_one_of(type, {"objectgroup", "imagelayer", "group"})) return type;
        if (type == "tilelayer") return "layer";
        throw Error(item.where(), fmt::format("Tiled has no layers of type \"{}\"; remove this one", type));
    }
    const auto found = elements.find(array);
    return found == elements.end() ? "" : found->second;
}

// The members of a class have no declared types.
std::string_view implied_property_type(const Json& value) {
    switch (value.type) {
        case Json::Type::Flag: return "bool";
        case Json::Type::Number: return parse_integer(value.text) ? "int" : "float";
        case Json::Type::Object: return "class";
        case Json::Type::Array: return "list";
        default: return "string";
    }
}

// Some tools write every number with a point, and XML's whole numbers have none.
std::string_view attribute_text(const Json& value) {
    const std::string_view text = value.text;
    return value.type == Json::Type::Number && text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string comma_separated(const Json& array) {
    std::vector<std::string> parts;
    parts.reserve(array.items.size());
    for (const Json& item : array.items) parts.emplace_back(attribute_text(item));
    return joined(parts, ",");
}

class TiledJsonTranslator {
public:
    explicit TiledJsonTranslator(Notes& notes) : notes_(notes) {}

    std::unique_ptr<XmlFile> translate(const Json& root) {
        std::string_view tag = "map";
        if (root["layers"].null()) {
            if (!root["maps"].null() || !root["patterns"].null() || root["type"].text == "world") tag = "world";
            if (!root["object"].null()) tag = "template";
            if (root["orientation"].null() && !root["tilewidth"].null()) tag = "tileset";
        }
        if (tag == "map") root.required("layers");
        element(tag, root);
        constexpr int kNesting = kMaxJsonDepth + 8;  // room for all that JSON may nest, and less than a project stores
        return std::make_unique<XmlFile>(std::move(text_), std::string(root.file), std::move(lines_), kNesting);
    }

private:
    XmlWriter& open(std::string_view tag, const Json& source) {
        xml_.open(tag);
        lines_.push_back({text_.size() - tag.size(), source.line});
        return xml_;
    }

    void element(std::string_view tag, const Json& source, std::string_view id = {}) {
        if (source.type != Json::Type::Object) {
            throw Error(source.where(), fmt::format("a {} must be an object in braces; correct it", tag));
        }
        open(tag, source);
        if (!id.empty()) xml_.attribute("id", id);
        attributes(tag, source);
        if (tag == "text") return xml_.close_with_text(source["text"].text);
        if (!source["image"].text.empty()) image(source);
        if (tag == "layer") data(source);
        for (const Json& member : source.items) children(source, member);
        xml_.close();
    }

    void attributes(std::string_view tag, const Json& source) {
        const bool typed = is_one_of(tag, {"object", "tile", "wangset"});
        for (const Json& member : source.items) {
            const std::string& key = member.key;
            if (member.nested() && is_one_of(key, {"wangid", "terrain"})) xml_.attribute(key, comma_separated(member));
            if (member.nested() || member.null() || (key == "type" && !typed)) continue;
            if (is_one_of(key, {"image", "imagewidth", "imageheight", "transparentcolor", "data", "encoding",
                                "compression", "ellipse", "point", "capsule", "text"})) {
                continue;
            }
            if (!is_xml_name(key)) {
                note_dropped(member);
            } else if (member.type == Json::Type::Flag && is_tiled_flag(key)) {
                xml_.attribute(key, member.flag() ? 1 : 0);
            } else {
                xml_.attribute(key, attribute_text(member));
            }
        }
    }

    void children(const Json& owner, const Json& member) {
        const std::string& key = member.key;
        if (is_one_of(key, {"ellipse", "point", "capsule"}) && member.flag()) open(key, member).close();
        if (!member.nested()) return;
        if (is_one_of(key, {"data", "chunks", "propertytypes", "tilepropertytypes", "wangid", "terrain"})) return;
        if (key == "properties") return properties(member, owner["propertytypes"]);
        if (key == "polygon" || key == "polyline") return points(member);
        if (key == "tileproperties") return tile_properties(member, owner["tilepropertytypes"]);
        if (member.type == Json::Type::Object && key != "tiles") {
            return is_xml_name(key) ? element(key, member) : note_dropped(member);
        }
        const bool wrapped = is_one_of(key, {"animation", "wangsets", "terrains"});
        if (wrapped) open(key == "terrains" ? "terraintypes" : std::string_view(key), member);
        for (const Json& item : member.items) {
            const std::string_view tag = element_for_item(key, item);
            if (tag.empty()) {
                note_dropped(member);
            } else {
                element(tag, item, item.key);  // before Tiled 1.2, tiles were keyed by their ids
            }
        }
        if (wrapped) xml_.close();
    }

    void image(const Json& owner) {
        open("image", owner["image"]).attribute("source", owner["image"].text);
        xml_.attribute("width", attribute_text(owner["imagewidth"]))
            .attribute("height", attribute_text(owner["imageheight"]));
        xml_.attribute("trans", owner["transparentcolor"].text).close();
    }

    void data(const Json& layer) {
        const bool packed = layer["encoding"].text == "base64" || layer["data"].type == Json::Type::Text;
        open("data", layer["data"].null() ? layer : layer["data"]).attribute("encoding", packed ? "base64" : "csv");
        xml_.attribute("compression", layer["compression"].text);
        for (const Json& chunk : layer["chunks"].items) {
            open("chunk", chunk);
            attributes("chunk", chunk);
            cells(chunk["data"]);
        }
        cells(layer["data"]);
    }

    void cells(const Json& numbers) {
        if (numbers.type == Json::Type::Numbers) {
            xml_.content() += numbers.text;  // nothing in it needs escaping
            xml_.close();
        } else {
            xml_.close_with_text(numbers.nested() ? comma_separated(numbers) : numbers.text);
        }
    }

    void points(const Json& outline) {
        std::vector<Vec2> all;
        all.reserve(outline.items.size());
        for (const Json& point : outline.items) all.push_back({point["x"].number(), point["y"].number()});
        open(outline.key, outline).attribute("points", points_text(all)).close();
    }

    // An array of descriptions or, before Tiled 1.2 and in a class, an object of bare values.
    void properties(const Json& all, const Json& types) {
        if (all.items.empty()) return;
        open("properties", all);
        for (const Json& item : all.items) {
            if (all.type == Json::Type::Array) {
                open("property", item).attribute("name", item["name"].text);
                described_value(item);
            } else {
                open("property", item).attribute("name", item.key);
                value(item, types[item.key].text);
            }
        }
        xml_.close();
    }

    void described_value(const Json& item) {
        if (!item["propertytype"].null()) xml_.attribute("propertytype", item["propertytype"].text);
        value(item["value"], item["type"].text);
    }

    void value(const Json& content, std::string_view type) {
        xml_.attribute("type", type.empty() || content.nested() ? implied_property_type(content) : type);
        if (content.type == Json::Type::Object) {
            properties(content, Json{});
        } else if (content.type == Json::Type::Array) {
            for (const Json& item : content.items) {
                open("item", item);
                item["type"].null() ? value(item, "") : described_value(item);
            }
        } else {
            xml_.attribute("value", content.text);
        }
        xml_.close();
    }

    void tile_properties(const Json& by_id, const Json& types) {
        for (const Json& tile : by_id.items) {
            open("tile", tile).attribute("id", tile.key);
            properties(tile, types[tile.key]);
            xml_.close();
        }
    }

    void note_dropped(const Json& member) {
        if (!dropped_.insert(member.key).second) return;
        notes_.push_back({Severity::Warning, member.where(),
                          fmt::format("\"{}\" is not part of Tiled's format, and was not kept", member.key)});
    }

    Notes& notes_;
    std::string text_;
    XmlWriter xml_{text_};
    std::vector<XmlFile::SourceLine> lines_;
    std::set<std::string> dropped_;
};

}  // namespace

bool is_tiled_flag(std::string_view name) {
    return is_one_of(name,
                     {"visible", "locked", "infinite", "repeatx", "repeaty", "wrap", "bold", "italic", "underline",
                      "strikeout", "kerning", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"});
}

bool is_tiled_json(const Path& file, std::string_view start) {
    const bool named_as_json = is_one_of(extension_of(file), {".json", ".tmj", ".tsj", ".tj", ".world"});
    return start.starts_with('{') || (named_as_json && !start.starts_with('<'));
}

std::unique_ptr<XmlFile> parse_tiled_file(const Path& file, std::string text, Notes& notes) {
    const std::string name = file.string();
    if (!is_tiled_json(file, trim(text))) {
        return std::make_unique<XmlFile>(std::move(text), name, pugi::parse_default | pugi::parse_ws_pcdata_single);
    }
    const Json root = parse_json(text, name, kTiledBulkKeys);
    std::string().swap(text);
    return TiledJsonTranslator(notes).translate(root);
}

}  // namespace ledge
