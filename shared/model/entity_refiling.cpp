// EntityStore::change_many(), which changes the entities a screen at a time and then makes each index afresh.
#include <span>

#include "shared/base/parallel.hpp"
#include "shared/model/entity_filing.hpp"
#include "shared/model/entity_store.hpp"

namespace ledge {
namespace {

constexpr std::size_t kScreensRefiledAtOnce = 256;

template <class Item>
void sort_by_id(std::vector<Item>& list) {
    const auto before = [](const Item& a, const Item& b) { return a.id < b.id; };
    if (!std::is_sorted(list.begin(), list.end(), before)) std::sort(list.begin(), list.end(), before);
}

// So that memory brings the next screen while this one is worked on.
void fetch_ahead(std::span<const Entity> entities) {
    constexpr std::size_t kCacheLine = 64;
    constexpr std::size_t kMostBytes = 4096;  // the processor follows a longer list by itself
    const std::span<const std::byte> bytes = std::as_bytes(entities);
    for (std::size_t at = 0; at < std::min(bytes.size(), kMostBytes); at += kCacheLine) __builtin_prefetch(&bytes[at]);
}

// The entities that come to one screen from several, or from a part of one.
class Arrivals {
public:
    void add(const Entity& entity) { arrivals_.push_back({entity.id, &entity}); }
    void add_all(const std::vector<Entity>& entities) {
        for (const Entity& entity : entities) add(entity);
    }
    std::shared_ptr<const std::vector<Entity>> as_list() {
        sort_by_id(arrivals_);
        const auto list = std::make_shared<std::vector<Entity>>();
        list->reserve(arrivals_.size());
        for (const Arrival& arrival : arrivals_) list->push_back(*arrival.entity);
        return list;
    }

private:
    struct Arrival {
        EntityId id;
        const Entity* entity;
    };
    std::vector<Arrival> arrivals_;
};

}  // namespace

// What becomes of the entities of some screens, worked out on one thread.
struct EntityStore::Refiling {
    using List = std::vector<Entity>;
    using Sort = std::pair<std::string, Role>;
    struct Count {
        ScreenPos screen;
        int entities = 0;
    };
    // What is left of one screen's entities. The list is the old one if none of them has changed.
    struct Outcome {
        std::shared_ptr<const List> list;
        std::size_t first_address = 0;
        bool together = true;  // they all go to one screen
    };

    void take(const EntityStore& old, ScreenPos from, const Grid& grid,
              const std::function<bool(const Entity&)>& wanted, const std::function<bool(Entity&)>& change) {
        Outcome outcome{old.by_screen_.share(from), addresses.size()};
        const List& entities = *outcome.list;
        const bool any = std::any_of(entities.begin(), entities.end(), std::cref(wanted));
        copies.clear();
        if (any) copies.reserve(entities.size());
        for (const Entity& entity : entities) {
            if (any) copies.push_back(entity);
            if (!any || !wanted(entity)) {
                note(from, entity);
                if (const Oversized* large = item_with_id(&*old.oversized_, entity.id)) oversized.push_back(*large);
            } else if (change(copies.back())) {
                note_changed(grid, copies.back());
            } else {
                copies.pop_back();
            }
        }
        if (addresses.size() == outcome.first_address) return;
        if (any && copies != entities) outcome.list = std::make_shared<List>(std::exchange(copies, {}));
        for (std::size_t index = outcome.first_address; index < addresses.size(); ++index) {
            outcome.together = outcome.together && addresses[index].screen == addresses.back().screen;
        }
        outcomes.push_back(std::move(outcome));
    }

    void note_changed(const Grid& grid, const Entity& entity) {
        const ScreenPos at = screen_filed_under(grid, entity);
        note(at, entity);
        const PixelRect reach = entity.reach();
        if (reaches_past_neighbours(grid, at, reach)) oversized.push_back({entity.id, reach});
    }

