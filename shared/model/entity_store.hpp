// A world's entities, found quickly by id or by place. A copy shares everything that it does not change.
#pragma once

#include <map>

#include "shared/model/entity.hpp"
#include "shared/model/grid.hpp"
#include "shared/model/screen_grid.hpp"

namespace ledge {

class EntityStore {
public:
    const Entity* find(EntityId id) const;
    // Adds the entity, or replaces the one with its id.
    void put(const Grid& grid, Entity entity);
    void erase(EntityId id);
    // For a change to much of a world, in time that follows the whole store. `change` is given a copy of each entity
    // that `wanted` accepts; it keeps the id, and returns false to erase it. Both are called on several threads. Those
    // entities are filed by `grid`, so a new grid must want them all.
    void change_many(const Grid& grid, const std::function<bool(const Entity&)>& wanted,
                     const std::function<bool(Entity&)>& change);
    std::size_t size() const { return size_; }

    // Each entity is under the screen that holds its position, whether or not the world has that screen; in id order.
    const ScreenGrid<std::vector<Entity>>& by_screen() const { return by_screen_; }
    void for_each(const std::function<void(const Entity&)>& visit) const;
    // Those whose extent overlaps the area, however far away their position is.
    void for_each_over(const Grid& grid, PixelRect area, const std::function<void(const Entity&)>& visit) const;
    // The same, for their reach.
    void for_each_reaching(const Grid& grid, PixelRect area, const std::function<void(const Entity&)>& visit) const;
    // Those of the types and roles that `wanted` accepts. It is asked once for each, with an entity that has only
    // `type` and `role` set. The cost follows what is found.
    void for_each_like(const std::function<bool(const Entity&)>& wanted,
                       const std::function<void(const Entity&)>& visit) const;

    bool same(const EntityStore& other) const { return by_screen_.same(other.by_screen_); }
    bool operator==(const EntityStore& other) const { return by_screen_ == other.by_screen_; }

private:
    struct Address {
        EntityId id;
        ScreenPos screen;
    };
    struct Oversized {
        EntityId id;
        PixelRect reach;
    };
    struct Refiling;
    const Address* address_of(EntityId id) const;
    // Those whose reach may overlap the area.
    template <class Visit>
    void for_each_near(const Grid& grid, PixelRect area, Visit&& visit) const;

    ScreenGrid<std::vector<Entity>> by_screen_;
    ScreenGrid<std::vector<Address>> addresses_;  // a hash table: the "screens" are its buckets
    Shared<std::vector<Oversized>> oversized_;    // those that reach past the screens next to their own, in id order
    Shared<std::map<std::pair<std::string, Role>, ScreenGrid<int>>> census_;  // how many of each sort in each screen
    std::size_t size_ = 0;
};

}  // namespace ledge
