#include "editor/core/entities/arranging.hpp"

#include <cmath>
#include <numbers>

#include "editor/core/entities/copy.hpp"
#include "editor/core/entities/fields.hpp"
#include "editor/core/paint/painting.hpp"

namespace ledge {
namespace {

// Runs `change`, which moves the entity as `map` moves the world, and takes its points along.
void carry_points(const Project& project, Entity& entity, const std::function<Vec2(Vec2)>& map,
                  const std::function<void()>& change) {
    const Vec2 old_origin = points_origin(project, entity);
    change();
    const Vec2 origin = points_origin(project, entity);
    change_points(entity, [&](Vec2 point) { return tidied(map(old_origin + point) - origin); });
}

Vec2 middle_of_rect(PixelRect rect) {
    return {rect.x + rect.width / 2.0, rect.y + rect.height / 2.0};
}

Vec2 middle_of_all(const World& world, const EntityIds& ids) {
    const Entity* only = ids.size() == 1 ? world.entities.find(ids.front()) : nullptr;
    return only != nullptr ? middle_of(*only) : middle_of_rect(extent_of(world, ids));
}

}  // namespace

Vec2 tidied(Vec2 point) {
    return Vec2{std::round(point.x * 1e4) / 1e4, std::round(point.y * 1e4) / 1e4} + Vec2{};
}

Vec2 turned(Vec2 point, double degrees) {
    if (degrees == 0) return point;
    const double angle = degrees * std::numbers::pi / 180;
    const bool square = std::fmod(degrees, 90) == 0;
    const double cosine = square ? std::round(std::cos(angle)) : std::cos(angle);
    const double sine = square ? std::round(std::sin(angle)) : std::sin(angle);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Vec2 place_in_box(const Entity& entity, Vec2 fraction) {
    const Vec2 from_pivot = fraction - entity.pivot;
    return entity.position + turned({from_pivot.x * entity.size.x, from_pivot.y * entity.size.y}, entity.rotation);
}

Vec2 middle_of(const Entity& entity) {
    return entity.points.empty() ? place_in_box(entity, {0.5, 0.5}) : middle_of_rect(entity.extent());
}

Vec2 points_origin(const Project& project, const Entity& entity) {
    return role_of(project, entity) == Role::Elevator ? middle_of(entity) : entity.position;
}

PixelRect extent_of(const World& world, const EntityIds& ids) {
    PixelRect extent;
    for (const EntityId id : ids) {
        if (const Entity* entity = world.entities.find(id)) extent = extent.united(entity->extent());
    }
    return extent;
}

void change_entities(World& world, const EntityIds& ids, const std::function<void(Entity&)>& change) {
    for (const EntityId id : ids) {
        const Entity* old = world.entities.find(id);
        if (old == nullptr) continue;
        Entity entity = *old;
        change(entity);
        if (entity != *old) world.put(std::move(entity));
    }
}

void grow_to_hold_entities(const Project& project, World& world, const EntityIds& ids) {
    std::vector<TileRun> outside;
    for (const EntityId id : ids) {
        const Entity* entity = world.entities.find(id);
        if (entity == nullptr) continue;
        const TilePos tile = world.grid.tile_under(middle_of(*entity));
        const bool inside = world.bounds.contains(tile) && world.screens.contains(world.grid.screen_at(tile));
        if (!inside && role_of(project, *entity) != Role::None) outside.push_back({tile.x, tile.y});
    }
    grow_to_hold(project, world, TileArea(std::move(outside)));
}

void move_entities(const Project& project, World& world, const EntityIds& ids, Vec2 by) {
    if (by == Vec2{}) return;
    change_entities(world, ids, [&](Entity& entity) { entity.position = tidied(entity.position + by); });
    grow_to_hold_entities(project, world, ids);
}

void resize_entity(Entity& entity, Vec2 handle, Vec2 to) {
    const Vec2 opposite = Vec2{1, 1} - handle;
    const Vec2 anchor = place_in_box(entity, opposite);
    const Vec2 span = tidied(turned(to - anchor, -entity.rotation));
    if (handle.x != 0.5) entity.size.x = std::max(1.0, handle.x > 0.5 ? span.x : -span.x);
    if (handle.y != 0.5) entity.size.y = std::max(1.0, handle.y > 0.5 ? span.y : -span.y);
    entity.position = tidied(entity.position + anchor - place_in_box(entity, opposite));
}

void rotate_entity(const Project& project, Entity& entity, Vec2 about, double degrees) {
    const auto map = [&](Vec2 at) { return about + turned(at - about, degrees); };
    carry_points(project, entity, map, [&] {
        entity.position = tidied(map(entity.position));
        entity.rotation = tidied({std::fmod(std::fmod(entity.rotation + degrees, 360) + 360, 360), 0}).x;
    });
}

void mirror_entity(const Project& project, Entity& entity, Vec2 about, Flip flip) {
    const bool across = flip == Flip::LeftRight;
    const auto reflected = [&](Vec2 way) { return across ? Vec2{-way.x, way.y} : Vec2{way.x, -way.y}; };
    const auto map = [&](Vec2 at) { return about + reflected(at - about); };
    carry_points(project, entity, map, [&] {
        // The pivot keeps its place in the box, so it moves to the other side of the mirrored one.
        const Vec2 shift = across ? Vec2{(2 * entity.pivot.x - 1) * entity.size.x, 0}
                                  : Vec2{0, (2 * entity.pivot.y - 1) * entity.size.y};
        entity.rotation = 0 - entity.rotation;
        entity.position = tidied(map(entity.position) + turned(shift, entity.rotation));
        for (Vec2& point : entity.points) point = tidied(reflected(point) - shift);
        bool& flipped = across ? entity.flip_x : entity.flip_y;
        if (entity.points.empty()) flipped = !flipped;
    });
}

void rotate_entities(const Project& project, World& world, const EntityIds& ids, double degrees) {
    const Vec2 about = middle_of_all(world, ids);
    change_entities(world, ids, [&](Entity& entity) { rotate_entity(project, entity, about, degrees); });
}

void mirror_entities(const Project& project, World& world, const EntityIds& ids, Flip flip) {
    const Vec2 about = middle_of_all(world, ids);
    change_entities(world, ids, [&](Entity& entity) { mirror_entity(project, entity, about, flip); });
}

EntityIds duplicate_entities(const Project& project, World& world, const EntityIds& ids, Vec2 by) {
    std::vector<Entity> originals;
    for (const EntityId id : ids) {
        const Entity* entity = world.entities.find(id);
        if (entity != nullptr && role_of(project, *entity) != Role::Start) originals.push_back(*entity);
    }
    EntityIds copies;
    for (Entity& copy : copies_of(std::move(originals))) {
        copies.push_back(copy.id);
        copy.position = tidied(copy.position + by);
        world.put(std::move(copy));
    }
    grow_to_hold_entities(project, world, copies);
    return copies;
}

void restack_entities(World& world, const EntityIds& ids, bool to_front) {
    const World before = world;
    change_entities(world, ids, [&](Entity& entity) {
        before.entities.for_each_over(before.grid, entity.extent(), [&](const Entity& other) {
            if (other.id == entity.id || other.layer != entity.layer) return;
            entity.order = to_front ? std::max(entity.order, other.order + 1) : std::min(entity.order, other.order - 1);
        });
    });
}

}  // namespace ledge
