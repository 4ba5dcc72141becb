// `ledge check`.
#include <fmt/core.h>

#include <future>
#include <numeric>

#include "editor/cli/commands.hpp"
#include "editor/core/check_report.hpp"
#include "runtime/play/route/reach_picture.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {
namespace {

constexpr std::chrono::seconds kBetweenProgressLines{2};

std::vector<std::size_t> worlds_to_check(const Project& project, const CheckCommand& command) {
    const bool writes_files = !command.route.empty() || !command.picture.empty();
    if (!command.world.empty() || (writes_files && project.worlds.empty())) return {pick_world(project, command.world)};
    std::vector<std::size_t> all(project.worlds.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

CheckOptions check_options_of(const CheckCommand& command, std::size_t worlds) {
    // By default the worlds share two cores' worth, so that a large project takes no longer than a small one.
    const std::int64_t share =
        kDefaultRouteBudget / std::max<std::int64_t>(1, (static_cast<std::int64_t>(worlds) + 1) / 2);
    return {{.budget = command.budget.value_or(share), .hold_ticks = command.human ? kHumanHoldTicks : 1},
            command.survey || !command.picture.empty()};
}

ProjectCheck check_with_progress(const Opened& opened, const CheckCommand& command) {
    const std::vector<std::size_t> worlds = worlds_to_check(opened.project, command);
    const CheckOptions options = check_options_of(command, worlds.size());
    std::vector<Progress> progress(worlds.size());
    std::future<ProjectCheck> check =
        std::async(std::launch::async, [&] { return check_project(opened, worlds, options, progress); });
    while (check.wait_for(kBetweenProgressLines) != std::future_status::ready) {
        for (std::size_t index = 0; index < worlds.size(); ++index) {
            const double spent = progress[index].fraction();
            if (spent <= 0 || spent >= 1) continue;
            fmt::print(stderr, "searching {}: {:.0f}% of the budget\n", opened.project.worlds[worlds[index]]->name,
                       100 * spent);
        }
    }
    return check.get();
}

}  // namespace

int run(const CheckCommand& command) {
    const Opened opened = open_and_report(command.source);
    const std::vector<Path> sources = files_of(command.source);
    for (const Path& path : {command.route, command.picture}) {
        if (!path.empty()) check_export_may_write(path, opened.assets, sources);
    }
    const ProjectCheck check = check_with_progress(opened, command);

    OutputFiles files;
    if (!command.picture.empty())
        files.write(command.picture, encode_png(reach_picture(*check.worlds[0].survey, opened.assets)));
    if (!command.route.empty()) {
        const Route& route = check.worlds[0].route;
        if (route.verdict == Verdict::Reached) {
            files.write(command.route, input_file_text(route.run));
        } else {
            print_notes({{Severity::Warning, {command.route.string()}, "not written, since no route was found"}});
        }
    }
    files.commit();
    fmt::print("{}",
               command.json ? check_report_json(opened.project, check) : check_report_text(opened.project, check));
    return check.passes() ? kExitDone : kExitProblems;
}

}  // namespace ledge
