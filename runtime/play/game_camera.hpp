// Where the game looks: after the player with margins, or a screen at a time, as the world chooses.
#pragma once

#include "shared/scene/camera.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// The largest zoom at which an area fits in a viewport: a whole number, unless it must be below 1.
double whole_zoom(Size area, Size viewport);
// The screen that holds the player, moved inside the world's bounds where it overhangs them.
PixelRect screen_of_player(const Stage& stage, const State& state);

class GameCamera {
public:
    // The view's corner lies on a whole world pixel.
    Camera look(const Stage& stage, const State& state, Size viewport, double zoom);

private:
    std::optional<Vec2> centre_;
};

}  // namespace ledge
