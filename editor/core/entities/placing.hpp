// Puts new entities into a world, and finds the ones under the mouse.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// The user's types, then the built-in ones that none of those replaces.
std::vector<const EntityType*> placeable_types(const Project& project);

// One of that type with no id yet. On the grid it stands in the tile under `at`; off it, it is centred there.
Entity entity_of_type(const Grid& grid, const EntityType& type, Vec2 at, bool on_grid);
// It goes on `layer` if that takes entities, else on the top layer that does, which is added if there is none. The
// world grows to hold it. A start takes the place of the world's start. Returns its id.
EntityId place_entity(Project& project, std::size_t world, LayerId layer, Entity entity);

// An entity as the canvas shows it.
struct ShownEntity {
    const Entity* entity = nullptr;
    Vec2 offset;  // its layer's
    bool locked = false;
};
// Those on visible layers whose extent, or else whose path, overlaps an area. Bottom first.
std::vector<ShownEntity> entities_shown(const World& world, PixelRect area, bool with_paths = false);
// The unlocked one that a click means, or 0: of those within `slack` pixels, the smallest.
EntityId entity_at(const World& world, Vec2 at, double slack);
// The unlocked ones that an area touches, but not those that it lies wholly inside.
std::vector<EntityId> entities_touching(const World& world, PixelRect area);

}  // namespace ledge
