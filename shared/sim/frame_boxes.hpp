// What the boxes on the player's frames do: "hit" strikes, and "hurt" is where enemies can touch the player.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

constexpr std::string_view kHitBox = "hit";
constexpr std::string_view kHurtBox = "hurt";

// Whether the frame has a box of either name.
bool has_boxes_in_play(const Frame& frame);
// The boxes of this name on the frame that is showing, in the world.
std::vector<PixelRect> player_boxes(const Stage& stage, const Player& player, std::string_view name);
// Whether the sequence that is bound to shooting has a hit box, so that it plays even with no shot to fire.
bool shooting_strikes(const Stage& stage);

}  // namespace ledge
