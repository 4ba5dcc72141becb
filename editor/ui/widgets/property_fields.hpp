// The free properties of a world, layer, tile or entity, as fields.
#pragma once

#include "editor/ui/widgets/fields.hpp"
#include "shared/model/property.hpp"

namespace ledge {

// A field for the value that suits its type. A group or a list has none.
std::optional<Dragged<std::string>> property_value_field(std::string_view label, const Property& property);
// The types that a user can give a free property.
std::optional<PropertyType> property_type_field(std::string_view label, PropertyType type, float width = 0);
// The property as another type, with its value kept if that can be.
Property converted_property(Property property, PropertyType type);

// A line for each property, and a button that adds one. Returns the whole list once it is changed.
std::optional<Dragged<Properties>> property_fields(const Properties& properties);

}  // namespace ledge
