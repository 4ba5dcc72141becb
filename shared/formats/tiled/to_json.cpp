// Translates the XML that Ledge writes for Tiled into Tiled's JSON.
#include <cstring>

#include "shared/base/text.hpp"
#include "shared/formats/json/json_writer.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"

namespace ledge {
namespace {

using JsonLayout = JsonWriter::Layout;

bool is_layer_element(std::string_view tag) {
    return is_one_of(tag, {"layer", "objectgroup", "imagelayer", "group"});
}

class TiledXmlTranslator {
public:
    std::string translate(pugi::xml_node root) {
        element(root);
        return json_.take();
    }
    bool lost_types() const { return lost_types_; }

private:
    void element(pugi::xml_node node) {
        const std::string_view tag = node.name();
        const bool small = !node.first_child() || tag == "object" || tag == "text";
        json_.begin_object(small && tag != "map" ? JsonLayout::OneLine : JsonLayout::Lines);
        if (is_layer_element(tag) || node.parent() == node.root())
            json_.key("type").text(tag == "layer" ? "tilelayer" : tag);
        given_.clear();
        for (const pugi::xml_attribute it : node.attributes()) attribute(given_.emplace_back(it.name()), it.value());
        defaults(node);
        if (tag == "text") json_.key("text").text(node.child_value());
        if (tag == "map") array("tilesets", node, "tileset");
        if (tag == "map" || tag == "group") layers(node);
        if (tag == "objectgroup") array("objects", node, "object");
        if (tag == "tileset" && node.child("tile")) array("tiles", node, "tile");
        if (tag == "wangset") {
            array("colors", node, "wangcolor");
            array("wangtiles", node, "wangtile");
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) member(child);
        }
        json_.end();
    }

    void attribute(std::string_view name, std::string_view value) {
        json_.key(name);
        if (is_one_of(name,
                      {"name", "type", "class", "version", "source", "fontfamily", "target", "format", "color"})) {
            json_.text(value);
        } else if (name == "wangid") {
            json_.begin_array(JsonLayout::OneLine);
            for (const std::string_view part : split(value, ',')) json_.integer(parse_integer(part).value_or(0));
            json_.end();
        } else if (value == "true" || value == "false" || is_tiled_flag(name)) {
            json_.flag(parse_flag(value).value_or(false));
        } else {
            number_or_text(value);
        }
    }

    void number_or_text(std::string_view value) {
        if (const auto whole = parse_integer(value)) return json_.integer(*whole);
        const auto number = value.find(',') == std::string_view::npos ? parse_number(value) : std::nullopt;
        number ? json_.number(*number) : json_.text(value);
    }

    // XML leaves these out, and readers of JSON expect them.
    void defaults(pugi::xml_node node) {
        const auto lacks = [&](std::string_view name) {
            return std::find(given_.begin(), given_.end(), name) == given_.end();
        };
        const auto supply = [&](std::string_view name, std::string_view value) {
            if (lacks(name)) json_.key(name).raw(value);
        };
        const std::string_view tag = node.name();
        if (tag == "object" || is_layer_element(tag)) {
            supply("name", "\"\"");
            supply("x", "0");
            supply("y", "0");
            supply("visible", "true");
        }
        if (is_layer_element(tag)) supply("opacity", "1");
        if (tag == "objectgroup") supply("draworder", "\"topdown\"");
        if (tag == "imagelayer" && !node.child("image")) supply("image", "\"\"");
        if (tag == "object") {
            if (lacks("class")) supply("type", "\"\"");
            for (const char* name : {"width", "height", "rotation"}) supply(name, "0");
        }
        if (tag == "tileset" && lacks("source")) {
            for (const char* name : {"margin", "spacing"}) supply(name, "0");
        }
    }

    void member(pugi::xml_node child) {
        const std::string_view tag = child.name();
        const bool in_tile = std::strcmp(child.parent().name(), "tile") == 0;
        if (is_one_of(tag, {"object", "tileset", "tile", "wangcolor", "wangtile"})) return;
        if (is_layer_element(tag) && !in_tile) return;
        if (tag == "properties") return properties(child);
        if (tag == "image") return image(child);
        if (tag == "data") return data(child);
        if (tag == "animation") return array("animation", child, "frame");
        if (tag == "wangsets") return array("wangsets", child, "wangset");
        json_.key(tag);
        if (is_one_of(tag, {"ellipse", "point", "capsule"})) return json_.flag(true);
        if (tag == "polygon" || tag == "polyline") return points(child);
        element(child);
    }

