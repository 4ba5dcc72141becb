#include "shared/model/entity_store.hpp"

#include "shared/base/parallel.hpp"

namespace ledge {
namespace {

constexpr int kAddressBits = 12;

int address_hash(EntityId id) {
    return static_cast<int>(id * 0x9E3779B97F4A7C15U >> (64 - kAddressBits));
}

// 64 by 64 buckets, around the origin, where the tree is shallowest.
ScreenPos address_bucket(EntityId id) {
    return {address_hash(id) / 64 - 36, address_hash(id) % 64 - 36};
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

ScreenPos screen_filed_under(const Grid& grid, const Entity& entity) {
    return grid.screen_at(grid.tile_under(entity.position));
}

bool reaches_past_neighbours(const Grid& grid, ScreenPos screen, PixelRect reach) {
    const ScreenRect near = ScreenRect::spanning(screen, screen).grown(1);
    return near.united(grid.screens_over(grid.tiles_over(reach))) != near;
}

template <class Item>
void sort_by_id(std::vector<Item>& list) {
    const auto before = [](const Item& a, const Item& b) { return a.id < b.id; };
    if (!std::is_sorted(list.begin(), list.end(), before)) std::sort(list.begin(), list.end(), before);
}

}  // namespace

// What change_many() makes of some screens, on one thread.
struct EntityStore::Refiling {
    using List = std::vector<Entity>;

    void keep(const EntityStore& old, ScreenPos at, const Entity& entity) {
        note(at, entity);
        if (const Oversized* large = item_with_id(&*old.oversized_, entity.id)) oversized.push_back(*large);
    }
    void note(ScreenPos at, const Entity& entity) {
        addresses.push_back({entity.id, at});
        sorts[{entity.type, entity.role}].push_back(at);
    }

    void take(const EntityStore& old, ScreenPos from, const Grid& grid,
              const std::function<bool(const Entity&)>& wanted, const std::function<bool(Entity&)>& change) {
        const List& entities = *old.by_screen_.find(from);
        if (std::none_of(entities.begin(), entities.end(), wanted)) {
            for (const Entity& entity : entities) keep(old, from, entity);
            unchanged.push_back(from);
            return;
        }
        const auto first = std::ssize(lists);
        for (Entity entity : entities) {
            ScreenPos at = from;
            if (!wanted(entity)) {
                keep(old, at, entity);
            } else if (change(entity)) {
                at = screen_filed_under(grid, entity);
                note(at, entity);
                const PixelRect reach = entity.reach();
                if (reaches_past_neighbours(grid, at, reach)) oversized.push_back({entity.id, reach});
            } else {
                continue;
            }
            if (std::ssize(lists) == first) {
                lists.emplace_back(at, List()).second.reserve(entities.size());  // most often all go together
            } else if (lists.back().first != at) {
                lists.emplace_back(at, List());
            }
            lists.back().second.push_back(std::move(entity));
        }
        if (std::ssize(lists) == first + 1 && lists.back().first == from && lists.back().second == entities) {
            lists.pop_back();
            unchanged.push_back(from);
        }
    }

    static void file_entities(std::vector<Refiling>& parts, const EntityStore& old, EntityStore& store) {
        for (const Refiling& part : parts) {
            for (const ScreenPos at : part.unchanged) store.by_screen_.put(at, old.by_screen_.share(at));
        }
        std::vector<List*> joined;
        for (Refiling& part : parts) {
            for (auto& [at, arrivals] : part.lists) {
                List& list = store.by_screen_.edit(at);
                if (list.empty()) {
                    list = std::move(arrivals);
                } else {
                    list.insert(list.end(), std::move_iterator(arrivals.begin()), std::move_iterator(arrivals.end()));
                    joined.push_back(&list);
                }
            }
        }
        std::sort(joined.begin(), joined.end(), std::less());
        joined.erase(std::unique(joined.begin(), joined.end()), joined.end());
        for (List* list : joined) sort_by_id(*list);
    }

    static void file_addresses(const std::vector<Refiling>& parts, EntityStore& store) {
        std::vector<std::vector<Address>> buckets(1 << kAddressBits);
        for (const Refiling& part : parts) store.size_ += part.addresses.size();
        for (const Refiling& part : parts) {
            for (const Address& address : part.addresses) {
                std::vector<Address>& bucket = buckets[address_hash(address.id)];
                if (bucket.empty()) bucket.reserve(2 + (store.size_ >> kAddressBits) * 5 / 4);
                bucket.push_back(address);
            }
            for (const Oversized& large : part.oversized) store.oversized_.edit().push_back(large);
        }
        sort_by_id(store.oversized_.edit());
        for (std::vector<Address>& bucket : buckets) {
            if (bucket.empty()) continue;
            sort_by_id(bucket);
            const ScreenPos at = address_bucket(bucket.front().id);
            store.addresses_.edit(at) = std::move(bucket);
        }
    }

    static void take_census(const std::vector<Refiling>& parts, EntityStore& store) {
        for (const Refiling& part : parts) {
            for (const auto& [sort, screens] : part.sorts) {
                ScreenGrid<int>& counts = store.census_.edit()[sort];
                for (const ScreenPos at : screens) ++counts.edit(at);
            }
        }
    }

    std::vector<ScreenPos> unchanged;               // their lists stay shared with the old store
    std::vector<std::pair<ScreenPos, List>> lists;  // each in id order; several may be for one screen
    std::vector<Address> addresses;
    std::vector<Oversized> oversized;
    std::map<std::pair<std::string, Role>, std::vector<ScreenPos>> sorts;  // the screen of each entity
};

void EntityStore::change_many(const Grid& grid, const std::function<bool(const Entity&)>& wanted,
                              const std::function<bool(Entity&)>& change) {
    constexpr std::size_t kScreensAPart = 256;
    std::vector<ScreenPos> screens;
    by_screen_.for_each([&](ScreenPos at, const std::vector<Entity>&) { screens.push_back(at); });
    std::vector<Refiling> parts((screens.size() + kScreensAPart - 1) / kScreensAPart);
    parallel_for(parts.size(), [&](std::size_t part) {
        const std::size_t end = std::min(screens.size(), (part + 1) * kScreensAPart);
        for (std::size_t index = part * kScreensAPart; index < end; ++index) {
            parts[part].take(*this, screens[index], grid, wanted, change);
        }
    });
    EntityStore store;
    parallel_for(3, [&](std::size_t job) {
        if (job == 0) Refiling::file_entities(parts, *this, store);
        if (job == 1) Refiling::take_census(parts, store);
        if (job == 2) Refiling::file_addresses(parts, store);
    });
    *this = std::move(store);
}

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
