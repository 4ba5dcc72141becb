// Finds ledges by asking collision, so that crates, gates and elevators can be held as tiles can.
#include "shared/sim/cinematic/cinematic.hpp"

namespace ledge {

int hand_height(const Player& player) {
    return player.box.height - player.box.height / 14;
}

std::optional<Ledge> ledge_ahead(const Tick& tick, const Space& space, int lowest, int highest) {
    const Player& player = tick.state.player;
    const int reach = std::max(1, tick.stage.grid().tile.width / 2);
    // A flat hand comes down from just above the highest place.
    const PixelRect above{player.box.x, player.box.bottom() - highest - 1, player.box.width, 1};
    const PixelRect hand = strip_ahead(above, {player.facing * reach, 0});
    const int range = highest - lowest + 1;
    if (range <= 0) return {};
    const int drop = space.room_y(hand, range);
    if (drop == range || space.blocks(hand)) return {};
    for (int gap = 0; gap < reach; ++gap) {
        const PixelRect finger = strip_ahead(above, {player.facing, 0}).moved({player.facing * gap, drop});
        if (!space.supports(finger)) continue;
        if (space.touches_slope(finger.moved({0, 1}))) return {};
        return Ledge{gap, highest - drop};
    }
    return {};
}

bool hang_from(Tick& tick, Ledge ledge) {
    Player& player = tick.state.player;
    const Space space = tick.space_of(player);
    const PixelPos way{player.facing * ledge.gap, hand_height(player) - ledge.height};
    if (space.room_y(player.box, way.y) != way.y || space.room_x(player.box.moved({0, way.y}), way.x) != way.x)
        return false;
    if (space.supports(player.box.moved(way))) return false;
    player.box = player.box.moved(way);
    player.speed_x = player.speed_y = player.remainder_x = player.remainder_y = 0;
    player.grounded = player.jumping = false;
    return true;
}

bool can_climb(const Tick& tick, Ledge ledge) {
    const Player& player = tick.state.player;
    const Space space = tick.space_of(player);
    const int gap = player.facing * ledge.gap;
    const int onto = player.facing * (player.box.width / 2);
    return space.room_x(player.box, gap) == gap &&
           space.room_y(player.box.moved({gap, 0}), -ledge.height) == -ledge.height &&
           space.room_x(player.box.moved({gap, -ledge.height}), onto) == onto;
}

}  // namespace ledge
