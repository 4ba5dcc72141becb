// The cinematic controls, under which the frames' offsets move the player. Only shared/sim includes this.
#pragma once

#include "shared/sim/tick.hpp"

namespace ledge {

// controls.cpp: which move follows which.
void control_cinematic(Tick& tick);

// course.cpp: how far a move's frames carry the player.
// One frame's movement, stretched or shortened to keep to the player's Course.
void move_on_course(Tick& tick, PixelPos by);
// Makes up whatever the frames have left undone, once the move is over.
void finish_course(Tick& tick);
// These end on the step grid, or against a wall, and never over a drop. A step also stops short of spikes.
Course course_of_step(const Tick& tick);
Course course_of_stop(const Tick& tick);
// Onto the ledge that the player is against, this many pixels above its feet.
Course course_of_climb(const Tick& tick, int height);

// ledges.cpp: finding something to hold.
struct Ledge {
    int gap = 0;     // from the front of the body
    int height = 0;  // above the feet
};
// How far above its feet a hanging player holds on.
int hand_height(const Player& player);
// The top of what is just ahead of the player, from `highest` down to `lowest` pixels above its feet.
std::optional<Ledge> ledge_ahead(const Tick& tick, const Space& space, int lowest, int highest);
// Moves the player to hang from it, unless something is in the way.
bool hang_from(Tick& tick, Ledge ledge);
// Whether there is room to rise beside it and to stand on it.
bool can_climb(const Tick& tick, Ledge ledge);

}  // namespace ledge
