// Route search, on levels that a seeded generator lays out. Each iteration takes a level that it has not seen.
#include <benchmark/benchmark.h>

#include "editor/ui/route/route_part.hpp"
#include "tests/support/random_level.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

// Ground that steps up and down, with gaps, spikes, ledges, gems and, if asked, enemies. Every step and gap is in
// range.
AsciiLevel::Rows rolling_rows(unsigned seed, int screens, bool enemies) {
    Dice dice(seed);
    const int width = 20 * screens;
    AsciiLevel::Rows rows(12, std::string(width, '.'));
    for (int x = 0, floor = 9; x < width; x += x + 12 < width ? dice.below(4) : 0) {
        const int length = std::min(width - x, 3 + dice.below(7));
        for (int row = floor; row < 12; ++row) rows[row].replace(x, length, length, '#');
        if (x == 0) rows[floor - 1][0] = '1';
        if (x > 0 && length > 5) rows[floor - 1][x + 3] = dice.one_of(enemies ? "^EG" : "^G");
        if (length > 3 && dice.below(2) == 0) rows[floor - 3].replace(x + 1, 3, "---");
        if (length > 2) rows[floor - 4][x + 2] = 'G';
        x += length;
        if (x == width) rows[floor - 1][width - 1] = 'X';
        floor = std::clamp(floor + dice.below(5) - 2, 5, 11);
    }
    return rows;
}

Movement preset_for(unsigned seed) {
    return seed % 2 == 0 ? Movement::Classic : Movement::Xna;
}

AsciiLevel rolling_course(unsigned seed, int screens, bool enemies) {
    return AsciiLevel(rolling_rows(seed, screens, enemies), preset_for(seed));
}

// Ten screens by ten. Each storey is a course of its own, with a ladder to the next at alternate ends.
AsciiLevel winding_tower(unsigned seed) {
    AsciiLevel::Rows tower;
    for (int storey = 9; storey >= 0; --storey) {
        AsciiLevel::Rows rows = rolling_rows(seed * 10 + storey, 10, true);
        for (std::string& row : rows) {
            std::ranges::replace(row, '1', storey == 0 ? '1' : '.');
            std::ranges::replace(row, 'X', storey == 9 ? 'X' : '.');
        }
        std::ranges::replace(rows.back(), '.', '^');
        rows.emplace_back(200, '#');
        for (std::string& row : rows) {
            row.insert(0, storey > 0 ? "H" : "#");
            row += storey < 9 && &row != &rows.back() ? "H" : "#";
            if (storey % 2 == 1) std::ranges::reverse(row);
        }
        tower.insert(tower.end(), rows.begin(), rows.end());
    }
    return AsciiLevel(tower, preset_for(seed));
}

// The exit is out of reach, so the search looks everywhere.
void search_nodes(benchmark::State& bench) {
    Progress progress;
    unsigned seed = 0;
    double nodes = 0;
    for ([[maybe_unused]] auto pass : bench) {
        AsciiLevel level = rolling_course(++seed, 4, false);
        level.edit(level.ids(Role::Exit).at(0), [](Entity& exit) { exit.position.y = -400; });
        nodes += static_cast<double>(find_route(level.project, 0, {.budget = 2'000'000}, progress).nodes);
    }
    bench.counters["nodes/s"] = {nodes, benchmark::Counter::kIsRate};
}
BENCHMARK(search_nodes)->Unit(benchmark::kMillisecond)->Iterations(2);

void route_through_100_screens(benchmark::State& bench, bool winding) {
    Progress progress;
    unsigned seed = 0;
    for ([[maybe_unused]] auto pass : bench) {
        bench.PauseTiming();
        const AsciiLevel level = winding ? winding_tower(++seed) : rolling_course(++seed, 100, true);
        bench.ResumeTiming();
        if (find_route(level.project, 0, {}, progress).verdict != Verdict::Reached) bench.SkipWithError("no route");
    }
}
BENCHMARK_CAPTURE(route_through_100_screens, in_a_row, false)->Unit(benchmark::kMillisecond)->Iterations(4);
BENCHMARK_CAPTURE(route_through_100_screens, winding, true)->Unit(benchmark::kMillisecond)->Iterations(4);

void reach_overlay_after_an_edit(benchmark::State& bench) {
    Progress progress;
    AsciiLevel level = rolling_course(7, 12, true);
    const Survey before = survey_world(level.project, 0, {.budget = 2'000'000}, progress);
    int column = 120;
    for ([[maybe_unused]] auto pass : bench) {
        level.put({++column, 2}, '#');
        benchmark::DoNotOptimize(survey_area(level.project, 0, {}, {6, 0, 4, 1}, &before, progress));
    }
}
BENCHMARK(reach_overlay_after_an_edit)->Unit(benchmark::kMillisecond)->Iterations(10);

// From an edit until the editor has the new overlay, while the search of the edit before is still running.
void reach_overlay_in_the_editor(benchmark::State& bench) {
    AsciiLevel level = rolling_course(8, 12, true);
    UiDriver ui(Opened{level.project});
    const RouteCheck& check = ui.part<RoutePart>().check();
    ui.press("F9");
    ui.wait_until([&] { return check.survey() != nullptr; });
    ui.desk().camera.centre = {7.5 * 320, 96};
    ui.desk().camera.zoom = 1;
    int column = 140;
    for ([[maybe_unused]] auto pass : bench) {
        const std::vector<std::uint8_t>* before = check.reach_in({7, 0});
        level.put({++column, 0}, '#');
        ui.desk().edit("Paint", [&](Project& project) { project = level.project; });
        ui.wait_until([&] { return check.reach_in({7, 0}) != before; });
        if (check.reach_in({7, 0}) == nullptr) bench.SkipWithError("the overlay is empty");
    }
}
BENCHMARK(reach_overlay_in_the_editor)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Iterations(10);

}  // namespace
}  // namespace ledge
