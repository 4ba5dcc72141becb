// Things placed in a world, on or off the grid.
#pragma once

#include "shared/model/cell.hpp"
#include "shared/model/property.hpp"

namespace ledge {

// Unique in a world; 0 is no entity. An import numbers its entities from 1, and the editor draws random ids.
using EntityId = std::uint64_t;
// Random, so that two branches of a project never hand out the same one, and above any imported number.
EntityId new_entity_id();
std::string id_text(EntityId id);
std::optional<EntityId> parse_id(std::string_view text);

// Unique in a world; 0 is no layer.
using LayerId = std::uint32_t;

// What an entity does in the game.
enum class Role : std::uint8_t {
    None,
    Start,
    Exit,
    Gem,
    Enemy,
    Crate,
    Spring,
    Checkpoint,
    Key,
    Door,
    Switch,
    Gate,
    Elevator,
    TimedBlock,
    Target,  // an object that a shot breaks
};
constexpr int kRoleCount = 15;
// "none", "start", "timed-block"...
std::string_view name_of(Role role);
std::optional<Role> role_named(std::string_view name);

enum class Shape : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct Entity {
    EntityId id = 0;
    LayerId layer = 0;
    std::string type;  // the name of an EntityType; an imported one may have no definition
    std::string name;
    Vec2 position;        // of the pivot, in world pixels
    Vec2 size;            // pixels
    Vec2 pivot;           // within the box, from 0,0 (top left) to 1,1
    double rotation = 0;  // degrees clockwise about the pivot
    bool flip_x = false;
    bool flip_y = false;
    bool visible = true;
    Shape shape = Shape::Rectangle;
    Role role = Role::None;    // if set, it overrides the type's: an import can make one nameless object the start
    Cell tile;                 // stretched over the box, if not empty; never flipped itself
    int order = 0;             // its place in its layer; equal ones go by id
    std::vector<Vec2> points;  // of a polygon or polyline, from the position
    Properties properties;     // its type's fields where they are set, and free properties
    Properties foreign;        // what an import does not use, for the exporter of the same format

    // The top left of the box before rotation.
    Vec2 corner() const { return {position.x - pivot.x * size.x, position.y - pivot.y * size.y}; }
    // That box in whole pixels, as the game sees it.
    PixelRect box() const;
    // A rectangle around all of it: rotation and points included.
    PixelRect extent() const;
    // The points of its field "path", from its position: a Path, or a List of Points.
    std::vector<Vec2> path() const;
    // Its extent, everywhere along that path.
    PixelRect reach() const;

    bool operator==(const Entity&) const = default;
};

}  // namespace ledge
