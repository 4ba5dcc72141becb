// Adds, removes, copies and reorders a world's layers, keeping each group just before the layers in it.
#pragma once

#include "shared/model/layer_groups.hpp"

namespace ledge {

// `wanted`, with a number after it if a layer has that name.
std::string free_layer_name(const World& world, std::string_view wanted);

// Goes just over `beside`, or into it if that is a group, or on top of all for 0. Its name is one that is free.
LayerId insert_layer(World& world, LayerType type, LayerId beside);
// These three take in a group's layers, and a layer's entities.
void remove_layer(World& world, LayerId id);
void clear_layer(World& world, LayerId id);
LayerId duplicate_layer(World& world, LayerId id);

enum class LayerPlace { Over, Under, Inside };
// Does nothing if that would put a group inside itself.
void move_layer(World& world, LayerId id, LayerPlace place, LayerId target);
// One step up or down, among the layers of its group and then out of that.
void raise_layer(World& world, LayerId id);
void lower_layer(World& world, LayerId id);
// Shows the layer alone, or all of them if it is alone already.
void solo_layer(World& world, LayerId id);

struct LayerRow {
    const Layer* layer = nullptr;
    int depth = 0;
};
// As a list shows them: top first, each group before its layers.
std::vector<LayerRow> layer_rows(const World& world);

}  // namespace ledge
