#include "editor/core/property_change.hpp"

#include <algorithm>

namespace ledge {

void repeat_property_change(Properties& properties, const Properties& before, const Properties& after) {
    if (properties == before) {
        properties = after;
        return;
    }
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (find_property(after, before[index].name) != nullptr) continue;
        // One that was renamed keeps its place.
        if (before.size() == after.size() && find_property(properties, after[index].name) == nullptr) {
            const auto is_it = [&](const Property& property) { return property.name == before[index].name; };
            std::replace_if(properties.begin(), properties.end(), is_it, after[index]);
        }
        erase_property(properties, before[index].name);
    }
    for (const Property& property : after) {
        if (std::find(before.begin(), before.end(), property) == before.end()) set_property(properties, property);
    }
}

}  // namespace ledge
