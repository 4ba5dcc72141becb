// How each visible layer of a scene is to be painted, with its groups, the parallax and the emphasis allowed for.
#pragma once

#include "shared/scene/scene.hpp"

namespace ledge {

struct LayerPlan {
    std::size_t index = 0;  // among the world's layers
    PixelPos shift;         // from where the model has its contents to where they are drawn
    double opacity = 1;
    Colour tint = kWhite;

    bool operator==(const LayerPlan&) const = default;
};

// Bottom first. Groups paint nothing, and are left out.
std::vector<LayerPlan> plan_layers(const Scene& scene);

}  // namespace ledge
