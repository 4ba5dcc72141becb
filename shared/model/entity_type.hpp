// Kinds of entity, built in or the user's own, and their typed fields.
#pragma once

#include "shared/base/image.hpp"
#include "shared/model/entity.hpp"

namespace ledge {

struct Field {
    std::string name;
    PropertyType type = PropertyType::Text;  // never Group or List
    std::string default_value;
    std::optional<double> minimum;
    std::optional<double> maximum;
    std::string help;
    bool list = false;  // an entity then holds a List whose children have `type`
    std::vector<std::string> choices;

    bool operator==(const Field&) const = default;
};

struct EntityType {
    std::string name;
    Role role = Role::None;
    Colour colour{120, 170, 255, 255};
    Vec2 size{1, 1};  // of a new one, in tiles
    std::vector<Field> fields;
    Cell tile;  // what a new one shows, if not empty
    Properties foreign;

    bool operator==(const EntityType&) const = default;
};

// One for each role but None, named after it. Their fields are what the game reads.
const std::vector<EntityType>& builtin_entity_types();
// Null for Role::None.
const EntityType* builtin_entity_type(Role role);

}  // namespace ledge
