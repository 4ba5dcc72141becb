// Whole frames of the editor in a real window of 1600 by 900. Time is the wall's; CPU is that of every thread.
#include <GLFW/glfw3.h>
#include <benchmark/benchmark.h>
#include <glad/gl.h>

#include <cmath>
#include <ctime>

#include "editor/ui/shell/frame_drawing.hpp"
#include "editor/ui/shell/run_editor.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "runtime/host/renderer.hpp"
#include "runtime/host/window.hpp"
#include "tests/support/painted_world.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

struct WorldShape {
    Size screens;
    int gems_a_screen = 2;
    int spacing = 1;
};

constexpr WorldShape kTenScreens{{5, 2}};
constexpr WorldShape kTenThousandScreens{{100, 100}};
constexpr WorldShape kHundredThousandScreens{{400, 250}};
constexpr WorldShape kStripOfScreens{{100'000, 1}};
constexpr WorldShape kScatteredScreens{{400, 250}, 2, 7};
constexpr WorldShape kHundredThousandEntities{{100, 100}, 10};
constexpr double kNearZoom = 2;
constexpr double kZoomFor300Screens = 0.205;
constexpr double kFitted = 0;

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

class EditorInAWindow {
public:
    // The editor's own part of a frame is its thread's CPU time until it has handed everything to OpenGL. In wall time
    // it would include the rasteriser's threads, which start at once and take the cores from it.
    struct Milliseconds {
        double own = 0;
        double whole = 0;
    };

    EditorInAWindow(WorldShape shape, double zoom) {
        glfwSwapInterval(0);
        start_imgui_drawing();
        desk().open(std::make_unique<Document>(painted_world(shape.screens, shape.gems_a_screen, shape.spacing)));
        for (int settling = 0; settling < 4; ++settling) frame();
        if (zoom != kFitted) desk().camera = {{800, 192}, zoom, desk().camera.viewport};
        if (zoom != kFitted && zoom < 1)
            desk().camera.centre = {shape.screens.width * 160.0, shape.screens.height * 96.0};
        frame();
    }
    ~EditorInAWindow() { stop_imgui_drawing(); }
    EditorInAWindow(const EditorInAWindow&) = delete;
    EditorInAWindow& operator=(const EditorInAWindow&) = delete;

    Desk& desk() { return shell_.desk(); }
    Shell& shell() { return shell_; }
    const Scratch& scratch() const { return scratch_; }

    // A frame, drawn even if it looks like the last, and the work before it.
    Milliseconds frame(const std::function<void()>& before = [] {}) {
        constexpr int kFramesAPoll = 30;
        const double started = window_.time();
        const double cpu_before = thread_milliseconds();
        const double now = ++frames_ / 60.0;
        before();
        if (frames_ % kFramesAPoll == 0) shell_.poll(now);
        drawer_.forget();
        draw_editor_frame(shell_, drawer_, window_.framebuffer_size(), now);
        const double own = thread_milliseconds() - cpu_before;
        glfwSwapBuffers(glfwGetCurrentContext());
        glFinish();
        return {own, 1000 * (window_.time() - started)};
    }

private:
    Scratch scratch_;
    Window window_{"Ledge benchmark", {1600, 900}};
    Renderer renderer_;
    Shell shell_{scratch_ / "preferences.xml", &renderer_};
    FrameDrawer drawer_;
    int frames_ = 0;
};

double percentile_99(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[(values.size() * 99 + 99) / 100 - 1];
}

// Times frames, each after `act(editor, frame number)`.
void time_frames(benchmark::State& state, WorldShape shape, double zoom,
                 const std::function<void(EditorInAWindow&, int)>& act,
                 const std::function<void(EditorInAWindow&)>& prepare = {}) {
    if (std::getenv("DISPLAY") == nullptr) return state.SkipWithError("there is no display");
    EditorInAWindow editor(shape, zoom);
    if (prepare) prepare(editor);
    std::vector<double> own;
    std::vector<double> whole;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto took = editor.frame([&] { act(editor, static_cast<int>(own.size())); });
        own.push_back(took.own);
        whole.push_back(took.whole);
    }
    state.counters["own_p99_ms"] = percentile_99(own);
    state.counters["p99_ms"] = percentile_99(whole);
    state.counters["first_ms"] = whole.front();
    state.counters["worst_ms"] = *std::max_element(whole.begin(), whole.end());
}

void frame_redraw(benchmark::State& state, WorldShape screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow&, int) {});
}

