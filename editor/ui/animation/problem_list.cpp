#include <fmt/format.h>

#include "editor/ui/animation/panes.hpp"

namespace ledge {

std::size_t problem_count(const Workbench& bench) {
    return bench.problems.size() + bench.lost_bindings.size();
}

void draw_problem_list(Workbench& bench) {
    constexpr std::size_t kMostListed = 300;
    if (problem_count(bench) == 0)
        return empty_hint("check", "Every jump has a target, and every sprite and sound is there.");
    int id = 0;
    for (const Binding& binding : bench.lost_bindings) {
        ImGui::PushID(id++);
        if (note_row(Severity::Warning,
                     fmt::format(R"({}'s "{}" is bound to "{}", which {} does not have; bind another)", binding.actor,
                                 binding.state, binding.sequence, binding.set))) {
            bench.tab = StudioTab::Bindings;
            bench.bound_actor = binding.actor;
        }
        ImGui::PopID();
    }
    for (std::size_t index = 0; index < std::min(bench.problems.size(), kMostListed); ++index) {
        const SequenceProblem& problem = bench.problems[index];
        ImGui::PushID(id++);
        if (note_row(problem.severity, problem.message)) {
            bench.studio.pause();
            bench.studio.choose(problem.place);
        }
        ImGui::PopID();
    }
    if (bench.problems.size() > kMostListed) dim_text(fmt::format("And {} more.", bench.problems.size() - kMostListed));
}

}  // namespace ledge
