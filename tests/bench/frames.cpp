// Whole frames of the editor in a real window of 1600 by 900. Time is the wall's; CPU is that of every thread.
#include <GLFW/glfw3.h>
#include <benchmark/benchmark.h>
#include <glad/gl.h>

#include <cmath>

#include "editor/ui/shell/run_editor.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "runtime/host/renderer.hpp"
#include "runtime/host/window.hpp"
#include "tests/bench/painted_world.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

constexpr Size kTenScreens{5, 2};
constexpr Size kTenThousandScreens{100, 100};
constexpr Size kHundredThousandScreens{400, 250};
constexpr double kNearZoom = 2;
constexpr double kZoomFor300Screens = 0.205;
constexpr double kFitted = 0;

class EditorInAWindow {
public:
    EditorInAWindow(Size screens, double zoom) {
        glfwSwapInterval(0);
        start_imgui_drawing();
        desk().open(std::make_unique<Document>(painted_world(screens)));
        for (int settling = 0; settling < 4; ++settling) frame();
        if (zoom != kFitted) desk().camera = {{800, 192}, zoom, desk().camera.viewport};
        if (zoom != kFitted && zoom < 1) desk().camera.centre = {screens.width * 160.0, screens.height * 96.0};
        frame();
    }
    ~EditorInAWindow() { stop_imgui_drawing(); }
    EditorInAWindow(const EditorInAWindow&) = delete;
    EditorInAWindow& operator=(const EditorInAWindow&) = delete;

    Desk& desk() { return shell_.desk(); }
    Shell& shell() { return shell_; }
    void frame() {
        draw_editor_frame(shell_, renderer_, window_.framebuffer_size(), now_ += 1.0 / 60);
        glfwSwapBuffers(glfwGetCurrentContext());
        glFinish();
    }

private:
    Scratch scratch_;
    Window window_{"Ledge benchmark", {1600, 900}};
    Renderer renderer_;
    Shell shell_{scratch_ / "preferences.xml", &renderer_};
    double now_ = 0;
};

// Times frames, each after `act(editor, frame number)`.
template <class Act>
void time_frames(benchmark::State& state, Size screens, double zoom, Act act) {
    if (std::getenv("DISPLAY") == nullptr) return state.SkipWithError("there is no display");
    EditorInAWindow editor(screens, zoom);
    int number = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        act(editor, number++);
        editor.frame();
    }
}

void frame_redraw(benchmark::State& state, Size screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow&, int) {});
}

// Twelve pixels of the window a frame, to and fro.
void frame_pan(benchmark::State& state, Size screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow& editor, int number) {
        Camera& camera = editor.desk().camera;
        camera.centre.x += (number / 30 % 2 == 0 ? 12 : -12) / camera.zoom;
    });
}

// From the whole world in to full size, and out again, in a second each way.
void frame_zoom(benchmark::State& state, Size screens) {
    double farthest = 0;
    time_frames(state, screens, kFitted, [&](EditorInAWindow& editor, int number) {
        if (number == 0) farthest = editor.desk().camera.zoom;
        editor.desk().camera.zoom = std::pow(farthest, std::abs(number % 120 - 60) / 60.0);
    });
}

void frame_paint(benchmark::State& state, Size screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow& editor, int number) {
        const TilePos at = Grid{}.tile_under(editor.desk().camera.centre) + TilePos{number % 20, number / 20 % 8};
        editor.desk().edit_world("Paint", [&](World& world) {
            set_cell(world.layers[1], world.grid, at, cell_at(world.layers[0], world.grid, at).flipped_x());
        });
    });
}

// Nothing that was painted before can be used: the first frame of a world, or one after a layer is hidden.
void frame_from_scratch(benchmark::State& state, Size screens, double zoom) {
    time_frames(state, screens, zoom, [](EditorInAWindow& editor, int number) {
        editor.desk().edit_world("Offset", [&](World& world) { world.layers[2].offset.x = number % 2 + 1; });
    });
}

void frame_play(benchmark::State& state, Size screens) {
    time_frames(state, screens, kNearZoom, [](EditorInAWindow& editor, int number) {
        if (number > 0) return;
        editor.desk().run("play.start");
        editor.shell().push({InputEvent::Type::KeyDown, GLFW_KEY_RIGHT});
    });
}

void as_frames(benchmark::internal::Benchmark* timed) {
    timed->Iterations(120)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(frame_pan, near_10_screens, kTenScreens, kNearZoom)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, near_10000_screens, kTenThousandScreens, kNearZoom)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, 300_of_10000_screens, kTenThousandScreens, kZoomFor300Screens)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, all_10000_screens, kTenThousandScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, all_100000_screens, kHundredThousandScreens, kFitted)->Apply(as_frames);
BENCHMARK_CAPTURE(frame_pan, strip_of_100000_screens, Size{100000, 1}, kFitted)->Apply(as_frames);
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
