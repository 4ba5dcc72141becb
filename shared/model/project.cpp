#include "shared/model/project.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace ledge {

const Tileset* Project::find_tileset(TilesetId id) const {
    for (const Shared<Tileset>& tileset : tilesets) {
        if (tileset->id == id) return &*tileset;
    }
    return nullptr;
}

Tileset& Project::edit_tileset(TilesetId id) {
    for (Shared<Tileset>& tileset : tilesets) {
        if (tileset->id == id) return tileset.edit();
    }
    throw Error("the project no longer has that tileset");
}

TilesetId Project::add_tileset(Tileset tileset) {
    TilesetId id = 1;
    while (find_tileset(id) != nullptr) ++id;
    if (id > kMaxTilesets) throw Error("a project holds at most " + counted(kMaxTilesets, "tileset") + "; merge some");
    tileset.id = id;
    tilesets.emplace_back(std::move(tileset));
    return id;
}

std::optional<std::size_t> Project::find_world(std::string_view world_name) const {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        if (worlds[index]->name == world_name) return index;
        if (!found && equal_ignoring_case(worlds[index]->name, world_name)) found = index;
    }
    return found;
}

const EntityType* Project::find_entity_type(std::string_view type_name) const {
    for (const EntityType& type : *entity_types) {
        if (type.name == type_name) return &type;
    }
    return builtin_entity_type(role_named(type_name).value_or(Role::None));
}

Role role_of(const Project& project, const Entity& entity) {
    if (entity.role != Role::None) return entity.role;
    const EntityType* type = project.find_entity_type(entity.type);
    return type ? type->role : Role::None;
}

std::vector<const Field*> fields_of(const Project& project, const Entity& entity) {
    std::vector<const Field*> fields;
    for (const EntityType* type :
         {project.find_entity_type(entity.type), builtin_entity_type(role_of(project, entity))}) {
        if (type == nullptr) continue;
        for (const Field& field : type->fields) {
            const auto same_name = [&](const Field* other) { return other->name == field.name; };
            if (std::none_of(fields.begin(), fields.end(), same_name)) fields.push_back(&field);
        }
    }
    return fields;
}

std::string_view field_value(const Project& project, const Entity& entity, std::string_view name) {
    if (const Property* property = find_property(entity.properties, name)) return property->value;
    for (const Field* field : fields_of(project, entity)) {
        if (field->name == name) return field->default_value;
    }
    return "";
}

}  // namespace ledge
