// Turns a word into the enumerator that it names, given the names in the enumerators' order.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "shared/base/text.hpp"

namespace ledge {

template <class Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view word) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (equal_ignoring_case(names[index], word)) return static_cast<Enum>(index);
    }
    return {};
}

}  // namespace ledge
