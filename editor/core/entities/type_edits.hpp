// Edits the user's own entity types, and keeps the entities of every world and of the shelf in step.
// Types and fields are given by index. A name that is empty or taken throws.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// Changes the entities whose type and role `wanted` accepts, wherever they are. Other worlds stay shared.
void change_entities_like(Project& project, const std::function<bool(const Entity&)>& wanted,
                          const std::function<void(Entity&)>& change);

// Adds a type like `model` under a free name, and returns its index.
std::size_t add_entity_type(Project& project, EntityType model);
// The copy plays the same sequences.
std::size_t duplicate_entity_type(Project& project, std::size_t type);
void rename_entity_type(Project& project, std::size_t type, std::string_view wanted);
// Entities that showed the old picture show the new one.
void set_type_picture(Project& project, std::size_t type, Cell tile);
// Its entities stay, and keep their part in the game and their values, as free properties.
void remove_entity_type(Project& project, std::size_t type);

void add_field(Project& project, std::size_t type);
void rename_field(Project& project, std::size_t type, std::size_t field, std::string_view wanted);
// Values that make sense in the new form are kept; the others go back to the default.
void retype_field(Project& project, std::size_t type, std::size_t field, PropertyType to, bool list);
void remove_field(Project& project, std::size_t type, std::size_t field);
void rename_choice(Project& project, std::size_t type, std::size_t field, std::size_t choice, std::string_view wanted);
// Entities that had chosen it go back to the default.
void remove_choice(Project& project, std::size_t type, std::size_t field, std::size_t choice);

// What a new value of that field starts as.
std::string first_value(const Field& field);

}  // namespace ledge
