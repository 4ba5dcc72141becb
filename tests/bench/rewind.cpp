// What ten minutes of play-test cost to keep, to scrub through, and to play again as a ghost trail.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include "runtime/play/ghost_trail.hpp"
#include "runtime/play/timeline.hpp"
#include "tests/support/painted_world.hpp"

namespace ledge {
namespace {

constexpr int kTenMinutesOfTicks = 10 * 60 * kTicksPerSecond;

// Running, jumping and shooting across a hundred screens, with a tile painted every so many ticks.
Timeline ten_minutes_of_play(Project project, int ticks_between_edits = 0) {
    Timeline timeline(project, 0);
    for (int tick = 0; tick < kTenMinutesOfTicks; ++tick) {
        const int buttons = (tick % 50 < 25 ? Input::Jump : 0) | (tick % 20 == 0 ? Input::Shoot : 0);
        timeline.advance({static_cast<std::int16_t>(tick < kTenMinutesOfTicks / 2 ? kFullTilt : -kFullTilt),
                          static_cast<std::uint8_t>(buttons)});
        if (ticks_between_edits == 0 || tick % ticks_between_edits != 0) continue;
        World& world = project.worlds[0].edit();
        const TilePos at = world.grid.tile_at(timeline.state().player.feet());
        set_cell(world.layers[0], world.grid, at, cell_at(world.layers[0], world.grid, at).flipped_x());
        timeline.edit(project);
    }
    return timeline;
}

void rewind_ten_minutes(benchmark::State& state, int ticks_between_edits) {
    const Opened opened = painted_world({100, 100});
    const auto heap_bytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heap_bytes();
    Timeline timeline = ten_minutes_of_play(opened.project, ticks_between_edits);
    state.counters["rewind_MB"] = (heap_bytes() - before) / 1e6;
    int tick = 0;
    for ([[maybe_unused]] const auto iteration : state) timeline.seek(tick = (tick + 7919) % kTenMinutesOfTicks);
}
BENCHMARK_CAPTURE(rewind_ten_minutes, scrub, 0)->Iterations(1000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(rewind_ten_minutes, scrub_past_3600_edits, 10)->Iterations(1000)->Unit(benchmark::kMicrosecond);

void ghost_trail_ten_minutes(benchmark::State& state) {
    const Opened opened = painted_world({100, 100});
    GhostTrail ghost(ten_minutes_of_play(opened.project).run(), 0);
    for ([[maybe_unused]] const auto iteration : state) {
        ghost.restart(opened.project);
        while (!ghost.settled()) ghost.work();
    }
}
BENCHMARK(ghost_trail_ten_minutes)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ledge
