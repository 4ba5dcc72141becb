#include "runtime/game/run_game.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include "runtime/game/game.hpp"
#include "runtime/host/audio.hpp"
#include "runtime/host/renderer.hpp"
#include "runtime/host/window.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"

namespace ledge {
namespace {

constexpr Size kUsualGameWindow{1280, 800};
constexpr double kMenuPollSeconds = 0.02;  // a gamepad sends no events

bool asks_for_full_screen(const InputEvent& event) {
    const bool alt_enter = event.code == GLFW_KEY_ENTER && event.modifiers == Alt;
    return event.type == InputEvent::Type::KeyDown && (event.code == GLFW_KEY_F11 || alt_enter);
}

void draw_game(Game& game, Renderer& renderer, ImageCache& images, Size window) {
    const Scene scene = game.scene(window, images);
    const Size shown = scene.camera.viewport;
    glViewport(0, 0, window.width, window.height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer.begin_frame(window);
    renderer.draw(scene, images, game.assets(),
                  {(window.width - shown.width) / 2, (window.height - shown.height) / 2, shown.width, shown.height});
}

}  // namespace

void run_game(Opened opened, std::size_t world, const std::optional<InputFile>& replay) {
    Game game(std::move(opened), world, replay);
    const Size view = game.view_size();
    const double zoom = whole_zoom(view, kUsualGameWindow);
    Window window(
        game.title() == "Ledge" ? "Ledge" : game.title() + " - Ledge",
        {std::max(1, static_cast<int>(view.width * zoom)), std::max(1, static_cast<int>(view.height * zoom))});
    window.set_icon(decode_image(kit_file("icon.png"), "icon.png"));
    Renderer renderer;
    ImageCache images;
    Audio audio;
    PadState pad;
    double last_frame = window.time();
    while (!game.quit()) {
        const bool playing = game.screen() == Game::Screen::Playing;
        const std::vector<InputEvent> events = window.take_events(playing ? 0 : kMenuPollSeconds);
        for (const InputEvent& event : events) {
            if (asks_for_full_screen(event)) window.toggle_full_screen();
            if (event.type == InputEvent::Type::KeyDown && event.letter == 'Q' && event.modifiers == Control) return;
            game.feed(event);
        }
        const PadState before = std::exchange(pad, read_gamepads());
        game.feed(pad);
        const double now = window.time();
        game.update(now - std::exchange(last_frame, now));
        for (const std::string& sound : game.take_sounds()) audio.play(game.assets(), sound);
        if (!playing && events.empty() && pad == before) continue;
        draw_game(game, renderer, images, window.framebuffer_size());
        window.present();
    }
}

}  // namespace ledge
