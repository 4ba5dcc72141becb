// Opening, saving and keeping a project of 10,000 screens, and reading and writing a text level of that size.
#include <benchmark/benchmark.h>

#include "editor/core/safety/recovery.hpp"
#include "editor/core/transfer/export.hpp"
#include "editor/core/transfer/import.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/support/painted_world.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

void few_timed_runs(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(5)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

void change_one_tile(Opened& opened) {
    World& world = opened.project.worlds[0].edit();
    set_cell(world.layers[0], world.grid, {}, Cell::of(1, cell_at(world.layers[0], world.grid, {}).tile() + 1));
}

void open_project_10000_screens(benchmark::State& state) {
    Opened opened = painted_world({100, 100});
    const Scratch scratch;
    save_project(opened, scratch.path(), {.flush = Flush::No});
    for ([[maybe_unused]] const auto iteration : state) {
        const Opened loaded = load_project(scratch.path());
        state.PauseTiming();
        opened = loaded;
        state.ResumeTiming();
    }
}
BENCHMARK(open_project_10000_screens)->Apply(few_timed_runs);

void save_project_10000_screens(benchmark::State& state) {
    Opened opened = painted_world({100, 100});
    const Scratch scratch;
    save_project(opened, scratch.path(), {.flush = Flush::No});
    for ([[maybe_unused]] const auto iteration : state) {
        change_one_tile(opened);
        save_project(opened, scratch.path());
    }
}
BENCHMARK(save_project_10000_screens)->Apply(few_timed_runs);

void keep_a_stroke_for_recovery_10000_screens(benchmark::State& state) {
    Opened opened = painted_world({100, 100});
    const Scratch scratch;
    RecoveryWriter recovery(scratch.path());
    recovery.record(opened, {});
    for ([[maybe_unused]] const auto iteration : state) {
        change_one_tile(opened);
        recovery.record(opened, {});
    }
}
BENCHMARK(keep_a_stroke_for_recovery_10000_screens)->Apply(few_timed_runs);

void convert_text_level_10000_screens(benchmark::State& state) {
    const Scratch scratch;
    std::string text;
    for (int y = 0; y < 1200; ++y) {
        for (int x = 0; x < 100; ++x)
            text += y % 12 > 9 ? "####################" : y % 12 == 5 ? "..G..----....~~~..A." : "....................";
        text += '\n';
    }
    const Source source{{scratch.write("level.txt", text)}};
    for ([[maybe_unused]] const auto iteration : state) {
        const Opened opened = open_source(source);
        Progress progress;
        export_project(opened.project, opened.assets, {scratch / "out.txt"}, progress);
    }
}
BENCHMARK(convert_text_level_10000_screens)->Apply(few_timed_runs);

}  // namespace
}  // namespace ledge
