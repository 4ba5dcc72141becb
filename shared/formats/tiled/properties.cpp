#include "shared/formats/tiled/properties.hpp"

#include "shared/base/enum_names.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// In the order of PropertyType. Choices, points and paths are strings to Tiled.
constexpr std::string_view kTiledTypeNames[] = {"string", "int",    "float",  "bool",   "color", "file",
                                                "string", "object", "string", "string", "class", "list"};

std::string ledge_type_name(PropertyType type) {
    return std::string(kLedgePrefix) + std::string(name_of(type));
}

Property read_tiled_property(pugi::xml_node node, const Path& folder) {
    using enum PropertyType;
    Property property{node.attribute("name").value(), node.attribute("value").as_string(node.child_value())};
    property.type = enum_named<PropertyType>(kTiledTypeNames, node.attribute("type").value()).value_or(Text);
    property.custom_type = node.attribute("propertytype").value();
    if (property.custom_type.starts_with(kLedgePrefix) && property.type == Text) {
        const auto own = property_type_named(property.custom_type.substr(kLedgePrefix.size()));
        if (own == Point || own == Path) property = {property.name, property.value, *own};
    }
    std::string& value = property.value;
    if (property.type == Group || property.type == List) value.clear();
    if (property.type == Group) property.children = read_tiled_properties(node, folder);
    if (property.type == List) {
        for (const auto item : node.children("item")) property.children.push_back(read_tiled_property(item, folder));
    }
    if (property.type == Flag) value = parse_flag(value).value_or(false) ? "true" : "false";
    if (property.type == Reference && !parse_id(value)) value.clear();
    if (property.type == File && !value.empty() && !folder.empty() && value.find(':') == std::string::npos) {
        value = (folder / value).lexically_normal().generic_string();
    }
    return property;
}

void write_tiled_value(XmlWriter& xml, const Property& property, const ObjectNumbering& number_of) {
    using enum PropertyType;
    const std::string_view type = kTiledTypeNames[static_cast<int>(property.type)];
    if (type != "string") xml.attribute("type", type);
    if (property.type == Point || property.type == Path) {
        xml.attribute("propertytype", ledge_type_name(property.type));
    } else if (!property.custom_type.empty()) {
        xml.attribute("propertytype", property.custom_type);
    }
    if (property.type == Group) {
        write_tiled_properties(xml, property.children, number_of);
    } else if (property.type == List) {
        for (const Property& item : property.children) write_tiled_value(xml.open("item"), item, number_of);
    } else if (property.type == Reference) {
        const EntityId id = parse_id(property.value).value_or(0);
        xml.attribute("value", number_of ? number_of(id) : static_cast<std::int64_t>(id));
    } else {
        xml.attribute("value", property.value);
    }
    xml.close();
}

}  // namespace

Properties read_tiled_properties(pugi::xml_node owner, const Path& folder) {
    Properties properties;
    for (const pugi::xml_node list : owner.children("properties")) {
        for (const auto node : list.children("property")) properties.push_back(read_tiled_property(node, folder));
    }
    return properties;
}

void write_tiled_properties(XmlWriter& xml, const Properties& properties, const ObjectNumbering& number_of) {
    if (properties.empty()) return;
    xml.open("properties");
    for (const Property& property : properties) {
        write_tiled_value(xml.open("property").attribute("name", property.name), property, number_of);
    }
    xml.close();
}

Property ledge_property(std::string_view name, std::string_view value) {
    return {std::string(kLedgePrefix).append(name), std::string(value)};
}

std::optional<std::string> take_ledge_property(Properties& properties, std::string_view name) {
    const auto found = std::find_if(properties.begin(), properties.end(), [&](const Property& property) {
        return property.name.starts_with(kLedgePrefix) && property.name.substr(kLedgePrefix.size()) == name;
    });
    if (found == properties.end()) return {};
    std::string value = std::move(found->value);
    properties.erase(found);
    return value;
}

}  // namespace ledge
