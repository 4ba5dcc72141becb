#include "runtime/play/route/route.hpp"

#include <fmt/core.h>

#include "runtime/play/route/easier_worlds.hpp"
#include "runtime/play/route/passes.hpp"
#include "runtime/play/trace.hpp"
#include "shared/sim/collision.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

std::string how_near_it_came(const Stage& stage, PixelPos feet) {
    const TilePos at = stage.grid().tile_at({feet.x, feet.y - 1});
    std::string account = fmt::format("the player gets no nearer than tile {}, {}", at.x, at.y);
    for (const Thing* thing :
         stage.things_over(stage.pixels_of(at).grown(stage.grid().tile.width), &Stage::Chunk::solids)) {
        if (thing->role == Role::Door || thing->role == Role::Gate)
            return account.append(", beside a ").append(name_of(thing->role));
    }
    return account;
}

// Searches at ever finer resolutions, until one reaches the goal or shows that there is no way.
class RouteFinder {
public:
    RouteFinder(const Stage& stage, const RouteOptions& options, Progress& progress)
        : stage_(stage),
          options_(options),
          guide_(stage, aims_of(stage, options)),
          allowance_{options.budget, progress} {
        guide_.go_round_walls(stage, start_state(stage, options.start).player.feet(), progress);
    }

    Route find() {
        decide();
        Route route = found_ ? *found_ : replayed_route(stage_, options_, nearest_);
        if (!found_) {
            route.verdict = verdict_;
            route.reason = reason_.empty() ? how_near_it_came(stage_, route.end) : reason_;
        }
        route.nodes = allowance_.spent;
        return route;
    }

private:
    struct Result {
        Search::End end = Search::End::Budget;
        bool left_out_far_things = false;
        bool left_out_timing = false;
        bool wore_blocks = false;
        std::int64_t nodes = 0;

        bool dry() const { return end == Search::End::Dry; }
    };

    void decide() {
        const char* hopeless = guide_.has_aims() ? nullptr : "the world has no exit";
        if (is_walled_off()) hopeless = "solid tiles close off every way to it";
        // Even then, this shows how far the player gets.
        const Result coarse = pass(stage_, kCoarsePass, hopeless != nullptr ? 100 : 4);
        if (hopeless != nullptr) conclude(Verdict::NotFound, hopeless);
        if (found_ || hopeless != nullptr) return;
        // The first way across a crumbling bridge seldom leaves enough of it for the way back.
        if (coarse.wore_blocks) pass(stage_, kRoughPass, 12, /*thrifty=*/true);
        if (!found_ && coarse.left_out_far_things && coarse.dry()) pass(stage_, with_far_things(kCoarsePass), 16);
        if (found_) return;
        if (coarse.left_out_far_things && settles(with_floors_for_loose_things(stage_, allowance_.progress))) return;
        if (!settles(without_threats(stage_))) exhausts(stage_);
    }

    // A checkpoint that is partly in a wall could bring the player back on its other side.
    bool is_walled_off() const {
        if (!guide_.walled_off() || aims_of(stage_, options_).size() == kMostAims) return false;
        const State untouched;
        const Space space(stage_, untouched);
        return std::ranges::none_of(
            entities_with_role(stage_.project(), stage_.world(), Role::Checkpoint),
            [&](const Entity* point) { return space.blocks(box_in_play(stage_.grid(), *point, Role::Checkpoint)); });
    }

    // Returns whether an easier world has no way, or has one that works in the real world too.
    bool settles(const std::optional<Project>& easier) {
        if (!easier) return false;
        const Stage stage(*easier, stage_.world_index(), &stage_);
        return (pass(stage, kCoarsePass, 4).end != Search::End::Goal && exhausts(stage)) || found_;
    }

    // Returns whether it shows that there is no way.
    bool exhausts(const Stage& stage) {
        Result result = pass(stage, kFinePass, 1);
        bool whole = false;
        if (result.dry() && result.left_out_far_things) {
            whole = true;
            result = pass(stage, with_far_things(kFinePass), 1);
        }
        if (!result.dry()) return false;
        // Where there is budget to spare, look closer still before saying no.
        if (result.nodes * 10 < allowance_.left()) {
            const Result finest = pass(stage, whole ? with_far_things(kFinestPass) : kFinestPass, 1);
            if (finest.end == Search::End::Goal) return false;
        }
        if (out_of_time_ && &stage == &stage_) {
            conclude(Verdict::Undecided, "the time limit ended every way that was tried");
        } else if (result.left_out_timing) {
            conclude(Verdict::Undecided,
                     "no way was found, but one may depend on timing that the search does not follow");
        } else {
            conclude(Verdict::NotFound, "");
        }
        return verdict_ == Verdict::NotFound;
    }

    // Spends at most one `share` of what is left.
    Result pass(const Stage& stage, Resolution resolution, int share, bool thrifty = false) {
        const bool is_real = &stage == &stage_;
        const std::int64_t before = allowance_.spent;
        Search search(stage, options_, guide_,
                      {.resolution = resolution,
                       .budget = allowance_.left() / share,
                       .hurry = is_real && out_of_time_,
                       .thrifty = thrifty});
        search.add_start(start_state(stage, options_.start));
        const Search::End end = search.run(allowance_);
        if (end == Search::End::Goal) {
            Route route = replayed_route(stage_, options_, search.inputs_to(search.goal()));
            if (route.verdict == Verdict::Reached) found_ = std::move(route);
        } else if (is_real && search.nearest_distance() < nearest_distance_) {
            nearest_distance_ = search.nearest_distance();
            nearest_ = search.inputs_to(search.nearest());
        }
        if (end == Search::End::Budget) conclude(Verdict::Undecided, "the search spent its budget");
        if (end == Search::End::Memory) conclude(Verdict::Undecided, "the search filled its memory");
        const bool first_time_up = search.ran_out_of_time() && !std::exchange(out_of_time_, true);
        if (first_time_up && !found_) return pass(stage, resolution, share, thrifty);
        return {end, search.keys().left_out_far_things(), search.keys().left_out_timing(), search.wore_blocks(),
                allowance_.spent - before};
    }

    void conclude(Verdict verdict, const char* reason) {
        verdict_ = verdict;
        reason_ = reason;
    }

    const Stage& stage_;
    const RouteOptions& options_;
    Guide guide_;
    Allowance allowance_;
    bool out_of_time_ = false;

    std::optional<Route> found_;
    std::vector<Input> nearest_;
    int nearest_distance_ = INT32_MAX;
    Verdict verdict_ = Verdict::Undecided;
    std::string reason_ = "the search spent its budget";  // empty if every move was tried
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::string_view kNames[] = {"reached", "not-found", "undecided"};
    return kNames[static_cast<int>(verdict)];
}

Route find_route(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress) {
    const Stage stage(project, world);
    return RouteFinder(stage, options, progress).find();
}

}  // namespace ledge
