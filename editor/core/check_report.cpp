#include "editor/core/check_report.hpp"

#include <fmt/core.h>

#include "shared/base/text.hpp"
#include "shared/formats/json/json_writer.hpp"

namespace ledge {
namespace {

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