    void array(std::string_view key, pugi::xml_node parent, const char* tag) {
        json_.key(key).begin_array();
        for (const pugi::xml_node child : parent.children(tag)) element(child);
        json_.end();
    }

    void layers(pugi::xml_node parent) {
        json_.key("layers").begin_array();
        for (const pugi::xml_node child : parent.children()) {
            if (is_layer_element(child.name())) element(child);
        }
        json_.end();
    }

    void image(pugi::xml_node node) {
        json_.key("image").text(node.attribute("source").value());
        json_.key("imagewidth").integer(node.attribute("width").as_int());
        json_.key("imageheight").integer(node.attribute("height").as_int());
        if (const auto key = node.attribute("trans"))
            json_.key("transparentcolor").text(std::string("#") + key.value());
    }

    void data(pugi::xml_node node) {
        const std::string cells = "[\n" + std::string(kCellsInJson) + "]";
        if (node.child("cells")) return json_.key("data").raw(cells);
        TileRect all;
        json_.key("chunks").begin_array();
        for (const pugi::xml_node chunk : node.children("chunk")) {
            const auto number = [&](const char* name) { return chunk.attribute(name).as_int(); };
            all = all.united({number("x"), number("y"), number("width"), number("height")});
            json_.begin_object(JsonLayout::OneLine);
            for (const pugi::xml_attribute it : chunk.attributes()) attribute(it.name(), it.value());
            json_.key("data").raw(cells);
            json_.end();
        }
        json_.end();
        json_.key("startx").integer(all.x);
        json_.key("starty").integer(all.y);
    }

    void points(pugi::xml_node node) {
        json_.begin_array(JsonLayout::OneLine);
        for (const Vec2 point : parse_points(node.attribute("points").value())) {
            json_.begin_object();
            json_.key("x").number(point.x);
            json_.key("y").number(point.y);
            json_.end();
        }
        json_.end();
    }

    void properties(pugi::xml_node node) {
        json_.key("properties").begin_array();
        for (const pugi::xml_node property : node.children("property")) described_value(property);
        json_.end();
    }

    void described_value(pugi::xml_node node) {
        json_.begin_object(JsonLayout::OneLine);
        if (const auto name = node.attribute("name")) json_.key("name").text(name.value());
        json_.key("type").text(node.attribute("type").as_string("string"));
        if (const auto custom = node.attribute("propertytype")) json_.key("propertytype").text(custom.value());
        json_.key("value");
        value(node);
        json_.end();
    }

    void value(pugi::xml_node node) {
        const std::string_view type = node.attribute("type").value();
        const std::string_view text = node.attribute("value").as_string(node.child_value());
        if (type == "class") {
            json_.begin_object();
            for (const pugi::xml_node part : node.child("properties").children("property")) {
                json_.key(part.attribute("name").value());
                value(part);
                lost_types_ = lost_types_ || part.attribute("propertytype") ||
                              is_one_of(part.attribute("type").value(), {"object", "file", "color"});
            }
            json_.end();
        } else if (type == "list") {
            json_.begin_array();
            for (const pugi::xml_node item : node.children("item")) described_value(item);
            json_.end();
        } else if (type == "bool") {
            json_.flag(parse_flag(text).value_or(false));
        } else if (is_one_of(type, {"int", "float", "object"})) {
            number_or_text(text);
        } else {
            json_.text(text);
        }
    }

    JsonWriter json_;
    std::vector<std::string_view> given_;  // the attributes of the element being begun
    bool lost_types_ = false;
};

}  // namespace

std::string tiled_xml_to_json(std::string xml, Notes& notes) {
    pugi::xml_document document;
    document.load_buffer_inplace(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
                                 pugi::encoding_utf8);
    TiledXmlTranslator translator;
    std::string json = translator.translate(document.document_element());
    const std::string loss = "Tiled's JSON keeps the values of a class's members, but not their types; TMX keeps both";
    if (translator.lost_types() &&
        std::none_of(notes.begin(), notes.end(), [&](const Note& it) { return it.message == loss; })) {
        notes.push_back({Severity::Info, {}, loss});
    }
    return json;
}

}  // namespace ledge
