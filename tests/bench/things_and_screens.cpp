// The entity and screen tools in a world of 10,000 screens and 100,000 entities. Each includes its undo step.
#include <benchmark/benchmark.h>

#include <chrono>

#include "editor/core/entities/finding.hpp"
#include "editor/core/entities/placing.hpp"
#include "editor/core/history.hpp"
#include "editor/core/problems.hpp"
#include "editor/core/screens/regrid.hpp"
#include "editor/core/screens/shelf.hpp"
#include "editor/ui/shell/shell.hpp"
#include "tests/support/painted_world.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

const Opened& crowded_world() {
    static const Opened crowded = [] {
        Opened opened = painted_world({100, 100});
        World& world = opened.project.worlds[0].edit();
        for (const ScreenPos at : world.screens.positions()) {
            for (int index = 0; index < 8; ++index) {
                const Vec2 place{at.x * 320 + index * 32.0, at.y * 192 + 144.0};
                world.put({.id = world.entities.size() + 1,
                           .layer = world.layers.back().id,
                           .type = index < 4 ? "crate" : "marker",
                           .position = place,
                           .size = {16, 16}});
            }
        }
        return opened;
    }();
    return crowded;
}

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

// Ways to give an action something to work on, tried in turn until it is available.
const std::function<void(Desk&)> kActionSettings[] = {
    [](Desk&) {},
    [](Desk& desk) {
        desk.choose_tool("select");
        desk.run("select.all");
    },
    [](Desk& desk) { desk.run("edit.copy"); },
    [](Desk& desk) {
        desk.choose_tool("things");
        desk.selection = {{}, entities_touching(*desk.world(), {0, 0, 960, 576})};
    },
    [](Desk& desk) {
        desk.choose_tool("screens");
        desk.selection = {{}, {}, {{1, 0}}};
    },
    [](Desk& desk) { desk.run("layer.clear"); },
    [](Desk& desk) { desk.run("edit.undo"); },
    [](Desk& desk) { desk.run("play.start"); },
    [](Desk& desk) { desk.run("play.pause"); },
};

// The milliseconds of an action and of the frame after it, in a fresh editor; none if it is never available.
std::optional<double> time_action(const Opened& opened, const std::string& id) {
    UiDriver ui(opened);
    Desk& desk = ui.desk();
    const Action& action = desk.actions[id];
    for (const Workspace& workspace : desk.workspaces) {
        if (workspace.scope == action.scope) desk.workspace = workspace.id;
    }
    for (const auto& setting : kActionSettings) {
        setting(desk);
        ui.frames();
        if (!action.available(desk.scope())) continue;
        const auto started = std::chrono::steady_clock::now();
        desk.run(id);
        ui.frames();
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - started).count();
    }
    return {};
}

// It has a counter for each action, which is -1 for one that was not available.
void every_action(benchmark::State& state, bool crowded) {
    const Opened opened = crowded ? crowded_world() : painted_world({5, 2});
    std::vector<std::string> ids;
    for (UiDriver ui(opened); const Action& action : ui.desk().actions.all()) ids.push_back(action.id);
    for ([[maybe_unused]] const auto iteration : state) {
        for (const std::string& id : ids) state.counters["ms:" + id] = time_action(opened, id).value_or(-1);
    }
}
BENCHMARK_CAPTURE(every_action, small, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(every_action, large, true)->Iterations(1)->Unit(benchmark::kSecond);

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
