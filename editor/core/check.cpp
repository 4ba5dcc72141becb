#include "editor/core/check.hpp"

#include <fmt/core.h>

#include "runtime/play/saved_runs.hpp"
#include "runtime/play/trace.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/json/json_writer.hpp"

namespace ledge {
namespace {

// A survey that nobody asked for must not keep them waiting.
constexpr std::int64_t kUnaskedSurveyBudget = 2'000'000;

std::string tile_words(const World& world, PixelPos at) {
    const TilePos tile = world.grid.tile_at(at);
    return fmt::format("tile {},{}", tile.x, tile.y);
}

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
            const std::string text = read_text(file);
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
                            "the run does not reach the exit: " + failure + "; mend the level, or record it again");
            result.finishes = true;
        } catch (const Error& error) {
            problem.message = error.what();
            check.problems.push_back(problem);
        }
        check.runs.push_back(result);
    }
}

std::string_view severity_word(Severity severity) {
    if (severity == Severity::Info) return "note";
    return severity == Severity::Error ? "error" : "warning";
}

void write_point(JsonWriter& json, std::string_view key, PixelPos at) {
    json.key(key).begin_object(JsonWriter::Layout::OneLine);
    json.key("x").integer(at.x);
    json.key("y").integer(at.y);
    json.end();
}

void write_problem(JsonWriter& json, const Project& project, const Problem& problem) {
    json.begin_object(JsonWriter::Layout::OneLine);
    json.key("severity").text(severity_word(problem.severity));
    json.key("message").text(problem.message);
    json.key("kind").text(problem.kind);
    if (problem.world) json.key("world").text(project.worlds[*problem.world]->name);
    if (problem.entity != 0) json.key("entity").text(id_text(problem.entity));
    if (!problem.area.empty()) write_point(json, "at", problem.area.origin());
    json.end();
}

void write_world_check(JsonWriter& json, const World& world, const WorldCheck& check) {
    json.begin_object();
    json.key("name").text(world.name);
    json.key("screens").integer(static_cast<std::int64_t>(world.screens.size()));
    json.key("exit").text(name_of(check.route.verdict));
    if (!check.route.reason.empty()) json.key("reason").text(check.route.reason);
    json.key("ticks").integer(std::ssize(check.route.run.inputs));
    write_point(json, "end", check.route.end);
    json.key("nodes").integer(check.route.nodes);
    json.key("surveyed").flag(check.survey && check.survey->complete);
    json.end();
}

}  // namespace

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

std::string check_report_text(const Project& project, const ProjectCheck& check) {
    std::string text;
    for (const Problem& problem : check.problems)
        text += fmt::format("{}: {}\n", severity_word(problem.severity), problem.message);
    for (const WorldCheck& result : check.worlds) {
        const World& world = *project.worlds[result.world];
        const Route& route = result.route;
        text += fmt::format("{} ({}): exit {}", world.name,
                            counted(static_cast<std::int64_t>(world.screens.size()), "screen"), name_of(route.verdict));
        if (route.verdict == Verdict::Reached) {
            text += fmt::format(", by a route of {:.1f} s\n",
                                static_cast<double>(route.run.inputs.size()) / kTicksPerSecond);
        } else {
            text += fmt::format(": {}. The player gets as far as {}\n", route.reason,
                                tile_words(world, route.end - PixelPos{0, 1}));
        }
        if (!result.survey) {
            text += "  add --survey to look for traps, and for gems, keys and screens out of reach\n";
        } else if (!result.survey->complete) {
            text += "  the survey for what is out of reach spent its budget; --survey with a larger --budget goes on\n";
        }
    }
    const auto finished = std::ranges::count(check.runs, true, &RunCheck::finishes);
    if (!check.runs.empty()) text += fmt::format("saved runs that finish: {} of {}\n", finished, check.runs.size());
    return text;
}

std::string check_report_json(const Project& project, const ProjectCheck& check) {
    JsonWriter json;
    json.begin_object();
    json.key("problems").begin_array();
    for (const Problem& problem : check.problems) write_problem(json, project, problem);
    json.end();
    json.key("worlds").begin_array();
    for (const WorldCheck& world : check.worlds) write_world_check(json, *project.worlds[world.world], world);
    json.end();
    json.key("runs").begin_array();
    for (const RunCheck& run : check.runs) {
        json.begin_object(JsonWriter::Layout::OneLine);
        json.key("file").text(run.file.filename().string());
        json.key("world").text(run.world);
        json.key("finishes").flag(run.finishes);
        json.end();
    }
    json.end();
    json.end();
    return json.take();
}

}  // namespace ledge
