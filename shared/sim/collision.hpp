// What stops a body. Every move asks first how far it can go, one axis at a time, so nothing is ever pushed back out.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// Whether a switch has turned a gate open or an elevator on, or it began so.
bool is_on(const State& state, const Thing& thing);
int elevator_phase(const State& state, const Thing& elevator);
// Ticks since it last appeared.
inline int timed_block_phase(const Thing& block, int clock) {
    return (clock + block.phase) % block.period;
}
inline bool timed_block_there(const Thing& block, int clock) {
    return timed_block_phase(block, clock) < block.on_ticks;
}
// Where one of Chunk::solids is in the way now; empty if it is open, broken or away.
PixelRect solid_box(const State& state, const Thing& thing);

// A view of a state from one mover. Solid to it are the world's sides, tiles, solid things and crates;
// to a crate, the player is too.
class Space {
public:
    // `self` is the mover, if it is in the state.
    Space(const Stage& stage, const State& state, const Body* self = nullptr)
        : stage_(stage), state_(state), self_(self) {}

    Space ignoring(const Thing* thing) const;
    Space ignoring_bodies() const;
    Space ignoring_one_way() const;

    // How much of a move the box can make, with the move's sign.
    int room_x(PixelRect box, int move) const;
    int room_y(PixelRect box, int move) const;
    bool supports(PixelRect box) const { return room_y(box, 1) == 0; }
    // Whether the box overlaps anything solid. What is one-way never counts.
    bool blocks(PixelRect box) const;
    bool touches_slope(PixelRect area) const;
    // The nearest place where the box is not blocked. Of equal ones: up, then ahead.
    PixelRect nearest_free(PixelRect box, int facing) const;

    // These move a body as far as it can go, and return whether it went all the way.
    // Sideways it goes up slopes and, if it is grounded, down them; off a ledge it is no longer grounded.
    bool walk(Body& body, int move) const;
    bool rise_or_fall(Body& body, int move) const;
    // Sideways, then up or down: a frame's offsets. It leaves `grounded` true to where the body ends.
    void move(Body& body, PixelPos by) const;

private:
    template <bool Vertical>
    int room(PixelRect box, int move) const;
    template <class Visit>
    void for_each_solid(PixelRect area, TileRect tiles, Visit&& visit) const;
    bool tile_is_whole(const Ground& ground, TilePos at) const;
    bool walk_one_pixel(Body& body, int direction) const;

    const Stage& stage_;
    const State& state_;
    const Body* self_;
    const Thing* ignored_ = nullptr;
    bool bodies_ = true;
    bool one_way_ = true;
};

// The pixels that a box enters on a move along one axis.
constexpr PixelRect strip_ahead(PixelRect box, PixelPos move) {
    if (move.y != 0)
        return {box.x, move.y > 0 ? box.bottom() : box.y + move.y, box.width, move.y > 0 ? move.y : -move.y};
    return {move.x > 0 ? box.right() : box.x + move.x, box.y, move.x > 0 ? move.x : -move.x, box.height};
}
// How far a box moves that way before it meets the other; negative if it is already past the other's near side.
constexpr int gap_ahead(PixelRect box, PixelPos move, PixelRect other) {
    if (move.y != 0) return move.y > 0 ? other.y - box.bottom() : box.y - other.bottom();
    return move.x > 0 ? other.x - box.right() : box.x - other.right();
}

}  // namespace ledge
