// Draws what the scene leaves out: entities with no art, shapes, paths, links and the selection.
#pragma once

#include "editor/core/entities/placing.hpp"
#include "editor/ui/entities/thing_box.hpp"

namespace ledge {

// Its outline, turned as it is. `fill` may be 0.
void draw_entity_shape(const Canvas& canvas, const Entity& entity, Vec2 offset, ImU32 colour, ImU32 fill = 0,
                       float thickness = 1);
// From one place in the world to another, with a head at `to`.
void draw_link_arrow(const Canvas& canvas, Vec2 from, Vec2 to, ImU32 colour);
// Its layer's.
Vec2 offset_of(const World& world, const Entity& entity);

class MarkersPart : public Part {
public:
    MarkersPart(Desk& desk, ThingBox& box);
    void overlay(Canvas& canvas) override;

private:
    bool has_art(const Entity& entity);
    void draw_marker(const Canvas& canvas, const ShownEntity& shown, bool labelled);
    void draw_paths_and_links(const Canvas& canvas, const Entity& entity, Vec2 offset, bool selected) const;
    void draw_pins(const Canvas& canvas);
    void draw_selection(const Canvas& canvas, const std::vector<ShownEntity>& shown) const;

    Desk& desk_;
    ThingBox& box_;
    std::map<std::pair<std::string, Role>, bool> art_;  // this frame's answers
    EntityStore pinned_store_;
    std::vector<Entity> pins_;  // the start and the exits in that store
};

}  // namespace ledge
