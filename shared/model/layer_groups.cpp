#include "shared/model/layer_groups.hpp"

#include "shared/base/limits.hpp"

namespace ledge {

bool is_within(const World& world, const Layer& layer, LayerId group) {
    const Layer* part = &layer;
    for (int depth = 0; part != nullptr && depth <= kMaxNesting; ++depth) {
        if (part->id == group) return true;
        part = part->parent == 0 ? nullptr : world.find_layer(part->parent);
    }
    return false;
}

}  // namespace ledge
