// What a Tiled tile or object is to the game. The exporter asks too, and spells out only what would come back wrong.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

// From its class, then its properties, then its collision shapes.
TileKind implied_tile_kind(const Tile& tile, Size size);
// From its type, then its name, then its tile's class.
Role implied_role(const Project& project, const Entity& object);
// The point of its box that Tiled places an object by.
Vec2 tiled_anchor(const Project& project, const Entity& object);
// The same entity in the same place, measured from another pivot. Its point fields are left as they are.
void move_pivot(Entity& entity, Vec2 pivot);

// Tiled stacks no tiles in a cell, so loose tiles travel as tile objects. `origin` is what `position` counts from.
Entity loose_tile_as_object(const Project& project, const Grid& grid, PixelPos origin, const LooseTile& loose);
void add_object_as_loose_tile(const Project& project, const Grid& grid, Entity object, Layer& layer);

}  // namespace ledge
