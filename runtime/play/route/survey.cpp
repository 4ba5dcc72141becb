#include "runtime/play/route/survey.hpp"

#include <functional>

#include "runtime/play/route/flood.hpp"
#include "runtime/play/route/passes.hpp"
#include "runtime/play/route/traps.hpp"
#include "runtime/play/trace.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kAreaBudget = 120'000;

// Joins tiles, given in reading order, into the rows that they make.
std::vector<TileRect> rows_of(const std::vector<TilePos>& tiles) {
    std::vector<TileRect> rows;
    for (const TilePos at : tiles) {
        if (!rows.empty() && rows.back().y == at.y && rows.back().right() == at.x) {
            ++rows.back().width;
        } else {
            rows.push_back({at.x, at.y, 1, 1});
        }
    }
    return rows;
}

// The same rows as a designer would count them. The feet can stand past the end of a ledge, and those tiles are left
// out. A row with no ground at all is on a thing, such as an elevator, and stays whole.
std::vector<TileRect> ledges_of(const Stage& stage, const std::vector<TilePos>& tiles) {
    const auto has_ground = [&](TilePos at) {
        const auto bears = [](const Ground& ground) { return ground.form != Ground::Form::Open || ground.ladder; };
        return bears(stage.ground_at(at)) || bears(stage.ground_at(at + TilePos{0, 1}));
    };
    std::vector<TilePos> kept;
    for (const TileRect row : rows_of(tiles)) {
        std::vector<TilePos> in_row;
        for (TilePos at = row.origin(); at.x < row.right(); ++at.x) in_row.push_back(at);
        if (std::ranges::any_of(in_row, has_ground)) std::erase_if(in_row, std::not_fn(has_ground));
        kept.insert(kept.end(), in_row.begin(), in_row.end());
    }
    return rows_of(kept);
}

class Surveyor {
public:
    Surveyor(const Stage& stage, const RouteOptions& options, Progress& progress, Survey& survey)
        : stage_(stage), options_(options), allowance_{options.budget, progress}, survey_(survey) {
        options_.goal.reset();
        survey_.map.grid = stage.grid();
    }

    void survey(bool brief) {
        flood(kRoughPass, 75);
        // Before anything is called out of reach, look closer.
        const auto has_doubts = [&] { return !survey_.unreached.empty(); };
        if (!brief || (survey_.complete && (has_doubts() || !unreached_screens().empty()))) {
            const bool left_out_far_things = flood(kCoarsePass, has_doubts() ? 50 : 25);
            if (has_doubts() && left_out_far_things) flood(with_far_things(kCoarsePass), 25);
            if (has_doubts()) flood(kFinePass, 50);
        }

        const std::vector<TilePos> traps = find_traps(stage_, options_, survey_.route, footings_, allowance_);
        for (const TilePos at : traps) survey_.map.mark(at, ReachMap::Stand | ReachMap::Trap);
        survey_.traps = ledges_of(stage_, traps);
        survey_.unreached_screens = unreached_screens();
    }

private:
    std::vector<ScreenPos> unreached_screens() const {
        std::vector<ScreenPos> screens = stage_.world().screens.positions();
        std::erase_if(screens, [&](ScreenPos screen) { return survey_.map.screens.contains(screen); });
        return screens;
    }

    // Adds what one pass finds, on a part of the budget that is left.
    // Returns whether it left out things that were far from the player.
    bool flood(Resolution resolution, int percent) {
        Flood seen(stage_);
        const Guide aimless(stage_, {});
        Search search(stage_, options_, aimless,
                      {.resolution = resolution, .budget = allowance_.left() * percent / 100, .flood = true},
                      seen.watcher());
        search.add_start(start_state(stage_, options_.start));
        const bool dry = search.run(allowance_) == Search::End::Dry;
        if (search.goal() != 0 && survey_.route.verdict != Verdict::Reached) {
            Route route = replayed_route(stage_, options_, search.inputs_to(search.goal()));
            if (route.verdict == Verdict::Reached) survey_.route = std::move(route);
        }
        seen.map.for_each([&](TilePos at, std::uint8_t flags) { survey_.map.mark(at, flags); });
        if (survey_.arrivals.empty()) survey_.arrivals = std::move(seen.arrivals);
        touched_.merge(seen.touched);
        sort_landmarks();
        if (seen.footings.size() > footings_.size()) footings_ = std::move(seen.footings);
        survey_.complete = survey_.complete || dry;
        return search.keys().left_out_far_things();
    }

