// Taking hold of a ladder, climbing it, and stepping off at either end.
#include <cstdlib>

#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

// How far it is sideways from the body's middle to the nearest ladder that the middle half of the body is over.
std::optional<int> way_to_ladder(const Stage& stage, PixelRect box, int facing) {
    const int inset = box.width / 4;
    const TileRect tiles = stage.tiles_over({box.x + inset, box.y, box.width - 2 * inset, box.height});
    std::optional<int> nearest;
    for (int index = 0; index < tiles.width; ++index) {
        const int column = facing > 0 ? tiles.right() - 1 - index : tiles.x + index;
        for (TilePos at{column, tiles.y}; at.y < tiles.bottom(); ++at.y) {
            if (!stage.ground_at(at).ladder) continue;
            const PixelRect tile = stage.pixels_of(at);
            const int way = (tile.x + tile.right() - box.x - box.right()) / 2;
            if (!nearest || std::abs(way) < std::abs(*nearest)) nearest = way;
        }
    }
    return nearest;
}

bool takes_hold(const Tick& tick, int climb) {
    const Player& player = tick.state.player;
    if (climb == 0 || player.jumping) return false;
    if (climb < 0) return way_to_ladder(tick.stage, player.box, player.facing).has_value();
    const std::optional<int> way = way_to_ladder(tick.stage, strip_ahead(player.box, {0, 1}), player.facing);
    if (!way) return false;
    const Space space = tick.space_of(player).ignoring_one_way();
    return !space.supports(player.box.moved({space.room_x(player.box, *way), 0}));
}

}  // namespace

bool climb_ladder(Tick& tick) {
    Player& player = tick.state.player;
    const int climb = (tick.input.holds(Input::Down) ? 1 : 0) - (tick.input.holds(Input::Up) ? 1 : 0);
    if (!player.climbing) {
        if (!takes_hold(tick, climb)) return false;
        player.climbing = true;
        player.speed_x = player.speed_y = player.remainder_x = player.remainder_y = 0;
    }
    const Space space = tick.space_of(player).ignoring_one_way();
    const Fixed speed = tick.rules().climb_speed;
    const auto ladder_way = [&](int below) {
        return way_to_ladder(tick.stage, {player.box.x, player.box.y, player.box.width, player.box.height + below},
                             player.facing);
    };
    player.grounded = false;
    if (tick.input.x != 0) {
        player.facing = static_cast<std::int8_t>(tick.input.direction());
        space.walk(player, take_pixels(player.facing * speed, player.remainder_x));
    } else if (climb != 0) {
        const int most = speed / kFixedOne + 1;
        space.walk(player, std::clamp(ladder_way(1).value_or(0), -most, most));
    }
    // A pixel at a time, so that the feet stop exactly on the ladder's top.
    const int below = climb > 0 ? 1 : 0;
    for (int left = std::abs(take_pixels(climb * speed, player.remainder_y)); left > 0 && ladder_way(below); --left) {
        space.rise_or_fall(player, climb);
    }
    const bool centred = ladder_way(below).value_or(0) == 0 || tick.input.x != 0;
    const bool on_floor = climb >= 0 && centred && (climb > 0 ? space : tick.space_of(player)).supports(player.box);
    if (on_floor || !ladder_way(below)) {
        player.climbing = false;
        player.remainder_y = 0;
        player.grounded = tick.space_of(player).supports(player.box);
    }
    return true;
}

}  // namespace ledge
