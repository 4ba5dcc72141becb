// Moves, resizes, turns, mirrors and copies entities. An id that the world lacks is passed over.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

using EntityIds = std::vector<EntityId>;

enum class Flip : std::uint8_t { LeftRight, UpDown };

// To a ten-thousandth of a pixel, so that turning there and back leaves no stray digits in the file.
Vec2 tidied(Vec2 point);
// Clockwise, and exact for right angles.
Vec2 turned(Vec2 point, double degrees);
// The world position of a place in its box, from 0,0 (top left) to 1,1.
Vec2 place_in_box(const Entity& entity, Vec2 fraction);
Vec2 middle_of(const Entity& entity);
// Where its Points and Paths are measured from: an elevator's middle, since all of it travels, or else its position.
Vec2 points_origin(const Project& project, const Entity& entity);
PixelRect extent_of(const World& world, const EntityIds& ids);

void change_entities(World& world, const EntityIds& ids, const std::function<void(Entity&)>& change);
// Adds the screens under any that have a part in the game.
void grow_to_hold_entities(const Project& project, World& world, const EntityIds& ids);
void move_entities(const Project& project, World& world, const EntityIds& ids, Vec2 by);
// Drags the side or corner at `handle`, a place in its box, to a place in the world. The opposite one stays.
void resize_entity(Entity& entity, Vec2 handle, Vec2 to);
// Paths, points and outlines go with these. `about` is a world position.
void rotate_entity(const Project& project, Entity& entity, Vec2 about, double degrees);
void mirror_entity(const Project& project, Entity& entity, Vec2 about, Flip flip);
// The same, about the middle of them all.
void rotate_entities(const Project& project, World& world, const EntityIds& ids, double degrees);
void mirror_entities(const Project& project, World& world, const EntityIds& ids, Flip flip);
// Returns the copies, whose links point at each other. A start is not copied.
EntityIds duplicate_entities(const Project& project, World& world, const EntityIds& ids, Vec2 by);
// Puts them over, or under, the entities that they overlap.
void restack_entities(World& world, const EntityIds& ids, bool to_front);

}  // namespace ledge
