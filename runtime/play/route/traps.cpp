#include "runtime/play/route/traps.hpp"

#include <set>
#include <unordered_set>

#include "runtime/play/route/passes.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

class TrapFinder {
public:
    TrapFinder(const Stage& stage, const RouteOptions& options, const Route& route, Allowance& allowance)
        : stage_(stage), options_(options), guide_(stage, aims_of(stage, options)), allowance_(allowance) {
        const State start = start_state(stage, options.start);
        if (route.verdict == Verdict::Reached) {
            mark_safe(start, route.run.inputs);
        } else {
            guide_ = Guide(stage, {start.player.box});
            home_ = landing_of(start);
        }
    }

    void examine(const State& footing) {
        const std::uint64_t key = footing_key(stage_, footing);
        if (is_way_on(footing) || doomed_.contains(key) || allowance_.left() <= 0) return;
        std::vector<std::pair<std::uint64_t, TilePos>> visited;
        Search::Watcher watcher;
        watcher.is_goal = [this](const State& state) { return is_way_on(state); };
        watcher.node = [&](const State& state, PixelPos /*from*/) {
            if (state.player.grounded)
                visited.emplace_back(footing_key(stage_, state), tile_of_feet(stage_, state.player));
        };
        for (const Resolution resolution : {kCoarsePass, with_far_things(kFinePass)}) {
            Search search(stage_, options_, guide_, {resolution, allowance_.left() / 2}, watcher);
            search.add_start(footing);
            const Search::End end = search.run(allowance_);
            if (end == Search::End::Goal) mark_safe(footing, search.inputs_to(search.goal()));
            if (end != Search::End::Dry) return;
        }
        for (const auto& [place, tile] : visited) {
            if (doomed_.insert(place).second) tiles.insert(tile);
        }
    }

    std::set<TilePos> tiles;

private:
    TilePos landing_of(State state) const {
        for (int tick = 0; tick < 10 * kTicksPerSecond && !state.player.grounded; ++tick) step(stage_, state, {});
        return tile_of_feet(stage_, state.player);
    }
    bool is_way_on(const State& state) const {
        const Player& player = state.player;
        if (!player.alive || state.outcome != Outcome::Playing) return true;
        return player.grounded && (safe_.contains(footing_key(stage_, state)) || tile_of_feet(stage_, player) == home_);
    }
    void mark_safe(State state, const std::vector<Input>& way) {
        for (const Input input : way) {
            if (state.player.grounded) safe_.insert(footing_key(stage_, state));
            step(stage_, state, input);
        }
    }

    const Stage& stage_;
    const RouteOptions& options_;
    Guide guide_;
    Allowance& allowance_;
    std::optional<TilePos> home_;
    std::unordered_set<std::uint64_t> safe_;
    std::unordered_set<std::uint64_t> doomed_;
};

}  // namespace

std::vector<TilePos> find_traps(const Stage& stage, const RouteOptions& options, const Route& route,
                                const std::deque<State>& footings, Allowance& allowance) {
    TrapFinder finder(stage, options, route, allowance);
    for (const State& footing : footings) finder.examine(footing);
    return {finder.tiles.begin(), finder.tiles.end()};
}

}  // namespace ledge
