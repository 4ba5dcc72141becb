#include "shared/scene/paint/layer_plan.hpp"

#include <cmath>

#include "shared/base/text.hpp"
#include "shared/base/whole_pixels.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/model/layer_groups.hpp"

namespace ledge {
namespace {

constexpr double kDimmedOpacity = 0.35;

// Where the view's centre is when every layer is in its own place. Only Tiled maps move it from 0,0.
Vec2 parallax_origin(const World& world) {
    const auto kept = [&](const char* name) {
        return parse_number(property_value(kept_in(world.foreign), name)).value_or(0);
    };
    return {kept("parallaxoriginx"), kept("parallaxoriginy")};
}

}  // namespace

std::vector<LayerPlan> plan_layers(const Scene& scene) {
    std::vector<LayerPlan> plans;
    const World* world = scene.shown_world();
    if (world == nullptr) return plans;
    for (std::size_t index = 0; index < world->layers.size(); ++index) {
        const Layer& layer = world->layers[index];
        LayerLook look = look_of(*world, layer);
        if (!look.visible || layer.type == LayerType::Group) continue;
        if (scene.parallax) {
            const Vec2 centre = scene.camera.centre - parallax_origin(*world);
            look.offset = look.offset + Vec2{centre.x * (1 - look.parallax.x), centre.y * (1 - look.parallax.y)};
        }
        if (scene.emphasised != 0 && !is_within(*world, layer, scene.emphasised)) look.opacity *= kDimmedOpacity;
        plans.push_back({index, nearest_pixel(look.offset), look.opacity, look.tint});
    }
    return plans;
}

}  // namespace ledge
