// Paints any part of a scene. The canvas, the game and exported pictures all come from here.
#pragma once

#include "shared/scene/actor_looks.hpp"
#include "shared/scene/paint/largest_entity.hpp"
#include "shared/scene/paint/layer_plan.hpp"
#include "shared/scene/paint/picture_cache.hpp"
#include "shared/scene/paint/surface.hpp"
#include "shared/scene/paint/tile_clock.hpp"

namespace ledge {

// What painting keeps from one scene to the next.
struct PaintCaches {
    PictureCache pictures;
    ActorLooks actors;
    LargestEntity largest_entity;
};

// Its arguments must outlive it.
class ScenePainter {
public:
    ScenePainter(const Scene& scene, PaintCaches& caches, ImageCache& images, const Assets& assets);

    // Several threads may paint at once. Returns the span of scene time in which that part looks the same.
    TimeSpan paint(const Surface& surface) const;

    const Scene& scene() const { return scene_; }
    const std::vector<LayerPlan>& plans() const { return plans_; }
    // How many pixels past its cell a tile can be drawn, and past its extent an entity.
    int tile_overhang() const { return tile_overhang_; }
    int entity_overhang() const;
    // The world pixels that a sprite of the scene touches.
    PixelRect extent_of(const Sprite& sprite) const;

private:
    void paint_screens(const Surface& surface) const;
    void paint_image_layer(const Surface& surface, const LayerPlan& plan) const;
    void paint_entities(const Surface& surface, const LayerPlan& plan, TileClock& clock) const;
    void paint_sprite(const Surface& surface, const Sprite& sprite, const LayerPlan& plan, TileClock& clock) const;
    const Picture& picture_of(const Sprite& sprite, Treatment treatment, TileClock& clock) const;
    const LayerPlan& plan_of(const Sprite& sprite) const;
    static Placement placement_of(const Sprite& sprite, Size own_size, const LayerPlan& plan, int level);

    const Scene& scene_;
    const World* world_;
    PaintCaches& caches_;
    std::vector<LayerPlan> plans_;
    LayerPlan over_all_;  // for the sprites of no visible layer
    int tile_overhang_ = 0;
    double largest_entity_ = 0;
};

}  // namespace ledge