// Twelve pixels of the window a frame, to and fro.
void frame_pan(benchmark::State& state, WorldShape screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow& editor, int number) {
        Camera& camera = editor.desk().camera;
        camera.centre.x += (number / 30 % 2 == 0 ? 12 : -12) / camera.zoom;
    });
}

// From the whole world in to full size, and out again, in a second each way.
void frame_zoom(benchmark::State& state, WorldShape screens) {
    double farthest = 0;
    time_frames(state, screens, kFitted, [&](EditorInAWindow& editor, int number) {
        if (number == 0) farthest = editor.desk().camera.zoom;
        editor.desk().camera.zoom = std::pow(farthest, std::abs(number % 120 - 60) / 60.0);
    });
}

void frame_paint(benchmark::State& state, WorldShape screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow& editor, int number) {
        const TilePos at = Grid{}.tile_under(editor.desk().camera.centre) + TilePos{number % 20, number / 20 % 8};
        editor.desk().edit_world("Paint", [&](World& world) {
            set_cell(world.layers[1], world.grid, at, cell_at(world.layers[0], world.grid, at).flipped_x());
        });
    });
}

// Nothing that was painted before can be used: the first frame of a world, or one after a layer is hidden.
void frame_from_scratch(benchmark::State& state, WorldShape screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow& editor, int number) {
        editor.desk().edit_world("Offset", [&](World& world) { world.layers[2].offset.x = number % 2 + 1; });
    });
}

void frame_play(benchmark::State& state, WorldShape screens) {
    time_frames(state, screens, kNearZoom, [](EditorInAWindow& editor, int number) {
        if (number > 0) return;
        editor.desk().run("play.start");
        editor.shell().push({InputEvent::Type::KeyDown, GLFW_KEY_RIGHT});
    });
}

// A tile is painted and the project saved, and again a second later.
void frame_save(benchmark::State& state, WorldShape screens) {
    const auto save = [](EditorInAWindow& editor, int number) {
        if (number % 60 != 0) return;
        editor.desk().edit_world("Paint",
                                 [&](World& world) { set_cell(world.layers[0], world.grid, {number, 0}, {}); });
        editor.desk().run("file.save");
    };
    time_frames(state, screens, kNearZoom, save,
                [](EditorInAWindow& editor) { editor.desk().document().save_as(editor.scratch() / "game"); });
}

void as_frames(benchmark::internal::Benchmark* timed) {
    timed->Iterations(300)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(frame_pan, near_10_screens, kTenScreens, kNearZoom)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, near_10000_screens, kTenThousandScreens, kNearZoom)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, 300_of_10000_screens, kTenThousandScreens, kZoomFor300Screens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, all_10000_screens, kTenThousandScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, all_100000_screens, kHundredThousandScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, strip_of_100000_screens, kStripOfScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, scattered_100000_screens, kScatteredScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, 100000_entities, kHundredThousandEntities, kZoomFor300Screens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_save, 10000_screens, kTenThousandScreens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_redraw, 300_of_10000_screens, kTenThousandScreens, kZoomFor300Screens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_redraw, all_10000_screens, kTenThousandScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_zoom, 10000_screens, kTenThousandScreens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_paint, near_10000_screens, kTenThousandScreens, kNearZoom)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_paint, all_10000_screens, kTenThousandScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_play, 10_screens, kTenScreens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_play, 10000_screens, kTenThousandScreens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_from_scratch, 300_of_10000_screens, kTenThousandScreens, kZoomFor300Screens)
    ->Apply(as_frames)
    ->Iterations(10);
BENCHMARK_CAPTURE(frame_from_scratch, all_10000_screens, kTenThousandScreens, kFitted)
    ->Apply(as_frames)
    ->Iterations(10);
BENCHMARK_CAPTURE(frame_from_scratch, all_100000_screens, kHundredThousandScreens, kFitted)
    ->Apply(as_frames)
    ->Iterations(10);

}  // namespace
}  // namespace ledge
