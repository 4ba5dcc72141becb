// Named, typed values: users' own properties, the fields of entities, and what an import keeps for its exporter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/geometry.hpp"

namespace ledge {

enum class PropertyType : std::uint8_t {
    Text,
    Integer,
    Number,
    Flag,       // "true" or "false"
    Colour,     // as colour_text() writes it
    File,       // a path with forward slashes
    Choice,     // one of its field's choices
    Reference,  // an entity's id as id_text() writes it, or empty
    Point,      // "x,y" in pixels from its entity's position, so that it moves with the entity
    Path,       // such points, separated by spaces
    Group,      // named children
    List,       // unnamed children
};
// "text", "integer"...
std::string_view name_of(PropertyType type);
std::optional<PropertyType> property_type_named(std::string_view name);

struct Property {
    std::string name;
    std::string value;  // kept as text, so that a number is written again exactly as it was read
    PropertyType type = PropertyType::Text;
    std::string custom_type;  // the class or enum that another editor gave it
    std::vector<Property> children;

    bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

const Property* find_property(const Properties& properties, std::string_view name);
// Empty if there is no such property.
std::string_view property_value(const Properties& properties, std::string_view name);
// Replaces the property of the same name, or adds it at the end.
void set_property(Properties& properties, Property property);
void erase_property(Properties& properties, std::string_view name);

// The value of a Point or a Path. Parts that are not points are passed over.
std::vector<Vec2> parse_points(std::string_view text);
std::string points_text(const std::vector<Vec2>& points);

}  // namespace ledge
