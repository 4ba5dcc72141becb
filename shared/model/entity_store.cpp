#include "shared/model/entity_store.hpp"

namespace ledge {
namespace {

// 64 by 64 buckets, around the origin, where the tree is shallowest.
ScreenPos address_bucket(EntityId id) {
    const std::uint64_t mixed = id * 0x9E3779B97F4A7C15U;
    return {static_cast<int>(mixed >> 58) - 36, static_cast<int>(mixed >> 52 & 63) - 36};
}

template <class List>
auto place_of_id(List& list, EntityId id) {
    return std::lower_bound(list.begin(), list.end(), id, [](const auto& item, EntityId key) { return item.id < key; });
}

template <class List>
const typename List::value_type* item_with_id(const List* list, EntityId id) {
    if (list == nullptr) return nullptr;
    const auto place = place_of_id(*list, id);
    return place != list->end() && place->id == id ? &*place : nullptr;
}

template <class Item>
void erase_id(ScreenGrid<std::vector<Item>>& lists, ScreenPos at, EntityId id) {
    std::vector<Item>& list = lists.edit(at);
    list.erase(place_of_id(list, id));
    if (list.empty()) lists.erase(at);
}

}  // namespace

const EntityStore::Address* EntityStore::address_of(EntityId id) const {
    return item_with_id(addresses_.find(address_bucket(id)), id);
}

const Entity* EntityStore::find(EntityId id) const {
    const Address* address = address_of(id);
    return address ? item_with_id(by_screen_.find(address->screen), id) : nullptr;
}

void EntityStore::put(const Grid& grid, Entity entity) {
    const EntityId id = entity.id;
    erase(id);
    const ScreenPos screen = grid.screen_at(grid.tile_under(entity.position));
    const PixelRect reach = entity.reach();
    const ScreenRect near = ScreenRect::spanning(screen, screen).grown(1);
    if (near.united(grid.screens_over(grid.tiles_over(reach))) != near) {
        std::vector<Oversized>& oversized = oversized_.edit();
        oversized.insert(place_of_id(oversized, id), {id, reach});
    }
    std::vector<Address>& bucket = addresses_.edit(address_bucket(id));
    bucket.insert(place_of_id(bucket, id), {id, screen});
    ++census_.edit()[{entity.type, entity.role}].edit(screen);
    std::vector<Entity>& neighbours = by_screen_.edit(screen);
    neighbours.insert(place_of_id(neighbours, id), std::move(entity));
    ++size_;
}

void EntityStore::erase(EntityId id) {
    const Address* address = address_of(id);
    if (address == nullptr) return;
    const Entity& entity = *find(id);
    auto& census = census_.edit();
    const auto sort = census.find({entity.type, entity.role});
    if (--sort->second.edit(address->screen) == 0) sort->second.erase(address->screen);
    if (sort->second.empty()) census.erase(sort);
    erase_id(by_screen_, address->screen, id);
    erase_id(addresses_, address_bucket(id), id);
    if (item_with_id(&*oversized_, id) != nullptr) {
        std::vector<Oversized>& oversized = oversized_.edit();
        oversized.erase(place_of_id(oversized, id));
    }
    --size_;
}

void EntityStore::for_each(const std::function<void(const Entity&)>& visit) const {
    by_screen_.for_each([&](ScreenPos, const std::vector<Entity>& entities) {
        for (const Entity& entity : entities) visit(entity);
    });
}

void EntityStore::for_each_over(const Grid& grid, PixelRect area,
                                const std::function<void(const Entity&)>& visit) const {
    for_each_near(grid, area, [&](const Entity& entity) {
        if (entity.extent().overlaps(area)) visit(entity);
    });
}

void EntityStore::for_each_reaching(const Grid& grid, PixelRect area,
                                    const std::function<void(const Entity&)>& visit) const {
    for_each_near(grid, area, [&](const Entity& entity) {
        if (entity.reach().overlaps(area)) visit(entity);
    });
}

void EntityStore::for_each_like(const std::function<bool(const Entity&)>& wanted,
                                const std::function<void(const Entity&)>& visit) const {
    for (const auto& [sort, screens] : *census_) {
        const Entity sample{.type = sort.first, .role = sort.second};
        if (!wanted(sample)) continue;
        screens.for_each([&](ScreenPos at, int /*count*/) {
            for (const Entity& entity : *by_screen_.find(at)) {
                if (entity.role == sample.role && entity.type == sample.type) visit(entity);
            }
        });
    }
}

template <class Visit>
void EntityStore::for_each_near(const Grid& grid, PixelRect area, Visit&& visit) const {
    const ScreenRect near = grid.screens_over(grid.tiles_over(area)).grown(1);
    by_screen_.for_each_in(near, [&](ScreenPos, const std::vector<Entity>& entities) {
        for (const Entity& entity : entities) visit(entity);
    });
    for (const Oversized& large : *oversized_) {
        if (large.reach.overlaps(area) && !near.contains(address_of(large.id)->screen)) visit(*find(large.id));
    }
}

}  // namespace ledge
