#include "runtime/play/route/flood.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t kArrivalsPerProgress = 2;
constexpr std::uint32_t kArrivalsPerScreen = 8;

}  // namespace

Search::Watcher Flood::watcher() {
    Search::Watcher watcher;
    watcher.node = [this](const State& state, PixelPos from) { note_node(state, from); };
    watcher.pick_up = [this](const State& state) { note_pick_ups(state); };
    return watcher;
}

void Flood::note_node(const State& state, PixelPos from) {
    const Player& player = state.player;
    const TileRect body = stage_.tiles_over(player.box);
    const TilePos feet = tile_of_feet(stage_, player);
    const bool stands = player.stands();
    const std::uint64_t progress = progress_hash(state);
    if (player.grounded && marked_[footing_key(stage_, state)]++ == 0) footings.push_back(state);

    const std::uint64_t place =
        mix(mix(pack(body.x, body.y), pack(body.width, body.height)), pack(feet.x, stands ? 1 : 0));
    if (marked_[mix(place, progress)]++ != 0) return;
    for (TilePos at{0, body.y}; at.y < body.bottom(); ++at.y) {
        for (at.x = body.x; at.x < body.right(); ++at.x) map.mark(at, ReachMap::Fly);
    }
    if (stands) map.mark(feet, ReachMap::Stand);

    if (!stands) return;
    const Grid& grid = stage_.grid();
    const ScreenPos screen = grid.screen_at(feet);
    const std::uint64_t screen_key = mix(pack(screen.x, screen.y), 2);
    if (marked_[mix(screen_key, progress)]++ < kArrivalsPerProgress && marked_[screen_key]++ < kArrivalsPerScreen) {
        arrivals.push_back({grid.screen_at(grid.tile_at({from.x, from.y - 1})), screen, state});
    }
}

void Flood::note_pick_ups(const State& state) {
    if (state.exit != 0) touched.insert(state.exit);
    if (!state.lasting) return;
    const Player& player = state.player;
    const Rules& rules = stage_.rules();
    const int stride = std::max({rules.run.speed, rules.air.speed, rules.fall_speed, rules.jump_speed}) / kFixedOne;
    const PixelRect around = player.box.grown(2 * stride + 4 * stage_.grid().tile.width);
    for (const Thing* thing : stage_.things_over(around, &Stage::Chunk::triggers)) {
        const Record& record = thing->role == Role::Gem ? state.lasting->scored : state.lasting->changes;
        if (record.find(Change::Kind::Taken, thing->id) != nullptr) touched.insert(thing->id);
    }
}

}  // namespace ledge
