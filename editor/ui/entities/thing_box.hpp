// What the entity tools, the Things panel and the Inspector share: the type to place, snapping, and the selection.
#pragma once

#include "editor/core/entities/arranging.hpp"
#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk.hpp"
#include "shared/scene/actor_looks.hpp"

namespace ledge {

class PaintBox;

class ThingBox : public Part {
public:
    // Adds the actions on the selected entities.
    ThingBox(Desk& desk, const PaintBox& paint);

    // The type that the Place tool places.
    const EntityType& type() const;
    // It also takes up that tool.
    void choose_type(const std::string& name);
    bool tool_in_use() const { return desk_.tool == "things" || desk_.tool == "place"; }

    // The first tile of the brush, for a type to take as its picture.
    Cell brush_tile() const;

    // The distance between the places that things snap to: a tile, half of one, or with Ctrl held a pixel.
    Vec2 snap_step() const;
    void snap_field();

    bool is_selected(EntityId id) const;
    void select(EntityIds ids);
    // Selects it, in whichever world, and brings it into view.
    void reveal(std::size_t world, EntityId id);
    // One undo step, or a draft while a drag is not `done`.
    void change(const std::string& label, const EntityIds& ids, const std::function<void(Entity&)>& how,
                bool done = true);
    void edit(const std::string& label, const std::function<void(const Project&, World&)>& how, bool done = true);
    // The next click on an entity goes to `picked`.
    void pick_entity(std::function<void(EntityId)> picked) { picked_ = std::move(picked); }

    // How it looks at rest; nothing if it has neither a tile nor a sequence.
    std::vector<Sprite> sprites_of(const Entity& entity);
    ImU32 colour_of(const Entity& entity) const;
    // Its art as large as fits in a square, or else its colour and initial.
    void draw_picture(const EntityType& type, ImVec2 corner, float side);

    void opened() override;
    void update() override;
    bool take_event(const InputEvent& event) override;
    bool take_mouse(Canvas& canvas) override;

private:
    void add_arranging_action(Action action, const std::function<void(const Project&, World&, EntityIds&)>& run);
    void add_arranging_actions();
    void follow_tool();

    Desk& desk_;
    const PaintBox& paint_;
    std::string type_ = "start";
    ActorLooks looks_;
    std::function<void(EntityId)> picked_;
    bool swallowing_click_ = false;
    EntityIds seen_selection_;
    EntityIds sorted_selection_;
    std::uint64_t pruned_revision_ = 0;
    std::string last_tool_;
};

}  // namespace ledge
