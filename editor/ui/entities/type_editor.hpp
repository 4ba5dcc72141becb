// The dialog in which users define their own entity types.
#pragma once

#include "editor/ui/entities/thing_box.hpp"

namespace ledge {

// It opens at the type of that name, if that is one of the user's. Each change is an undo step.
void edit_entity_types(Desk& desk, ThingBox& box, const std::string& type_name);

}  // namespace ledge
