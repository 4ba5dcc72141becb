#include "editor/core/check.hpp"

#include <fmt/core.h>

#include "runtime/play/saved_runs.hpp"
#include "runtime/play/trace.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/scanner.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// A survey that nobody asked for must not keep them waiting.
constexpr std::int64_t kUnaskedSurveyBudget = 2'000'000;

WorldCheck check_world(const Project& project, std::size_t world, const CheckOptions& options, Progress& progress) {
    WorldCheck check{world, find_route(project, world, options.route, progress)};
    const bool is_small = project.worlds[world]->screens.size() <= kMostScreensSurveyedUnasked;
    if (!options.survey_all && !is_small) return check;
    RouteOptions rest = options.route;
    if (!options.survey_all) rest.budget = std::min(kUnaskedSurveyBudget, rest.budget - check.route.nodes);
    if (rest.budget <= 0) return check;
    check.survey = options.survey_all ? survey_world(project, world, rest, progress, check.route)
                                      : brief_survey(project, world, rest, progress, check.route);
    check.route = check.survey->route;
    return check;
}

void add_survey_problems(const Project& project, const WorldCheck& check, std::vector<Problem>& problems) {
    const World& world = *project.worlds[check.world];
    const Survey& survey = *check.survey;
    const auto warn = [&](const char* kind, PixelRect area, const std::string& message, EntityId entity = 0) {
        problems.push_back({Severity::Warning, kind, world.name + ": " + message, check.world, area, entity});
    };
    for (const TileRect trap : survey.traps) {
        const PixelRect area = world.grid.pixels_of(trap);
        warn("trap", area,
             "the player can get stuck at " + tile_words(world, area.origin()) + "; add a way out or a hazard");
    }
    if (!survey.complete) return;
    for (const Landmark& missed : survey.unreached) {
        if (missed.role == Role::Exit && check.route.verdict != Verdict::Reached) continue;
        const std::string place = tile_words(world, missed.box.origin());
        warn("unreached", missed.box, fmt::format("the {} at {} was not reached", name_of(missed.role), place),
             missed.id);
    }
    for (const ScreenPos screen : survey.unreached_screens) {
        warn("unreached", world.grid.pixels_of(world.grid.tiles_of(screen)),
             fmt::format("screen {},{} was not reached", screen.x, screen.y));
    }
}

// Why a saved run does not finish; empty if it does.
std::string run_failure(const Project& project, std::size_t world, const InputFile& run) {
    const State last = replay(Stage(project, world), run);
    if (last.outcome == Outcome::Exited) return "";
    if (last.outcome == Outcome::TimeUp) return "its time runs out";
    const std::string place = tile_words(*project.worlds[world], last.player.feet() - PixelPos{0, 1});
    return "it ends at " + place + (last.deaths > 0 ? ", after " + counted(last.deaths, "death") : "");
}

void check_runs(const Opened& opened, std::span<const std::size_t> worlds, ProjectCheck& check) {
    if (opened.assets.folder().empty()) return;
    const Project& project = opened.project;
    for (const Path& file : saved_runs(opened.assets.folder())) {
        RunCheck result{file};
        Problem problem{Severity::Error, "run"};
        try {
            const std::string text = read_short_text(file);
            if (is_saved_unfinished(text)) continue;
            const InputFile run = parse_input_file(text, file.string());
            problem.world = world_of_run(project, run);
            if (!problem.world)
                throw Error({file.string()},
                            "the project has no world named '" + run.world + "'; correct its # world: line");
            if (std::ranges::find(worlds, *problem.world) == worlds.end()) continue;
            result.world = project.worlds[*problem.world]->name;
            const std::string failure = run_failure(project, *problem.world, run);
            if (!failure.empty())
                throw Error({file.string()},
                            "the run does not reach the exit: " + failure +
                                "; if the level was meant to change, record the run again or delete this file");
            result.finishes = true;
        } catch (const Error& error) {
            problem.message = error.what();
            check.problems.push_back(problem);
        }
        check.runs.push_back(result);
    }
}

}  // namespace

std::string tile_words(const World& world, PixelPos at) {
    const TilePos tile = world.grid.tile_at(at);
    return fmt::format("tile {},{}", tile.x, tile.y);
}

bool ProjectCheck::passes() const {
    return std::ranges::none_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; }) &&
           std::ranges::all_of(worlds, [](const WorldCheck& world) { return world.route.verdict == Verdict::Reached; });
}

ProjectCheck check_project(const Opened& opened, std::span<const std::size_t> worlds, const CheckOptions& options,
                           std::span<Progress> progress) {
    ProjectCheck check{find_problems(opened.project, opened.assets), std::vector<WorldCheck>(worlds.size())};
    std::erase_if(check.problems, [&](const Problem& problem) {
        return problem.world && std::ranges::find(worlds, *problem.world) == worlds.end();
    });
    parallel_for(worlds.size(), [&](std::size_t index) {
        check.worlds[index] = check_world(opened.project, worlds[index], options, progress[index]);
        progress[index].report(1);
    });
    for (const WorldCheck& world : check.worlds) {
        if (world.survey) add_survey_problems(opened.project, world, check.problems);
    }
    check_runs(opened, worlds, check);
    return check;
}

}  // namespace ledge
