// Exporting a world as a PNG.
#include <benchmark/benchmark.h>

#include "shared/scene/png_export.hpp"
#include "tests/support/painted_world.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

void export_png_1024_screens(benchmark::State& state) {
    const Opened opened = painted_world({32, 32});
    const World& world = *opened.project.worlds[0];
    const Scratch scratch;
    for ([[maybe_unused]] const auto iteration : state) {
        OutputFiles files;
        Progress progress;
        ExportJob job{opened.project, opened.assets, &world, world.bounds, scratch / "world.png", files, progress};
        write_world_png(job);
        files.commit();
    }
    state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(scratch / "world.png")) / 1e6;
}
BENCHMARK(export_png_1024_screens)
    ->Iterations(3)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ledge
