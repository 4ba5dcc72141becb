// A tuning in the game's own units: pixels and ticks.
#pragma once

#include "shared/model/grid.hpp"
#include "shared/model/tuning.hpp"
#include "shared/sim/fixed.hpp"

namespace ledge {

struct Rules {
    Rules(const Tuning& tuning, const Grid& grid);

    // Sideways movement, on the ground or in the air.
    struct Steering {
        Fixed speed = 0;
        Fixed acceleration = 0;
        Fixed braking = 0;
    };

    Movement movement;
    Size body;  // its width is even, so that its middle lies the same way from both sides
    Steering run;
    Steering air;
    Fixed jump_speed;
    Fixed rise_gravity;
    Fixed released_gravity;  // on a rising player who has let go of jump
    Fixed fall_gravity;
    Fixed fall_speed;
    int coyote_ticks;
    int buffer_ticks;
    int corner_pixels;
    int slope_step;  // the most that a slope rises in one pixel
    Fixed climb_speed;
    Fixed push_speed;
    int step_grid;
    Fixed shot_speed;
    int shots;
    Size shot;
    int crumble_ticks;
    int crumble_return_ticks;  // 0 is never
    int respawn_ticks;

    // The upward speed with which the player rises this many pixels.
    Fixed launch_speed(double height) const;
};

int ticks_of(double seconds);
// A speed in tiles a second, along a tile's side of this many pixels. Above zero it is never zero.
Fixed speed_of(double tiles_a_second, int side);

}  // namespace ledge
