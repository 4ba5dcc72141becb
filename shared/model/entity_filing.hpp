// Where EntityStore files an entity: the rules that its changes to one entity and to many have in common.
#pragma once

#include "shared/model/entity.hpp"
#include "shared/model/grid.hpp"

namespace ledge {

constexpr int kAddressBits = 12;

inline int address_hash(EntityId id) {
    return static_cast<int>(id * 0x9E3779B97F4A7C15U >> (64 - kAddressBits));
}

// 64 by 64 buckets, around the origin, where the tree is shallowest.
inline ScreenPos address_bucket(EntityId id) {
    return {address_hash(id) / 64 - 36, address_hash(id) % 64 - 36};
}

inline ScreenPos screen_filed_under(const Grid& grid, const Entity& entity) {
    return grid.screen_at(grid.tile_under(entity.position));
}

inline bool reaches_past_neighbours(const Grid& grid, ScreenPos screen, PixelRect reach) {
    const auto [width, height] = grid.screen_pixels();
    return reach.x < (screen.x - 1) * width || reach.right() > (screen.x + 2) * width ||
           reach.y < (screen.y - 1) * height || reach.bottom() > (screen.y + 2) * height;
}

// Every list of the store is in id order.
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

}  // namespace ledge
