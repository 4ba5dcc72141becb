// The painting tools on a world of 10,000 screens, each from the press to its step in the history.
#include <benchmark/benchmark.h>

#include "editor/core/change_place.hpp"
#include "editor/core/history.hpp"
#include "editor/core/paint/clip.hpp"
#include "editor/core/paint/layer_edits.hpp"
#include "editor/core/paint/matching.hpp"
#include "editor/core/paint/stroke.hpp"
#include "tests/support/painted_world.hpp"

namespace ledge {
namespace {

constexpr LayerAddress kBenchGround{0, 2};
constexpr LayerAddress kBenchScenery{0, 3};  // sparse, so that its empty cells are one space as large as the world
constexpr TilePos kBenchMiddle{1000, 598};
constexpr TileRect kBenchView{1000, 598, 100, 56};  // what a canvas of 1600 by 900 shows at full size

const Project& project_to_paint() {
    static const Project project = painted_world({100, 100}).project;
    return project;
}

Brush bench_brush(bool terrain) {
    return {single_tile(Cell::of(1, kit_tile(TileKind::Spikes))), false,
            terrain ? std::optional(TerrainId{1, 0}) : std::nullopt};
}

void time_edit(benchmark::State& state, const std::function<void(Project&)>& edit) {
    History history(project_to_paint());
    for ([[maybe_unused]] auto round : state) {
        Project next = history.committed();
        edit(next);
        history.commit("", std::move(next));
        state.PauseTiming();
        if (!history.can_undo()) state.SkipWithError("the edit changed nothing");
        history = History(project_to_paint());
        state.ResumeTiming();
    }
}

void drag_a_tool(benchmark::State& state, StrokeShape shape, bool terrain, bool erase = false) {
    time_edit(state, [&](Project& project) {
        Stroke stroke(project, kBenchGround, {shape, bench_brush(terrain), erase}, kBenchMiddle);
        stroke.move_to({kBenchView.right(), kBenchView.bottom()});
        project = stroke.result();
    });
}

void paint_past_the_edge(benchmark::State& state) {
    time_edit(state, [](Project& project) {
        project = Stroke(project, kBenchGround, {.brush = bench_brush(true)}, {2000, 5}).result();
    });
}

void fill(benchmark::State& state, LayerAddress layer, bool terrain) {
    time_edit(state, [&](Project& project) {
        project = Stroke(project, layer, {StrokeShape::Fill, bench_brush(terrain)},
                         kBenchMiddle + TilePos{0, layer == kBenchGround ? -1 : 1})
                      .result();
    });
}

void clear_a_whole_layer(benchmark::State& state) {
    time_edit(state, [](Project& project) { clear_layer(project.worlds[0].edit(), 1); });
}

void undo_a_whole_world_fill(benchmark::State& state) {
    History history(project_to_paint());
    history.commit(
        "", Stroke(project_to_paint(), kBenchScenery, {StrokeShape::Fill, bench_brush(false)}, kBenchMiddle).result());
    for ([[maybe_unused]] auto round : state) {
        history.undo();
        benchmark::DoNotOptimize(place_of_change(history.step(1).project, history.project()));
        history.redo();
    }
}

void move_a_view_of_all_layers(benchmark::State& state) {
    time_edit(state, [](Project& project) {
        FloatingClip floating = FloatingClip::lift(project, kBenchGround, copy_clip(*project.worlds[0], 0, kBenchView));
        floating.shift = {7, 5};
        project = floating.landed();
    });
}

// Every ledge of the world, which is some 40,000 separate runs.
void edit_a_same_tile_selection(benchmark::State& state, bool move) {
    const World& world = *project_to_paint().worlds[0];
    const Layer& layer = *world.find_layer(kBenchGround.layer);
    TilePos ledge;
    while (cell_at(layer, world.grid, ledge).empty()) ++ledge.x;
    const Clip clip = copy_clip(world, layer.id, cells_like(world, layer, ledge));
    time_edit(state, [&](Project& project) {
        FloatingClip floating = FloatingClip::lift(project, kBenchGround, clip);
        floating.shift = {0, 1};
        project = move ? floating.landed() : floating.under;
    });
}

void replace_a_tile_everywhere(benchmark::State& state) {
    const Cell ledge = Cell::of(1, kit_tile(TileKind::OneWay));
    time_edit(state, [&](Project& project) {
        replace_tile(project.worlds[0].edit(), kBenchGround.layer, ledge, ledge.flipped_x());
    });
}

void select_over_the_whole_world(benchmark::State& state, bool wand) {
    const World& world = *project_to_paint().worlds[0];
    const Layer& layer = *world.find_layer(kBenchScenery.layer);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(wand ? joined_cells(project_to_paint(), world, layer, kBenchMiddle, Likeness::Terrain)
                                      : cells_like(world, layer, kBenchMiddle));
    }
}

void a_few_rounds(benchmark::internal::Benchmark* timing) {
    timing->Unit(benchmark::kMillisecond)->Iterations(10)->MeasureProcessCPUTime();
}

BENCHMARK_CAPTURE(drag_a_tool, brush, StrokeShape::Freehand, false)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(drag_a_tool, terrain, StrokeShape::Freehand, true)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(drag_a_tool, eraser, StrokeShape::Freehand, false, true)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(drag_a_tool, line, StrokeShape::Line, false)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(drag_a_tool, rectangle, StrokeShape::Rectangle, false)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(drag_a_tool, ellipse_of_terrain, StrokeShape::Ellipse, true)->Apply(a_few_rounds);
BENCHMARK(paint_past_the_edge)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(fill, a_row_of_screens, kBenchGround, false)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(fill, the_whole_world, kBenchScenery, false)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(fill, the_whole_world_with_terrain, kBenchScenery, true)->Apply(a_few_rounds);
BENCHMARK(clear_a_whole_layer)->Apply(a_few_rounds);
BENCHMARK(undo_a_whole_world_fill)->Apply(a_few_rounds);
BENCHMARK(move_a_view_of_all_layers)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(edit_a_same_tile_selection, move, true)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(edit_a_same_tile_selection, delete, false)->Apply(a_few_rounds);
BENCHMARK(replace_a_tile_everywhere)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(select_over_the_whole_world, wand, true)->Apply(a_few_rounds);
BENCHMARK_CAPTURE(select_over_the_whole_world, same_tile, false)->Apply(a_few_rounds);

}  // namespace
}  // namespace ledge
