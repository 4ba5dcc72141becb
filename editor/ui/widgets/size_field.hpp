// A width and a height in whole numbers, for dialogs that keep the value until they are confirmed.
#pragma once

#include "editor/ui/widgets/fields.hpp"

namespace ledge {

inline void size_field(const char* label, Size& size, int most) {
    if (const auto typed = pair_field(label, {1.0 * size.width, 1.0 * size.height}, 1, most))
        size = {static_cast<int>(typed->x), static_cast<int>(typed->y)};
}

}  // namespace ledge
