// A field for a width and a height in whole numbers.
#pragma once

#include <cmath>

#include "editor/ui/widgets/fields.hpp"

namespace ledge {

inline std::optional<Size> size_field(std::string_view label, Size size, int most) {
    const auto typed = pair_field(label, {1.0 * size.width, 1.0 * size.height}, 1, most);
    if (!typed) return {};
    return Size{static_cast<int>(std::lround(typed->x)), static_cast<int>(std::lround(typed->y))};
}

}  // namespace ledge
