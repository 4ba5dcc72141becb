// The current layer's name, look, collision, picture and properties.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

void draw_layer_settings(Desk& desk);
// Asks for an image layer's picture. For layer 0 it adds a backdrop, over any others and under the tiles.
void choose_layer_image(Desk& desk, LayerId layer);

}  // namespace ledge
