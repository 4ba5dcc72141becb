// The standalone game, without its window: the title, playing, pause and result screens.
#pragma once

#include "runtime/game/lettering.hpp"
#include "runtime/game/menu.hpp"
#include "runtime/play/game_camera.hpp"
#include "runtime/play/game_scene.hpp"

namespace ledge {

class Game {
public:
    enum class Screen : std::uint8_t { Title, Playing, Paused, Result };

    // With a replay it begins by playing that, and else on the title screen.
    Game(Opened opened, std::size_t world, const std::optional<InputFile>& replay = {});

    // Losing the focus, or the last gamepad, pauses the game.
    void feed(const InputEvent& event);
    void feed(const PadState& pad);
    void update(double seconds);
    // The assets of the sounds that began since the last call.
    std::vector<std::string> take_sounds();

    // What the game shows is one screen of the world, in world pixels.
    Size view_size() const;
    // Its viewport is that view, as many whole times enlarged as fit the window.
    Scene scene(Size window, ImageCache& images);

    Screen screen() const { return screen_; }
    bool quit() const { return quit_; }
    const PlaySession& session() const { return session_; }
    const Assets& assets() const { return assets_; }
    std::string title() const { return project_.name.empty() ? "Ledge" : project_.name; }

private:
    void work_controls();
    void choose(Menu::Choice choice);
    void show(Screen screen);
    void begin();
    void write_hud(Lettering& lettering) const;
    void write_menu_screen(Lettering& lettering) const;

    Project project_;
    Assets assets_;
    std::size_t first_world_;
    std::string font_;
    PlaySession session_;
    Screen screen_ = Screen::Title;
    Menu menu_;
    Controls controls_;
    bool has_pad_ = false;
    bool menu_sounded_ = false;
    bool quit_ = false;
    GameCamera camera_;
    GameScene game_scene_;
};

}  // namespace ledge
