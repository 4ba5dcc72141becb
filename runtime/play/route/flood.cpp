#include "runtime/play/route/flood.hpp"

#include <numeric>

namespace ledge {
namespace {

constexpr std::uint32_t kArrivalsPerScreen = 4;

}  // namespace

Search::Watcher Flood::watcher() {
    Search::Watcher watcher;
    watcher.node = [this](Search::NodeId node, const State& state, PixelPos from) { note_node(node, state, from); };
    watcher.pick_up = [this](const State& state) { note_pick_ups(state); };
    if (finds_traps_) watcher.edge = [this](Search::NodeId from, Search::NodeId to) { edges_.push_back({from, to}); };
    // Finding traps takes half as much again for the edges.
    watcher.bytes = [this] {
        return marked_.bytes() +
               static_cast<std::int64_t>(edges_.size() * sizeof(Edge) * 3 / 2 + standings_.size() * sizeof(Standing));
    };
    return watcher;
}

void Flood::note_node(Search::NodeId node, const State& state, PixelPos from) {
    const Player& player = state.player;
    const TileRect body = stage_.tiles_over(player.box);
    const TilePos feet = stage_.tiles_over({player.feet().x, player.feet().y - 1, 1, 1}).origin();
    const bool stands = player.grounded || player.climbing;
    const std::uint64_t progress = progress_hash(state);
    if (stands && finds_traps_) standings_.push_back({node, feet, progress});

    const std::uint64_t place =
        mix(mix(pack(body.x, body.y), pack(body.width, body.height)), pack(feet.x, stands ? 1 : 0));
    if (marked_[mix(place, progress)]++ != 0) return;
    for (TilePos at{0, body.y}; at.y < body.bottom(); ++at.y) {
        for (at.x = body.x; at.x < body.right(); ++at.x) map.mark(at, ReachMap::Fly);
    }
    if (stands) map.mark(feet, ReachMap::Stand);

    const Grid& grid = stage_.grid();
    const ScreenPos screen = grid.screen_at(feet);
    const std::uint64_t screen_key = mix(pack(screen.x, screen.y), 2);
    if (marked_[mix(screen_key, progress)]++ == 0 && marked_[screen_key]++ < kArrivalsPerScreen) {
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

std::vector<bool> Flood::nodes_with_way_out(Search::NodeId node_count, bool start_is_safe) const {
    // The edges, sorted by where they lead. Node 0 is the way out.
    std::vector<std::uint32_t> first(node_count + 2);
    for (const Edge& edge : edges_) ++first[edge.to];
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<Search::NodeId> sources(edges_.size());
    for (const Edge& edge : edges_) sources[--first[edge.to]] = edge.from;

    std::vector<bool> escapes(node_count + 1);
    std::vector<Search::NodeId> open{0};
    if (start_is_safe) open.push_back(1);
    for (const Search::NodeId node : open) escapes[node] = true;
    while (!open.empty()) {
        const Search::NodeId node = open.back();
        open.pop_back();
        for (std::uint32_t index = first[node]; index < first[node + 1]; ++index) {
            if (escapes[sources[index]]) continue;
            escapes[sources[index]] = true;
            open.push_back(sources[index]);
        }
    }
    return escapes;
}

std::vector<TilePos> Flood::trap_tiles(Search::NodeId node_count, bool start_is_safe) const {
    const std::vector<bool> escapes = nodes_with_way_out(node_count, start_is_safe);
    const auto place_of = [](const Standing& at) { return mix(mix(at.progress, pack(at.tile.x, at.tile.y)), 0); };
    KeyTable has_way_out;
    for (const Standing& standing : standings_) {
        if (escapes[standing.node]) has_way_out[place_of(standing)] = 1;
    }
    std::set<TilePos> traps;
    for (const Standing& standing : standings_) {
        if (has_way_out[place_of(standing)] == 0) traps.insert(standing.tile);
    }
    return {traps.begin(), traps.end()};
}

}  // namespace ledge
