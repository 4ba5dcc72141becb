// The dialog that replaces one tile with another.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

// The two tiles are those that it starts with, and `layer` is what it offers as "this layer".
void ask_to_replace_tile(Desk& desk, LayerId layer, Cell from, Cell to);

}  // namespace ledge
