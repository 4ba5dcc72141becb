#include "shared/formats/ldtk/fields.hpp"

namespace ledge {
namespace {

struct LdtkFieldType {
    PropertyType type = PropertyType::Text;
    bool list = false;
    std::string enum_name;
};

// "Int", "LocalEnum.Item", "Array<Point>"...
LdtkFieldType parse_ldtk_type(std::string_view name) {
    using enum PropertyType;
    static const std::map<std::string_view, PropertyType> types = {
        {"Int", Integer},   {"Float", Number}, {"Bool", Flag},           {"Color", Colour},
        {"FilePath", File}, {"Point", Point},  {"EntityRef", Reference}, {"Tile", Group}};
    if (name == "Array<Point>") return {Path};
    const bool list = name.starts_with("Array<") && name.ends_with('>');
    if (list) name = name.substr(6, name.size() - 7);
    if (const std::size_t dot = name.find("Enum."); dot != std::string_view::npos) {
        return {Choice, list, std::string(name.substr(dot + 5))};
    }
    const auto found = types.find(name);
    return {found == types.end() ? Text : found->second, list};
}

Property ldtk_value(const Json& value, const LdtkFieldType& type, Vec2 corner, int grid_size) {
    Property property{"", value.text, type.type, type.enum_name};
    if (type.type == PropertyType::Reference) property.value = value["entityIid"].text;
    if (type.type == PropertyType::Colour) property.value = colour_text(parse_colour(value.text).value_or(kWhite));
    if (type.type == PropertyType::Group) {
        for (const Json& part : value.items) property.children.push_back({part.key, part.text, PropertyType::Integer});
    }
    if (type.type == PropertyType::Point || type.type == PropertyType::Path) {
        std::vector<Vec2> points;
        for (const Json& cell : type.type == PropertyType::Path ? std::span(value.items) : std::span(&value, 1)) {
            if (!cell.null())
                points.push_back(corner + Vec2{cell["cx"].integer() + 0.5, cell["cy"].integer() + 0.5} * grid_size);
        }
        property.value = points_text(points);
    }
    return property;
}

}  // namespace

std::optional<Field> ldtk_field(const Json& definition, const std::map<std::string, std::vector<std::string>>& enums) {
    const LdtkFieldType type = parse_ldtk_type(definition["__type"].text);
    if (type.type == PropertyType::Group) return {};
    Field field{definition["identifier"].text, type.type};
    field.list = type.list;
    field.help = definition["doc"].text;
    if (!definition["min"].null()) field.minimum = definition["min"].number();
    if (!definition["max"].null()) field.maximum = definition["max"].number();
    if (const auto found = enums.find(type.enum_name); found != enums.end()) field.choices = found->second;
    const std::vector<Json>& given = definition["defaultOverride"]["params"].items;
    if (!given.empty() && !type.list) field.default_value = given.front().text;
    if (type.type == PropertyType::Colour && !field.default_value.empty()) {
        const auto rgb = static_cast<std::uint32_t>(given.front().integer());
        const auto channel = [&](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
        field.default_value = colour_text({channel(16), channel(8), channel(0), 255});
    }
    return field;
}

Properties ldtk_field_values(const Json& instances, Vec2 corner, int grid_size) {
    Properties properties;
    for (const Json& instance : instances.items) {
        const Json& value = instance["__value"];
        if (value.null()) continue;
        const LdtkFieldType type = parse_ldtk_type(instance["__type"].text);
        Property property{"", "", PropertyType::List};
        if (type.list) {
            for (const Json& item : value.items) property.children.push_back(ldtk_value(item, type, corner, grid_size));
        } else {
            property = ldtk_value(value, type, corner, grid_size);
        }
        property.name = instance["__identifier"].text;
        properties.push_back(std::move(property));
    }
    return properties;
}

}  // namespace ledge
