#include "shared/model/property.hpp"

#include "shared/base/enum_names.hpp"

namespace ledge {
namespace {

constexpr std::string_view kPropertyTypeNames[] = {"text",   "integer",   "number", "flag", "colour", "file",
                                                   "choice", "reference", "point",  "path", "group",  "list"};

}  // namespace

std::string_view name_of(PropertyType type) {
    return kPropertyTypeNames[static_cast<int>(type)];
}

std::optional<PropertyType> property_type_named(std::string_view name) {
    return enum_named<PropertyType>(kPropertyTypeNames, name);
}

const Property* find_property(const Properties& properties, std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) return &property;
    }
    return nullptr;
}

std::string_view property_value(const Properties& properties, std::string_view name) {
    const Property* property = find_property(properties, name);
    return property ? std::string_view(property->value) : "";
}

void set_property(Properties& properties, Property property) {
    if (const Property* old = find_property(properties, property.name)) {
        properties[old - properties.data()] = std::move(property);
    } else {
        properties.push_back(std::move(property));
    }
}

void erase_property(Properties& properties, std::string_view name) {
    if (const Property* old = find_property(properties, name)) {
        properties.erase(properties.begin() + (old - properties.data()));
    }
}

std::vector<Vec2> parse_points(std::string_view text) {
    std::vector<Vec2> points;
    for (const std::string_view pair : split(text, ' ')) {
        const auto parts = split(pair, ',');
        const auto x = parse_number(parts.front());
        const auto y = parse_number(parts.back());
        if (parts.size() == 2 && x && y) points.push_back({*x, *y});
    }
    return points;
}

std::string points_text(const std::vector<Vec2>& points) {
    std::string text;
    for (const Vec2 point : points) {
        text += (text.empty() ? "" : " ") + number_text(point.x) + "," + number_text(point.y);
    }
    return text;
}

}  // namespace ledge
