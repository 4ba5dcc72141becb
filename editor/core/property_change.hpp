// Repeats an edit of one list of properties on others, as when several things or tiles are edited at once.
#pragma once

#include "shared/model/property.hpp"

namespace ledge {

// Makes the change from `before` to `after` in properties that may have others besides. No name comes to be there
// twice.
void repeat_property_change(Properties& properties, const Properties& before, const Properties& after);

}  // namespace ledge