    void note(ScreenPos at, const Entity& entity) {
        addresses.push_back({entity.id, at});
        if (latest == nullptr || latest->first.second != entity.role || latest->first.first != entity.type) {
            latest = &*counts.try_emplace({entity.type, entity.role}).first;
        }
        std::vector<Count>& screens = latest->second;
        if (screens.empty() || screens.back().screen != at) screens.push_back({at});
        ++screens.back().entities;
    }

    // A list that has a screen to itself is used as it is. The others are copied into new ones.
    static void file_entities(const std::vector<Refiling>& parts, EntityStore& store) {
        ScreenGrid<Arrivals> mixed;
        for (const Refiling& part : parts) {
            for (const Outcome& outcome : part.outcomes) {
                const Address* address = &part.addresses[outcome.first_address];
                if (outcome.together && !store.by_screen_.contains(address->screen)) {
                    store.by_screen_.put(address->screen, outcome.list);
                    continue;
                }
                Arrivals* arrivals = nullptr;
                for (const Entity& entity : *outcome.list) {
                    if (arrivals == nullptr || address->screen != address[-1].screen)
                        arrivals = &mixed.edit(address->screen);
                    arrivals->add(entity);
                    ++address;
                }
            }
        }
        const std::vector<ScreenPos> screens = mixed.positions();
        std::vector<std::shared_ptr<const List>> lists(screens.size());
        parallel_for(screens.size(), [&](std::size_t index) {
            Arrivals arrivals = *mixed.find(screens[index]);
            if (const List* first_come = store.by_screen_.find(screens[index])) arrivals.add_all(*first_come);
            lists[index] = arrivals.as_list();
        });
        for (std::size_t index = 0; index < screens.size(); ++index) store.by_screen_.put(screens[index], lists[index]);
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
            for (const auto& [sort, screens] : part.counts) {
                ScreenGrid<int>& census = store.census_.edit()[sort];
                for (const Count& count : screens) census.edit(count.screen) += count.entities;
            }
        }
    }

    std::vector<Outcome> outcomes;
    std::vector<Address> addresses;  // of the outcomes' entities, in their order
    std::vector<Oversized> oversized;
    std::map<Sort, std::vector<Count>> counts;
    std::pair<const Sort, std::vector<Count>>* latest = nullptr;  // in `counts`; neighbours are often alike
    List copies;                                                  // of the screen in hand
};

void EntityStore::change_many(const Grid& grid, const std::function<bool(const Entity&)>& wanted,
                              const std::function<bool(Entity&)>& change) {
    std::vector<std::pair<ScreenPos, std::span<const Entity>>> screens;
    bool any = false;
    by_screen_.for_each([&](ScreenPos at, const std::vector<Entity>& entities) {
        screens.emplace_back(at, entities);
        any = any || std::any_of(entities.begin(), entities.end(), std::cref(wanted));
    });
    if (!any) return;
    std::vector<Refiling> parts((screens.size() + kScreensRefiledAtOnce - 1) / kScreensRefiledAtOnce);
    parallel_for(parts.size(), [&](std::size_t index) {
        Refiling part;  // apart from the other threads' while it is written, so that they share no line of the cache
        const std::size_t end = std::min(screens.size(), (index + 1) * kScreensRefiledAtOnce);
        for (std::size_t screen = index * kScreensRefiledAtOnce; screen < end; ++screen) {
            if (screen + 1 < end) fetch_ahead(screens[screen + 1].second);
            part.take(*this, screens[screen].first, grid, wanted, change);
        }
        parts[index] = std::move(part);
    });
    EntityStore store;
    parallel_for(3, [&](std::size_t job) {
        if (job == 0) Refiling::file_addresses(parts, store);
        if (job == 1) Refiling::file_entities(parts, store);
        if (job == 2) Refiling::take_census(parts, store);
    });
    *this = std::move(store);
}

}  // namespace ledge
