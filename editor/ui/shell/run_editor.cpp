#include "editor/ui/shell/run_editor.hpp"

#include <fmt/core.h>

#include <future>

#include "editor/ui/shell/frame_drawing.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/shell/state_report.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "runtime/host/renderer.hpp"
#include "runtime/host/window.hpp"
#include "shared/base/embedded.hpp"
#include "shared/base/user_folders.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {
namespace {

constexpr double kPollSeconds = 0.5;
constexpr double kUnseenFrameSeconds = 1.0 / 62;
// Input that came in a burst is worked through in frames that are not drawn, up to this many for each that is.
constexpr int kMostHiddenFrames = 12;

Window::Cursor wanted_cursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Window::Cursor::Text;
        case ImGuiMouseCursor_Hand:
        case ImGuiMouseCursor_ResizeAll: return Window::Cursor::Hand;
        case ImGuiMouseCursor_ResizeEW: return Window::Cursor::ResizeAcross;
        case ImGuiMouseCursor_ResizeNS: return Window::Cursor::ResizeDown;
        default: return Window::Cursor::Arrow;
    }
}

void run_until_quit(Shell& shell, Window& window) {
    const char* state_file = std::getenv("LEDGE_STATE_FILE");
    shell.widgets().recording = state_file != nullptr;
    FrameDrawer drawer;
    double next_poll = 0;
    double rest_until = 0;  // a frame that is not presented does not wait for the display
    while (!shell.desk().quit) {
        const auto due = [&] { return std::max(shell.next_frame(), rest_until); };
        for (InputEvent& event : window.take_events(std::min(due(), next_poll) - window.time())) {
            if (event.type == InputEvent::Type::MouseMove) drawer.forget();  // an uncovered window sends one too
            shell.push(std::move(event));
        }
        if (window.time() >= next_poll) {
            shell.poll(window.time());
            next_poll = window.time() + kPollSeconds;
        }
        if (!shell.has_input() && window.time() < due()) continue;

        const double now = window.time();
        const bool drawn = draw_editor_frame(shell, drawer, window.framebuffer_size(), now);
        window.set_title(shell.title());
        window.set_cursor(wanted_cursor());
        if (drawn) window.present();
        rest_until = drawn ? 0 : now + kUnseenFrameSeconds;
        if (state_file != nullptr) write_file(state_file, state_report(shell), Flush::No);
    }
}

}  // namespace

bool draw_editor_frame(Shell& shell, FrameDrawer& drawer, Size size, double now) {
    int hidden_frames = 0;
    do {
        shell.frame(size, now);
    } while (shell.has_input() && !shell.desk().quit && ++hidden_frames < kMostHiddenFrames);
    return drawer.draw(shell.desk(), size);
}

void run_editor(const Launch& launch) {
    std::future<std::unique_ptr<Document>> opening;
    if (launch.open) opening = std::async(std::launch::async, launch.open);

    std::optional<Window> window;
    try {
        window.emplace("Ledge", Size{1600, 900});
    } catch (const Error&) {
        if (opening.valid()) opening.get();  // a fault in the file matters more
        throw;
    }
    window->set_icon(decode_image(embedded_bytes(embedded_levels(), "kit/icon.png"), "icon.png"));
    Renderer renderer;
    Shell shell(user_folder(UserFolder::Settings) / "preferences.xml", &renderer, window->content_scale());
    start_imgui_drawing();
    const std::shared_ptr<void> drawing(nullptr, [](void*) { stop_imgui_drawing(); });
    connect_clipboard();

    Desk& desk = shell.desk();
    try {
        if (opening.valid()) desk.open(opening.get());
        desk.settle();
        if (!launch.world.empty()) desk.choose_world(pick_world(desk.project(), launch.world));
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
        desk.show_error("Cannot open it", error.what());
    }
    run_until_quit(shell, *window);
    shell.poll(window->time());
}

}  // namespace ledge
