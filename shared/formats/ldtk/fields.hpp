// The fields of LDtk's entities and levels.
#pragma once

#include <map>

#include "shared/formats/json/json.hpp"
#include "shared/model/entity_type.hpp"

namespace ledge {

// None for a kind of field that Ledge's types cannot have; entities still keep its values.
std::optional<Field> ldtk_field(const Json& definition, const std::map<std::string, std::vector<std::string>>& enums);

// `corner` leads from the owner's position to the top left of the grid that points count cells on. A null value is
// left out. A reference holds its target's iid, for the caller to resolve.
Properties ldtk_field_values(const Json& instances, Vec2 corner, int grid_size);

}  // namespace ledge
