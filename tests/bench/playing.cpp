// Ticks of the game, and the start of play, in small and huge worlds.
#include <benchmark/benchmark.h>

#include "shared/formats/kit/kit.hpp"
#include "tests/support/random_level.hpp"

namespace ledge {
namespace {

// 6 enemies, 4 crates, 3 elevators, 3 timed blocks, 16 gems, slopes, a ladder, a spring, a switch and its gate.
const AsciiLevel::Rows kBusyScreen = {"####################",   //
                                      "#..E...GGGG....E...#",   //
                                      "#######....#######H#",   //
                                      "#.GGGG..=..GGGG...H#",   //
                                      "#..E..........E...H#",   //
                                      "######.TTT.######-H#",   //
                                      "#..C.....=...E..E.H#",   //
                                      "#-----.....######.H#",   //
                                      "#.GGGG..=.........H#",   //
                                      "#............C..|.H#",   //
                                      "#1.C.s./#\\.S.C....H#",  //
                                      "####################"};
const AsciiLevel::Rows kQuietScreen = {"#..................#", "#..................#",  "#..................#",
                                       "#..................#", "#.....####.........#",  "#..................#",
                                       "#..........----....#", "#..###.............#",  "#..................#",
                                       "#.......##.........#", "#1.........../##\\..#", "####################"};

// The screen, played by the built-in hero, amid others of ground and gems. Beyond its neighbours those have enemies
// too.
Project world_around(const AsciiLevel::Rows& rows, int screens_across) {
    AsciiLevel level(rows);
    level.set(Role::Elevator, "path", "32,-12").set(Role::Enemy, "armoured", "true");
    for (int y = 0; y < screens_across; ++y) {
        for (int x = y == 0 ? 1 : 0; x < screens_across; ++x) {
            level.world().add_screen({x, y});
            for (int column = 0; column < 20; ++column) level.put({x * 20 + column, y * 12 + 11}, '#');
            for (int gem = 0; gem < 8; ++gem) level.put({x * 20 + 2 * gem, y * 12 + 8}, 'G');
            if (x > 2 || y > 2) level.put({x * 20 + 9, y * 12 + 10}, 'E');
        }
    }
    Opened opened{level.project};
    add_kit_actors(opened);
    return opened.project;
}

void play_ticks(benchmark::State& bench, const AsciiLevel::Rows& rows) {
    const Stage stage(world_around(rows, static_cast<int>(bench.range(0))), 0);
    Dice dice(1);
    std::vector<Input> inputs = random_play(dice, 3600);
    if (&rows == &kQuietScreen) {
        for (Input& input : inputs) input.buttons &= Input::Jump;
    }
    const State first = start_state(stage);
    for ([[maybe_unused]] auto pass : bench) {
        State state = first;
        for (const Input input : inputs) step(stage, state, input);
        benchmark::DoNotOptimize(state);
    }
    bench.counters["ticks/s"] = {static_cast<double>(inputs.size()), benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK_CAPTURE(play_ticks, player_alone, kQuietScreen)
    ->ArgName("screens_across")
    ->Arg(1)
    ->Arg(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play_ticks, busy_screen, kBusyScreen)
    ->ArgName("screens_across")
    ->Arg(1)
    ->Arg(100)
    ->Unit(benchmark::kMillisecond);

void start_playing(benchmark::State& bench) {
    const Project project = world_around(kBusyScreen, static_cast<int>(bench.range(0)));
    for ([[maybe_unused]] auto pass : bench) {
        const Stage stage(project, 0);
        State state = start_state(stage);
        step(stage, state, {});
        benchmark::DoNotOptimize(state);
    }
}
BENCHMARK(start_playing)->ArgName("screens_across")->Arg(3)->Arg(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ledge
