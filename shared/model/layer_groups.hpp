// Which layers lie inside which groups.
#pragma once

#include "shared/model/world.hpp"

namespace ledge {

// Whether the layer is `group` itself, or lies somewhere inside it.
bool is_within(const World& world, const Layer& layer, LayerId group);

}  // namespace ledge
