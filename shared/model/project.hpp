// Everything that a designer makes, as one value. A copy is cheap, and shares all that an edit does not touch.
#pragma once

#include "shared/model/animation.hpp"
#include "shared/model/entity_type.hpp"
#include "shared/model/tileset.hpp"
#include "shared/model/tuning.hpp"
#include "shared/model/world.hpp"

namespace ledge {

// A saved brush. Its empty cells leave the level as it is.
struct Stamp {
    std::string name;
    Size size;
    std::vector<Cell> cells;  // row by row

    bool operator==(const Stamp&) const = default;
};

struct Project {
    std::string name;
    Grid grid;  // for new worlds
    Tuning tuning;
    std::vector<Shared<World>> worlds;  // the game starts in the first
    std::vector<Shared<World>> shelf;   // spare screens, each a world of the one screen 0,0
    std::vector<Shared<Tileset>> tilesets;
    std::vector<Shared<AnimationSet>> animations;
    Shared<std::vector<Binding>> bindings;
    Shared<std::vector<EntityType>> entity_types;  // the user's own
    Shared<std::vector<Stamp>> stamps;
    Shared<std::map<std::string, std::string>> sounds;  // the asset for each of the game's events: "jump", "gem"...
    Shared<Properties> settings;                        // the editor's, where they belong to the project
    Shared<Properties> foreign;  // what an import does not use, for the exporter of the same format

    const Tileset* find_tileset(TilesetId id) const;
    Tileset& edit_tileset(TilesetId id);
    // Gives it a free id, and returns that. Throws if there is none.
    TilesetId add_tileset(Tileset tileset);
    // Exact letter case wins; otherwise any will do.
    std::optional<std::size_t> find_world(std::string_view world_name) const;
    // The user's types come before the built-in ones.
    const EntityType* find_entity_type(std::string_view type_name) const;

    bool operator==(const Project&) const = default;
};

Role role_of(const Project& project, const Entity& entity);
// The fields of its type, then those of its role that the type does not have.
std::vector<const Field*> fields_of(const Project& project, const Entity& entity);
// The value that it sets, else its field's default, else empty.
std::string_view field_value(const Project& project, const Entity& entity, std::string_view name);

}  // namespace ledge
