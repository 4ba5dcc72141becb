// The entity and screen tools in a world of 10,000 screens and 100,000 entities. Each includes its undo step.
#include <benchmark/benchmark.h>

#include "editor/core/entities/finding.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/core/history.hpp"
#include "editor/core/problems.hpp"
#include "editor/core/screens/regrid.hpp"
#include "editor/core/screens/shelf.hpp"
#include "editor/ui/shell/shell.hpp"
#include "tests/bench/large_projects.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

constexpr PixelRect kNineScreens{16'000, 9'600, 960, 576};

void time_world_edit(benchmark::State& state, const Project& start, void (*edit)(Project&, World&)) {
    History history(start);
    for ([[maybe_unused]] const auto iteration : state) {
        Project project = history.project();
        edit(project, project.worlds[0].edit());
        history.commit("Edit", std::move(project));
        history.undo();
        history.sweep();
    }
}

void crowded_edit(benchmark::State& state, void (*edit)(Project&, World&)) {
    time_world_edit(state, crowded_world().project, edit);
}

void insert_middle_column(Project& project, World& world) {
    insert_screen_line(project, world, ScreenLine::Column, 50);
}

void insert_a_column_among_few_things(benchmark::State& state) {
    time_world_edit(state, painted_world({100, 100}).project, insert_middle_column);
}

// The editor's own work for a frame, without drawing it, while the tool for selecting things is in use.
void crowded_frame(benchmark::State& state, double zoom) {
    const Scratch scratch;
    Shell shell(scratch / "preferences.xml", nullptr);
    shell.desk().open(std::make_unique<Document>(crowded_world()));
    for (int settling = 0; settling < 3; ++settling) shell.frame({1600, 900}, 0);
    shell.desk().choose_tool("things");
    shell.desk().selection.entities = entities_touching(*shell.desk().world(), kNineScreens);
    shell.desk().camera = {{16'000, 9'600}, zoom, shell.desk().camera.viewport};
    for ([[maybe_unused]] const auto iteration : state) shell.frame({1600, 900}, 0);
}

void register_crowded(const char* name, void (*edit)(Project&, World&)) {
    benchmark::RegisterBenchmark(name, crowded_edit, edit)->Unit(benchmark::kMillisecond)->MinTime(0.1);
}

[[maybe_unused]] const bool kCrowdedRegistered = [] {
    register_crowded("things/place", [](Project& project, World& world) {
        place_entity(project, 0, 0,
                     entity_of_type(world.grid, *builtin_entity_type(Role::Start), {16'000, 9'600}, true));
    });
    register_crowded("things/select_and_move_90", [](Project& project, World& world) {
        move_entities(project, world, entities_touching(world, kNineScreens), {320, 0});
    });
    register_crowded("screens/add", [](Project& project, World& world) { add_screen(project, world, {100, 50}); });
    register_crowded("screens/swap",
                     [](Project& project, World& world) { move_screens(project, world, {{50, 50}}, {1, 0}); });
    register_crowded("screens/mirror", [](Project& project, World& world) {
        mirror_screens(project, world, {{50, 50}}, Flip::LeftRight);
    });
    register_crowded("screens/duplicate",
                     [](Project& project, World&) { duplicate_screens(project, 0, {{99, 50}}, {1, 0}); });
    register_crowded("screens/delete",
                     [](Project& project, World& world) { remove_screens(project, world, {{50, 50}}); });
    register_crowded("screens/insert_column", insert_middle_column);
    benchmark::RegisterBenchmark("screens/insert_column,_20,000_entities", insert_a_column_among_few_things)
        ->Unit(benchmark::kMillisecond)
        ->MinTime(0.1);
    register_crowded("screens/change_size", [](Project& project, World&) { set_screen_size(project, {32, 18}); });
    register_crowded("off_the_ui_thread/find_things",
                     [](Project& project, World&) { benchmark::DoNotOptimize(find_entities(project, "score=10")); });
    register_crowded("off_the_ui_thread/find_problems", [](Project& project, World&) {
        benchmark::DoNotOptimize(find_problems(project, crowded_world().assets));
    });
    for (const auto& [name, zoom] : {std::pair{"things/frame_near", 2.0},
                                     {"things/frame_most_markers", 0.32},
                                     {"things/frame_whole_world", 0.025}}) {
        benchmark::RegisterBenchmark(name, crowded_frame, zoom)->Unit(benchmark::kMillisecond)->MinTime(0.1);
    }
    return true;
}();

}  // namespace
}  // namespace ledge
