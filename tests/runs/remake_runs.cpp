// remake-runs PROJECT...: searches each world for a run that takes every gem without dying, and writes it in the
// project's runs folder. The samples' tests replay those runs, so a change to movement or to a sample needs new ones.
#include <fmt/core.h>

#include "runtime/play/route/passes.hpp"
#include "runtime/play/saved_runs.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

// The cinematic moves that no route needs: a step, a crouch, a shot and a running turn.
constexpr std::string_view kCinematicOpening = "10\n20 right grab\n30\n20 down\n20\n6 shoot\n40\n45 left\n46 right\n";

bool has_taken(const State& state, EntityId gem) {
    return state.lasting && state.lasting->scored.find(Change::Kind::Taken, gem) != nullptr;
}

// Whether a player who lets go of everything here lives.
bool can_rest(const Stage& stage, State state) {
    if (!state.player.grounded || !state.crumbling.empty()) return false;
    for (int tick = 0; tick < kTicksPerSecond; ++tick) step(stage, state, {});
    return state.deaths == 0 && state.player.grounded;
}

// A run that grows by one leg at a time: to any gem that is left and then to safety, or with none left to the exit.
class GemRun {
public:
    explicit GemRun(const Stage& stage) : stage_(stage), state_(start_state(stage)), run_{{}, stage.world().name} {
        if (stage.cinematic()) play(parse_input_file(kCinematicOpening, "the opening").inputs);
        while (state_.outcome == Outcome::Playing) play(next_leg());
    }

    const InputFile& run() const { return run_; }

private:
    void play(const std::vector<Input>& inputs) {
        for (const Input input : inputs) step(stage_, state_, input);
        run_.inputs.insert(run_.inputs.end(), inputs.begin(), inputs.end());
    }

    std::vector<PixelRect> gems_left() const {
        std::vector<PixelRect> boxes;
        for (const Entity* gem : entities_with_role(stage_.project(), stage_.world(), Role::Gem)) {
            if (!has_taken(state_, gem->id)) boxes.push_back(stage_.thing(gem->id)->box);
        }
        return boxes;
    }

    std::vector<Input> next_leg() const {
        const std::vector<PixelRect> gems = gems_left();
        const auto ends_the_leg = [&](const State& state) {
            if (state.deaths > 0) return false;
            if (gems.empty()) return state.outcome == Outcome::Exited;
            return state.gems > state_.gems && state.outcome == Outcome::Playing && can_rest(stage_, state);
        };
        const RouteOptions options{.hold_ticks = kHumanHoldTicks};
        Progress progress;
        Guide guide(stage_, gems.empty() ? aims_of(stage_, options) : gems);
        guide.go_round_walls(stage_, state_.player.feet(), progress);
        for (const Resolution resolution : {kCoarsePass, kFinePass}) {
            Allowance allowance{options.budget, progress};
            Search search(stage_, options, guide, {resolution, options.budget}, {.is_goal = ends_the_leg});
            search.add_start(state_);
            if (search.run(allowance) == Search::End::Goal) return search.inputs_to(search.goal());
        }
        const PixelPos feet = state_.player.feet();
        throw Error(fmt::format("{}: no way on from {},{} with {} left; save a run from the play-test instead",
                                run_.world, feet.x, feet.y, counted(gems.size(), "gem")));
    }

    const Stage& stage_;
    State state_;
    InputFile run_;
};

void remake_runs(const Path& source) {
    const Project project = load_project(source).project;
    const Path folder = project_folder_of(source).value();
    for (std::size_t world = 0; world < project.worlds.size(); ++world) {
        const Stage stage(project, world);
        const InputFile run = GemRun(stage).run();
        std::string name = lower_case(safe_file_name(run.world));
        std::ranges::replace(name, ' ', '-');
        const Path path = runs_folder(folder) / (name + ".txt");
        write_file(path, saved_run_text(project, run));
        fmt::print("{}: {}\n", path.string(), counted(run.inputs.size(), "tick"));
    }
}

}  // namespace
}  // namespace ledge

int main(int count, char** arguments) {
    try {
        for (int index = 1; index < count; ++index) ledge::remake_runs(arguments[index]);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
