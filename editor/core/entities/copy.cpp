#include "editor/core/entities/copy.hpp"

#include <unordered_map>
#include <unordered_set>

namespace ledge {
namespace {

// However deep in lists and groups.
void for_each_link(Properties& properties, const std::function<void(Property&)>& visit) {
    for (Property& property : properties) {
        if (property.type == PropertyType::Reference) visit(property);
        for_each_link(property.children, visit);
    }
}

}  // namespace

std::vector<Entity> copies_of(std::vector<Entity> entities) {
    std::unordered_map<EntityId, EntityId> new_ids;
    for (Entity& entity : entities) {
        const EntityId original = std::exchange(entity.id, new_entity_id());
        new_ids[original] = entity.id;
        erase_property(entity.properties, "iid");  // what LDtk knew the original by
    }
    for (Entity& entity : entities) {
        for_each_link(entity.properties, [&](Property& link) {
            const auto found = new_ids.find(parse_id(link.value).value_or(0));
            if (found != new_ids.end()) link.value = id_text(found->second);
        });
    }
    return entities;
}

void drop_outside_links(std::vector<Entity>& entities) {
    std::unordered_set<EntityId> inside;
    for (const Entity& entity : entities) inside.insert(entity.id);
    for (Entity& entity : entities) {
        for_each_link(entity.properties, [&](Property& link) {
            if (!inside.contains(parse_id(link.value).value_or(0))) link.value.clear();
        });
    }
}

}  // namespace ledge
