#include "shared/model/entity_store.hpp"

#include "shared/model/entity_filing.hpp"

namespace ledge {
namespace {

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
    const ScreenPos screen = screen_filed_under(grid, entity);
    const PixelRect reach = entity.reach();
    if (reaches_past_neighbours(grid, screen, reach)) {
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
