// Finds entities by name, type or value.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

struct FoundEntity {
    std::size_t world = 0;
    EntityId id = 0;

    bool operator==(const FoundEntity&) const = default;
};

// In every world, in reading order. Each word of the query must be the entity's id, or part of its name, type, role or
// one of its values; "field=value" asks for exactly that value. Defaults count as values, and letter case is ignored.
std::vector<FoundEntity> find_entities(const Project& project, std::string_view query);

}  // namespace ledge
