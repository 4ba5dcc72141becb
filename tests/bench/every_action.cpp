// Every action of the editor's table, in a small project and in a very large one.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <chrono>

#include "editor/core/entities/placing.hpp"
#include "editor/core/recent_files.hpp"
#include "editor/core/screens/world_edits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/model/area_edit.hpp"
#include "tests/bench/large_projects.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

using ActionSetUp = std::function<void(UiDriver&)>;

// The first set is the one that the Animation workspace opens on.
Opened project_for_actions(bool large) {
    Opened opened = large ? crowded_world() : painted_world({5, 2});
    AnimationSet set = set_of_many_sequences(large ? 500 : 5);
    set.name = "moves";
    opened.project.animations.emplace(opened.project.animations.begin(), std::move(set));
    return opened;
}

ActionSetUp running(const std::string& id) {
    return [id](UiDriver& ui) { ui.desk().run(id); };
}

// Ways to give an action something to work on, tried in turn until it is available.
const ActionSetUp kCommonSetUps[] = {
    [](UiDriver&) {},
    [](UiDriver& ui) {
        ui.desk().choose_tool("select");
        ui.desk().run("select.all");
    },
    running("edit.copy"),
    [](UiDriver& ui) {
        ui.desk().choose_tool("things");
        ui.desk().selection = {{}, entities_touching(ui.world(), {0, 0, 960, 576})};
    },
    [](UiDriver& ui) {
        ui.desk().choose_tool("screens");
        ui.desk().selection = {{}, {}, {{1, 0}}};
    },
    running("layer.clear"),
    running("edit.undo"),
    running("play.start"),
    running("play.pause"),
};

void open_instead(UiDriver& ui, Opened opened, Source source = {}) {
    ui.desk().open(std::make_unique<Document>(std::move(opened), std::move(source)));
    ui.frames(3);
}

void save_for_the_first_time(UiDriver& ui) {
    ui.desk().document().save_as(ui.scratch() / "game", {.flush = Flush::No});
    add_recent_file(ui.desk().preferences, ui.scratch() / "game");
}

void play_for_a_second(UiDriver& ui) {
    ui.desk().run("play.start");
    ui.key_down("Right");
    ui.frames(60);
    ui.key_up("Right");
    ui.desk().run("play.stop");
}

// The start is walled in, so that the search soon ends, with the exit in the same room or outside it.
ActionSetUp finding_a_route(const std::string& action, bool to_the_exit) {
    return [=](UiDriver& ui) {
        ui.desk().edit("Room", [&](Project& project) {
            World& world = project.worlds[0].edit();
            const Cell wall = cell_at(world.layers[1], world.grid, {0, 11});
            set_cells(world.layers[1], world.grid, TileRect{0, 6, 9, 4}, wall);
            set_cells(world.layers[1], world.grid, TileRect{0, 7, 8, 3}, {});
            const Vec2 exit{to_the_exit ? 96.0 : 192.0, 144};
            place_entity(project, 0, 0, entity_of_type(world.grid, *builtin_entity_type(Role::Exit), exit, true));
        });
        ui.wait_until([&] { return ui.desk().actions[action].available(ui.desk().scope()); });
    };
}

// The first set becomes one from an Aseprite sheet, with a frame for each sequence that it had. The sheet then changes.
void change_a_sets_source(UiDriver& ui) {
    const auto count = static_cast<int>(ui.project().animations[0]->sequences.size());
    const auto write_sheet = [&](int duration) {
        std::vector<std::string> frames(count);
        for (int index = 0; index < count; ++index) {
            frames[index] = fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 16, "h": 16}}, "duration": {}}})",
                                        16 * index, duration);
        }
        return ui.scratch().write(
            "hero.json", fmt::format(R"({{"frames": [{}], "meta": {{"image": "hero.png"}}}})", joined(frames, ",")));
    };
    ui.scratch().write("hero.png", encode_png(Image({16 * count, 16})));
    const Path sheet = write_sheet(50);
    ui.desk().edit("Import",
                   [&](Project& project) { project.animations[0] = import_animation(sheet, ui.desk().assets()).set; });
    write_sheet(80);
}

void add_a_world(UiDriver& ui) {
    ui.desk().edit("Add", [](Project& project) { duplicate_world(project, 0); });
}

// For the actions that need more than the common ones give.
const std::map<std::string, ActionSetUp> kOwnSetUps = {
    {"animation.paste", running("animation.copy")},
    {"animation.play", running("animation.pause")},
    {"animation.reload", change_a_sets_source},
    {"file.backups", save_for_the_first_time},
    {"file.import-notes",
     [](UiDriver& ui) { open_instead(ui, ui.desk().document().snapshot(), {{ui.scratch() / "map.tmx"}}); }},
    {"file.reopen", save_for_the_first_time},
    {"file.save-animation-as", [](UiDriver& ui) { open_instead(ui, {{.animations = {ui.project().animations[0]}}}); }},
    {"play.replay", play_for_a_second},
    {"play.save-run", play_for_a_second},
    {"route.watch", finding_a_route("route.watch", true)},
    {"route.watch-attempt", finding_a_route("route.watch-attempt", false)},
    {"screens.swap",
     [](UiDriver& ui) {
         ui.desk().choose_tool("screens");
         ui.desk().selection = {{}, {}, {{1, 0}, {4, 1}}};
     }},
    {"world.earlier",
     [](UiDriver& ui) {
         add_a_world(ui);
         ui.desk().choose_world(1);
     }},
    {"world.later", add_a_world},
};

// The milliseconds of an action and of the frame after it, in a fresh editor; none if it is never available.
std::optional<double> time_action(const Opened& opened, const std::string& id) {
    UiDriver ui(opened);
    Desk& desk = ui.desk();
    const Action& action = desk.actions[id];
    for (const Workspace& workspace : desk.workspaces) {
        if (workspace.scope == action.scope) desk.workspace = workspace.id;
    }
    ui.frames();
    if (const auto own = kOwnSetUps.find(id); own != kOwnSetUps.end()) own->second(ui);
    for (const ActionSetUp& set_up : kCommonSetUps) {
        set_up(ui);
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
// LEDGE_ACTIONS narrows it to those whose ids begin with that text, as for a profile.
void every_action(benchmark::State& state, bool large) {
    const Opened opened = project_for_actions(large);
    const char* only = std::getenv("LEDGE_ACTIONS");
    std::vector<std::string> ids;
    for (UiDriver ui(opened); const Action& action : ui.desk().actions.all()) {
        if (only == nullptr || action.id.starts_with(only)) ids.push_back(action.id);
    }
    for ([[maybe_unused]] const auto iteration : state) {
        for (const std::string& id : ids) state.counters["ms:" + id] = time_action(opened, id).value_or(-1);
    }
}
BENCHMARK_CAPTURE(every_action, small, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(every_action, large, true)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ledge
