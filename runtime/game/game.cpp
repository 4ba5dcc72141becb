#include "runtime/game/game.hpp"

#include <cmath>

#include "runtime/play/tally.hpp"
#include "shared/formats/kit/kit_files.hpp"

namespace ledge {
namespace {

constexpr Size kSmallestGameView{160, 96};  // the menus need this much
constexpr Colour kChosenWords{255, 214, 90, 255};
constexpr Colour kQuietWords{176, 182, 204, 255};

std::vector<std::string> help_on_controls(bool pad, bool cinematic) {
    const std::string jump = pad ? "A" : "Space";
    const std::string shoot = pad ? "X" : "J";
    const std::string grab = pad ? "B" : "K";
    return {jump + " jump  " + shoot + " shoot  " + grab + (cinematic ? " careful step" : " drag"),
            "Up climb  Down+" + jump + " drop", pad ? "Start pause" : "Esc pause  F11 full screen"};
}

}  // namespace

Game::Game(Opened opened, std::size_t world, const std::optional<InputFile>& replay)
    : project_(std::move(opened.project)),
      assets_(std::move(opened.assets)),
      first_world_(world),
      font_(add_kit_file(assets_, "art/font.png")),
      session_(project_, world, replay.value_or(InputFile{})) {
    show(replay ? Screen::Playing : Screen::Title);
}

void Game::show(Screen screen) {
    using enum Menu::Choice;
    screen_ = screen;
    controls_.latch().drop_taps();
    switch (screen) {
        case Screen::Title: menu_ = Menu({{Play, "Play"}, {Quit, "Quit"}}); break;
        case Screen::Playing: menu_ = Menu(); break;
        case Screen::Paused: menu_ = Menu({{Resume, "Resume"}, {Restart, "Restart"}, {Title, "Quit to title"}}); break;
        case Screen::Result: menu_ = Menu({{Restart, "Play again"}, {Title, "Title"}, {Quit, "Quit"}}); break;
    }
}

void Game::begin() {
    session_ = PlaySession(project_, first_world_);
    camera_ = {};
}

void Game::choose(Menu::Choice choice) {
    quit_ = choice == Menu::Choice::Quit;
    if (quit_) return;
    if (choice != Menu::Choice::Resume) begin();
    show(choice == Menu::Choice::Title ? Screen::Title : Screen::Playing);
}

void Game::feed(const InputEvent& event) {
    if (event.type == InputEvent::Type::Close) quit_ = true;
    const bool unfocused = event.type == InputEvent::Type::FocusLost;
    if (unfocused && screen_ == Screen::Playing && !session_.replaying()) show(Screen::Paused);
    controls_.feed(event);
    if (unfocused) {
        controls_.take_changes();  // these releases choose nothing
        show(screen_);
    }
    work_controls();
}

void Game::feed(const PadState& pad) {
    if (std::exchange(has_pad_, pad.connected > 0) && !has_pad_ && screen_ == Screen::Playing) show(Screen::Paused);
    controls_.feed(pad);
    work_controls();
}

void Game::work_controls() {
    for (const ControlChange change : controls_.take_changes()) {
        const bool in_play = screen_ == Screen::Playing || screen_ == Screen::Paused;
        if (in_play && change == ControlChange{GameControl::Pause, true}) {
            show(screen_ == Screen::Paused ? Screen::Playing : Screen::Paused);
            continue;
        }
        const std::size_t row = menu_.current();
        const std::optional<Menu::Choice> choice = menu_.feed(change);
        menu_sounded_ = menu_sounded_ || choice || row != menu_.current();
        if (choice) choose(*choice);
    }
}

void Game::update(double seconds) {
    if (screen_ != Screen::Playing) return;
    session_.play_for(seconds, controls_.latch());
    if (session_.timeline().over()) show(Screen::Result);
}

std::vector<std::string> Game::take_sounds() {
    std::vector<std::string> sounds = session_.take_sounds();
    const auto click = project_.sounds->find("menu");
    if (std::exchange(menu_sounded_, false) && click != project_.sounds->end()) sounds.push_back(click->second);
    return sounds;
}

Size Game::view_size() const {
    const Size screen = session_.stage().grid().screen_pixels();
    return {std::max(screen.width, kSmallestGameView.width), std::max(screen.height, kSmallestGameView.height)};
}

Scene Game::scene(Size window, ImageCache& images) {
    const Stage& stage = session_.stage();
    const Size view = view_size();
    const double zoom = whole_zoom(view, window);
    const Size viewport{static_cast<int>(std::ceil(view.width * zoom - 0.5)),
                        static_cast<int>(std::ceil(view.height * zoom - 0.5))};
    const Colour backdrop = backdrop_colour(&stage.world());
    Scene scene{.project = project_,
                .camera = camera_.look(stage, session_.state(), viewport, zoom),
                .background = {backdrop.r, backdrop.g, backdrop.b, 255},
                .endless_backdrops = true};
    game_scene_.dress(scene, session_, images, assets_);
    Lettering lettering(scene, font_);
    if (screen_ != Screen::Playing) write_menu_screen(lettering);
    if (screen_ == Screen::Playing || screen_ == Screen::Paused) write_hud(lettering);
    return scene;
}

// The score is at the left, and the other counts go down the right.
void Game::write_hud(Lettering& lettering) const {
    const std::vector<std::string> tally = tally_of(session_.stage(), session_.state());
    int top = lettering.safe_area().y;
    lettering.write(tally.front(), top, Lettering::Align::Left, kWhite);
    for (const std::string& count : std::span(tally).subspan(1)) {
        lettering.write(count, top, Lettering::Align::Right, kWhite);
        top += Lettering::kLineHeight;
    }
}

void Game::write_menu_screen(Lettering& lettering) const {
    constexpr int kLine = Lettering::kLineHeight;
    const State& state = session_.state();
    std::string heading = screen_ == Screen::Title ? title() : "Paused";
    std::vector<std::string> notes;
    if (screen_ == Screen::Result) {
        heading = state.outcome == Outcome::Exited ? "You made it!" : "Time is up";
        notes = {"Score " + std::to_string(state.score) + "  Gems " + std::to_string(state.gems),
                 "Deaths " + std::to_string(state.deaths) + "  Time " +
                     minutes_and_seconds(session_.timeline().position() / kTicksPerSecond)};
    }
    lettering.veil(screen_ == Screen::Title ? 0.55 : 0.7);
    const PixelRect safe = lettering.safe_area();
    const bool roomy = safe.height >= 12 * kLine;
    const int gap = roomy ? kLine : 2;
    const int heading_size = roomy && screen_ == Screen::Title ? 3 : 2;
    const int height = heading_size * 9 + 2 * gap + static_cast<int>(notes.size() + menu_.rows().size()) * kLine;
    int top = safe.y + (safe.height - height) / 2;
    const auto line = [&](const std::string& words, Colour colour) {
        lettering.write(words, std::exchange(top, top + kLine), Lettering::Align::Centre, colour);
    };
    lettering.write(heading, top, Lettering::Align::Centre, kWhite, heading_size);
    top += heading_size * 9 + gap;
    for (const std::string& note : notes) line(note, kQuietWords);
    if (!notes.empty()) top += gap;
    for (const Menu::Row& row : menu_.rows()) {
        const bool current = &row == &menu_.rows()[menu_.current()];
        line(current ? "> " + row.label + " <" : row.label, current && !menu_.pressed() ? kChosenWords : kWhite);
    }
    if (!roomy || screen_ == Screen::Result) return;
    const std::vector<std::string> help = help_on_controls(has_pad_, session_.stage().cinematic());
    top = safe.bottom() - static_cast<int>(help.size()) * kLine;
    for (const std::string& words : help) line(words, kQuietWords);
}

}  // namespace ledge
