// Knows how large a world's entities get, so that a far view need not visit those that are too small to see.
#pragma once

#include "shared/model/entity_store.hpp"

namespace ledge {

class LargestEntity {
public:
    // In pixels: at least the longest side of any. Its cost follows what changed since the last call.
    double side_in(const EntityStore& entities) {
        entities.by_screen().for_each_difference(seen_, [&](ScreenPos at) {
            const std::vector<Entity>* changed = entities.by_screen().find(at);
            if (changed == nullptr) return;
            for (const Entity& entity : *changed) side_ = std::max({side_, entity.size.x, entity.size.y});
        });
        seen_ = entities.by_screen();
        return side_;
    }

private:
    ScreenGrid<std::vector<Entity>> seen_;
    double side_ = 0;
};

}  // namespace ledge
