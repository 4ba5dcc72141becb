// The two tools for entities: one places them, and the other selects and moves them.
#pragma once

#include "editor/ui/entities/handles.hpp"

namespace ledge {

class EntityTools : public Part {
public:
    EntityTools(Desk& desk, ThingBox& box);
    void overlay(Canvas& canvas) override;

private:
    enum class Gesture : std::uint8_t { None, Place, Move, Handle, Marquee };

    void use(Canvas& canvas);
    void hover(Canvas& canvas);
    void press(const Canvas& canvas, const Handle* handle, EntityId under);
    void right_click(const Handle* handle, EntityId under);
    Entity new_entity(Vec2 at) const;
    void preview(Canvas& canvas);
    void place(const Canvas& canvas, bool done);
    void move(const Canvas& canvas, bool done);
    void select_in_marquee(const Canvas& canvas, bool done);
    void draw_options();
    bool placing() const { return desk_.tool == "place"; }

    Desk& desk_;
    ThingBox& box_;
    Gesture gesture_ = Gesture::None;
    Handle handle_;
    EntityId grabbed_ = 0;
    EntityIds moving_;
    std::optional<std::pair<Vec2, bool>> drafted_move_;  // how far, and whether as copies
    std::vector<Entity> placed_;
    bool menu_wanted_ = false;
};

}  // namespace ledge