    void sort_landmarks() {
        survey_.reached.clear();
        survey_.unreached.clear();
        if (survey_.route.verdict == Verdict::Reached) touched_.insert(replay(stage_, survey_.route.run).exit);
        for (const Role role : {Role::Gem, Role::Key, Role::Exit}) {
            for (const Entity* entity : entities_with_role(stage_.project(), stage_.world(), role)) {
                (touched_.contains(entity->id) ? survey_.reached : survey_.unreached)
                    .push_back({entity->id, role, box_in_play(stage_.grid(), *entity, role)});
            }
        }
        std::ranges::sort(survey_.reached, {}, &Landmark::id);
        std::ranges::sort(survey_.unreached, {}, &Landmark::id);
    }

    const Stage& stage_;
    RouteOptions options_;
    Allowance allowance_;
    Survey& survey_;
    std::set<EntityId> touched_;
    std::deque<State> footings_;
};

Survey surveyed(Survey survey, const RouteOptions& options, Progress& progress, bool brief) {
    const Stage stage(survey.project, survey.world);
    Surveyor(stage, options, progress, survey).survey(brief);
    return survey;
}

}  // namespace

Survey survey_world(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress,
                    std::optional<Route> route) {
    if (!route) route = find_route(project, world, options, progress);
    return surveyed({.route = std::move(*route), .project = project, .world = world}, options, progress, false);
}

Survey brief_survey(const Project& project, std::size_t world, const RouteOptions& options, Progress& progress,
                    Route route) {
    return surveyed({.route = std::move(route), .project = project, .world = world}, options, progress, true);
}

ReachMap survey_area(const Project& project, std::size_t world, const RouteOptions& options, ScreenRect area,
                     const Survey* before, Progress& progress) {
    const Stage stage(project, world);
    const Grid& grid = stage.grid();
    area = area.clipped(grid.screens_over(stage.world().bounds).grown(1));
    const PixelRect pixels =
        grid.pixels_of(grid.tiles_of(area.origin()).united(grid.tiles_of({area.right() - 1, area.bottom() - 1})));
    std::vector<State> starts;
    if (before != nullptr && before->map.grid == grid) {
        const Stage old_stage(before->project, before->world, &stage);
        for (const Arrival& arrival : before->arrivals) {
            if (!area.contains(arrival.to) || area.contains(arrival.from)) continue;
            rebind(old_stage, stage, starts.emplace_back(arrival.state));
        }
    }
    const State start = start_state(stage, options.start);
    const bool starts_in_view = start.player.box.overlaps(pixels);
    Search::Plan plan{.resolution = kRoughPass, .budget = kAreaBudget, .flood = true};
    if (starts_in_view || !starts.empty()) plan.confine = pixels.grown(4 * std::max(grid.tile.width, grid.tile.height));
    if (starts_in_view || starts.empty()) starts.push_back(start);

    Flood seen(stage);
    const Guide to_the_view(stage, {pixels});
    Search search(stage, options, to_the_view, plan, seen.watcher());
    for (const State& state : starts) search.add_start(state);
    Allowance allowance{kAreaBudget, progress};
    search.run(allowance);
    return std::move(seen.map);
}

Losses losses_between(const Survey& before, const Survey& after) {
    Losses losses;
    losses.exit = before.route.verdict == Verdict::Reached && after.route.verdict != Verdict::Reached;
    if (!after.complete) return losses;
    std::ranges::copy_if(after.unreached, std::back_inserter(losses.landmarks), [&](const Landmark& landmark) {
        return std::ranges::binary_search(before.reached, landmark.id, {}, &Landmark::id);
    });
    std::ranges::copy_if(after.unreached_screens, std::back_inserter(losses.screens),
                         [&](ScreenPos screen) { return before.map.screens.contains(screen); });
    // A tile at the end of a ledge comes and goes with the smallest change, so a neighbour still in reach excuses it.
    std::vector<TilePos> tiles;
    before.map.for_each([&](TilePos at, std::uint8_t flags) {
        const int now = after.map.at(at) | after.map.at(at + TilePos{1, 0}) | after.map.at(at - TilePos{1, 0});
        if ((flags & ReachMap::Stand) != 0 && (now & ReachMap::Stand) == 0) tiles.push_back(at);
    });
    std::sort(tiles.begin(), tiles.end());
    losses.ledges = ledges_of(Stage(before.project, before.world), tiles);
    return losses;
}

}  // namespace ledge
