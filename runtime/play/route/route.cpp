#include "runtime/play/route/route.hpp"

#include <cstdlib>

#include "runtime/play/route/passes.hpp"
#include "runtime/play/trace.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostAims = 16;

// The world without its enemies and its time limit. They can only hinder, so what is out of reach without them is
// out of reach with them, and that is far quicker to show.
std::optional<Project> without_threats(const Stage& stage) {
    const std::vector<const Entity*> enemies = entities_with_role(stage.project(), stage.world(), Role::Enemy);
    if (enemies.empty() && stage.time_limit_ticks() == 0) return {};
    Project project = stage.project();
    World& world = project.worlds[stage.world_index()].edit();
    world.time_limit = 0;
    for (const Entity* enemy : enemies) world.entities.erase(enemy->id);
    return project;
}

// Searches at ever finer resolutions, until one reaches the goal or shows that there is no way.
class RouteFinder {
public:
    RouteFinder(const Stage& stage, const RouteOptions& options, Progress& progress)
        : stage_(stage),
          options_(options),
          guide_(stage, aims_of(stage, options)),
          allowance_{options.budget, progress} {
        guide_.go_round_walls(stage, options.start ? *options.start : start_place(stage), progress);
    }

    Route find() {
        decide();
        Route route = found_ ? *found_ : replayed_route(stage_, options_, nearest_);
        if (!found_) {
            route.verdict = verdict_;
            route.reason = reason_;
        }
        route.nodes = allowance_.spent;
        return route;
    }

private:
    struct Result {
        Search::End end = Search::End::Budget;
        bool left_out_far_things = false;
        bool left_out_timing = false;
        std::int64_t nodes = 0;

        bool dry() const { return end == Search::End::Dry; }
    };

    void decide() {
        const Result coarse = pass(stage_, kCoarsePass, guide_.has_aims() ? 4 : 100);
        if (!guide_.has_aims()) conclude(Verdict::NotFound, "the world has no exit");
        if (found_ || !guide_.has_aims()) return;
        if (coarse.left_out_far_things && coarse.dry()) pass(stage_, with_far_things(kCoarsePass), 8);
        if (found_) return;
        if (const std::optional<Project> calm = without_threats(stage_)) {
            const Stage calm_stage(*calm, stage_.world_index(), &stage_);
            if (pass(calm_stage, kCoarsePass, 4).end != Search::End::Goal && exhausts(calm_stage)) return;
        }
        if (!found_) exhausts(stage_);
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
            conclude(Verdict::NotFound, "every move that the search tries ends somewhere else");
        }
        return verdict_ == Verdict::NotFound;
    }

    // Spends at most one `share` of what is left.
    Result pass(const Stage& stage, Resolution resolution, int share) {
        const bool is_real = &stage == &stage_;
        const std::int64_t before = allowance_.spent;
        Search search(stage, options_, guide_, {resolution, allowance_.left() / share, is_real && out_of_time_});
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
        if (first_time_up && !found_) return pass(stage, resolution, share);
        return {end, search.keys().left_out_far_things(), search.keys().left_out_timing(), allowance_.spent - before};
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
    const char* reason_ = "the search spent its budget";
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::string_view kNames[] = {"reached", "not-found", "undecided"};
    return kNames[static_cast<int>(verdict)];
}

std::vector<PixelRect> aims_of(const Stage& stage, const RouteOptions& options) {
    if (options.goal) return {*options.goal};
    std::vector<PixelRect> aims;
    for (const Entity* exit : entities_with_role(stage.project(), stage.world(), Role::Exit)) {
        aims.push_back(box_in_play(stage.grid(), *exit, Role::Exit));
    }
    const PixelPos start = options.start ? *options.start : start_place(stage);
    std::ranges::stable_sort(aims, {}, [&](PixelRect aim) {
        return std::abs(std::int64_t{aim.x} - start.x) + std::abs(std::int64_t{aim.y} - start.y);
    });
    aims.resize(std::min(aims.size(), kMostAims));
    return aims;
}

Route replayed_route(const Stage& stage, const RouteOptions& options, std::vector<Input> inputs) {
    Route route;
    route.run = {std::move(inputs), stage.world().name, options.start};
    const State last = replay(Stage(stage.project(), stage.world_index(), &stage), route.run);
    route.end = last.player.feet();
    const bool at_goal = options.goal ? last.player.box.overlaps(*options.goal) : last.outcome == Outcome::Exited;
    if (at_goal) route.verdict = Verdict::Reached;
    return route;
}

Route find_route(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress) {
    const Stage stage(project, world);
    return RouteFinder(stage, options, progress).find();
}

}  // namespace ledge
