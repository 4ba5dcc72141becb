// Reads and sets the values of an entity's fields, and follows its links.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// What to call an entity: its name and type, its type alone, or else its role or "object".
std::string title_of(const Entity& entity);

// Calls visit(field, item) for each plain value, however deep in lists and groups. `field` is the outermost property.
void for_each_value(const Properties& properties, const std::function<void(const Property&, const Property&)>& visit);
// The ids that its References name, each once.
std::vector<EntityId> links_of(const Entity& entity);

// A field's values: one, or any number for a list. They are its default's unless the entity sets it.
std::vector<std::string> values_of(const Entity& entity, const Field& field);
void set_values(Entity& entity, const Field& field, const std::vector<std::string>& values);
// Null if it has no such field.
const Field* field_of(const Project& project, const Entity& entity, std::string_view name);

// Sets a Reference field to `target`, or adds it to a list that lacks it.
void add_link(Entity& entity, const Field& field, EntityId target);
// Passes each of its Points, and each point of its Paths, through `change`, in order.
void change_points(Entity& entity, const std::function<Vec2(Vec2)>& change);

}  // namespace ledge
