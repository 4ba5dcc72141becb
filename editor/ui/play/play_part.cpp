#include "editor/ui/play/play_part.hpp"

#include <fmt/core.h>

#include "editor/ui/play/timeline_bar.hpp"
#include "editor/ui/shell/canvas.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"

namespace ledge {
namespace {

constexpr double kPlaySpeeds[] = {1, 0.5, 0.25, 0.1};
constexpr double kSlowMotion = 0.25;

}  // namespace

PlayPart::PlayPart(Desk& desk) : desk_(desk) {
    add_start_actions();
    add_transport_actions();
}

void PlayPart::add_start_actions() {
    const auto add = [&](const char* id, const char* label, const char* icon_name, const char* shortcut,
                         std::function<void()> run, std::function<bool()> enabled) {
        desk_.add(
            Action{id, label, icon_name, shortcut, Scope::Anywhere, "Play", 0, std::move(run), std::move(enabled)});
    };
    const auto has_world = [this] { return desk_.world() != nullptr; };
    const auto playing = [this] { return session_.has_value(); };
    add("play.start", "Play", "play_arrow", "F5", [this] { play({}); }, has_world);
    add(
        "play.from-cursor", "Play from the cursor", "my_location", "Shift+F5", [this] { play_from_cursor(); },
        has_world);
    add("play.restart", "Restart", "replay", "Ctrl+F5", [this] { play({{}, run()->world, run()->start}); }, playing);
    desk_.add(
        Action{"play.stop", "Back to editing", "stop", "Escape", Scope::Level, "Play", 0, [this] { stop(); }, playing});
}

void PlayPart::add_transport_actions() {
    const auto add = [&](const char* id, const char* label, const char* icon_name, const char* shortcut,
                         std::function<void()> run, std::function<bool()> checked = {}) {
        const bool steps = !checked && *shortcut != '\0';
        desk_.add(Action{id, label, icon_name, shortcut, Scope::Level, "Play", 1, std::move(run),
                         [this] { return session_.has_value(); }, std::move(checked), steps});
    };
    add("play.pause", "Pause", "pause", "F6", [this] { pause(!paused_); }, [this] { return paused_; });
    add("play.step-back", "Step back a tick", "skip_previous", "Shift+F7",
        [this] { scrub_to(session_->timeline().position() - 1); });
    add("play.step", "Step a tick", "skip_next", "F7", [this] {
        paused_ = true;
        const Timeline& timeline = session_->timeline();
        if (timeline.position() < timeline.length() && !controls_.latch().pressed()) {
            session_->seek(timeline.position() + 1);
        } else {
            session_->play_tick(controls_.latch());
        }
    });
    add(
        "play.slow", "Slow motion", "slow_motion_video", "F8", [this] { speed_ = speed_ < 1 ? 1 : kSlowMotion; },
        [this] { return speed_ < 1; });
    add("play.keep", "Keep this arrangement", "inventory_2", "", [this] { keep_crates(); });
}

const InputFile* PlayPart::run() const {
    if (session_) return &session_->timeline().run();
    return ghost_ ? &ghost_->run() : nullptr;
}

void PlayPart::play(InputFile run) {
    // The name is only a hint in a project of one world, which may have been renamed.
    const bool current = run.world.empty() || desk_.project().worlds.size() == 1 ||
                         (desk_.world() != nullptr && desk_.world()->name == run.world);
    const std::optional<std::size_t> world = current ? desk_.world_index() : desk_.project().find_world(run.world);
    if (!world) throw Error(fmt::format("this run is of the world \"{}\", which the project does not have", run.world));
    if (!session_) editing_view_ = {desk_.world_index(), desk_.layer_id, desk_.camera};
    drawn_world_ = desk_.world_index();
    session_.emplace(desk_.project(), *world, std::move(run));
    played_revision_ = desk_.history().revision();
    shown_world_ = *world;
    desk_.choose_world(*world);
    desk_.workspace = "level";
    desk_.playing = true;
    paused_ = clock_running_ = looking_around_ = false;
    game_camera_ = {};
    aimed_.reset();
    returning_to_.reset();
    controls_.latch().drop_taps();
    desk_.redraw_in();
}

void PlayPart::play_from_cursor() {
    const World& world = *desk_.world();
    TilePos at = world.grid.tile_under(cursor_.value_or(desk_.camera.centre));
    if (!world.bounds.empty()) {
        at = {std::clamp(at.x, world.bounds.x, world.bounds.right() - 1), std::min(at.y, world.bounds.bottom() - 1)};
    }
    const PixelRect tile = world.grid.pixels_of({at.x, at.y, 1, 1});
    play({.start = PixelPos{tile.x + tile.width / 2, tile.bottom()}});
}

void PlayPart::stop() {
    if (!session_) return;
    const InputFile& played = session_->timeline().run();
    const bool moved = std::any_of(played.inputs.begin(), played.inputs.end(), [](Input it) { return it != Input{}; });
    if (moved) {
        ghost_.emplace(played, editing_view_.world);
        ghost_revision_ = 0;
    }
    session_.reset();
    own_zoom_.reset();
    paused_ = false;
    desk_.playing = false;
    if (editing_view_.world != desk_.world_index() && editing_view_.world < desk_.project().worlds.size()) {
        desk_.choose_world(editing_view_.world);
        desk_.layer_id = editing_view_.layer;
    }
    if (editing_view_.world == desk_.world_index()) returning_to_ = editing_view_;
    desk_.redraw_in();
}

void PlayPart::opened() {
    session_.reset();
    ghost_.reset();
    own_zoom_.reset();
    returning_to_.reset();
    desk_.playing = false;
}

void PlayPart::pause(bool paused) {
    paused_ = paused;
    controls_.latch().drop_taps();
}

void PlayPart::scrub_to(int tick) {
    session_->seek(tick);
    paused_ = true;
    looking_around_ = false;
    desk_.redraw_in();
}

void PlayPart::keep_crates() {
    follow_project();
    if (!session_) return;
    const std::size_t steps = desk_.history().position();
    const Project kept = keep_arrangement(session_->stage(), session_->state());
    desk_.edit("Keep this arrangement", [&](Project& project) { project = kept; });
    desk_.toast(desk_.history().position() == steps ? "No crate has moved." : "The crates now start where they are.");
}

bool PlayPart::has_the_keys() const {
    return session_ && desk_.scope() == Scope::Level && desk_.dialogs.empty();
}

bool PlayPart::take_event(const InputEvent& event) {
    using Type = InputEvent::Type;
    if (event.type == Type::KeyUp || event.type == Type::FocusLost) controls_.feed(event);
    if (event.type != Type::KeyDown && event.type != Type::KeyRepeat) return false;
    if (has_the_keys() && chord_of(event) == desk_.actions.shortcut_of(desk_.actions["play.stop"])) {
        stop();  // before any other meaning of Escape, such as dropping the selection
        return true;
    }
    const std::optional<GameControl> control = control_of_key(event.code);
    const bool shortcut =
        (event.modifiers & ~Shift) != 0 || control == GameControl::Confirm || control == GameControl::Pause;
    if (!has_the_keys() || !control || shortcut) return false;
    InputEvent pressed = event;
    pressed.type = Type::KeyDown;  // a key that was down before play began repeats, and counts from then
    controls_.feed(pressed);
    return true;
}

// Returns false if the world that was being played is gone.
bool PlayPart::follow_project() {
    if (std::exchange(played_revision_, desk_.history().revision()) == desk_.history().revision()) return true;
    const std::string name = session_->stage().world().name;
    const bool fewer = desk_.project().worlds.size() < session_->stage().project().worlds.size();
    if (fewer && !desk_.project().find_world(name)) {
        stop();
        return false;
    }
    session_->edit(desk_.project());
    return true;
}

void PlayPart::update() {
    if (session_ && follow_project()) {
        // Choosing another world in the editor ends play; an exit or a rewind takes the editor along.
        if (desk_.world_index() != shown_world_ && desk_.world_index() != session_->stage().world_index()) {
            editing_view_.world = desk_.project().worlds.size();
            stop();
        } else {
            run_clock();
            shown_world_ = session_->stage().world_index();
            desk_.choose_world(shown_world_);
            aim_camera();
            if (has_the_keys()) desk_.hint = hint();
        }
    }
    if (!session_) update_ghost();
}

void PlayPart::run_clock() {
    const PadState pad = desk_.renderer != nullptr ? read_gamepads() : PadState{};
    controls_.feed(pad);
    for (const ControlChange change : controls_.take_changes()) {
        if (change == ControlChange{GameControl::Pause, true}) pause(!paused_);
    }
    const bool rewinding = has_the_keys() && controls_.holds(GameControl::Rewind);
    const bool running = has_the_keys() && (rewinding || (!paused_ && !session_->timeline().over()));
    const double seconds = std::exchange(clock_running_, running) ? desk_.elapsed : 0;
    session_->speed = speed_;
    if (rewinding) {
        session_->rewind_for(seconds);
        controls_.latch().drop_taps();
    } else if (running) {
        const bool replayed = session_->replaying();
        const bool taking_over = controls_.latch().pressed();
        session_->play_for(seconds, controls_.latch());
        if (replayed && !session_->replaying() && !taking_over && !session_->timeline().over()) pause(true);
    }
    if (rewinding || (running && controls_.latch().held() != Input{})) looking_around_ = false;
    for (const std::string& sound : session_->take_sounds()) {
        if (desk_.renderer != nullptr) audio_.play(desk_.assets(), sound);
    }
    constexpr double kPadPollSeconds = 0.05;  // a gamepad sends no events to wake the editor
    if (running || pad.connected > 0) desk_.redraw_in(running ? 0 : kPadPollSeconds);
}

// The view stands still under a stroke, which would otherwise smear as the world slid by.
void PlayPart::aim_camera() {
    if (aimed_ && desk_.camera.zoom != aimed_->zoom) own_zoom_ = desk_.camera.zoom;
    if (aimed_ && desk_.camera.centre != aimed_->centre) looking_around_ = true;
    if (aimed_) aimed_ = desk_.camera;
    if (looking_around_ || desk_.history().drafting() || desk_.camera.viewport.area() == 0) return;
    const Size viewport = desk_.camera.viewport;
    // A view that follows can lose a little of a screen's width, where that makes it a whole step larger.
    Size needed = session_->stage().grid().screen_pixels();
    if (session_->stage().world().camera == CameraMode::Follow) needed.width -= needed.width / 5;
    const double zoom = own_zoom_.value_or(whole_zoom(needed, viewport));
    aimed_ = desk_.camera = game_camera_.look(session_->stage(), session_->state(), viewport, zoom);
}

void PlayPart::update_ghost() {
    if (!ghost_ || !desk_.actions["play.ghost"].checked()) return;
    if (std::exchange(ghost_revision_, desk_.history().revision()) != desk_.history().revision())
        ghost_->restart(desk_.project());
    ghost_->work();
    if (!ghost_->settled()) desk_.redraw_in();
}

std::string PlayPart::hint() const {
    if (session_->replaying())
        return "Replaying. Press any of the game's keys to take over; Escape goes back to editing.";
    if (paused_) return "Paused. Edit the level, step with F7, or drag the timeline; F6 plays on from here.";
    return "Arrows move, Space jumps, J shoots, K grabs, Backspace rewinds, Escape stops. Paint at any time.";
}

void PlayPart::overlay(Canvas& canvas) {
    cursor_ = canvas.hovered ? std::optional(canvas.mouse) : std::nullopt;
    if (returning_to_) {
        desk_.camera.centre = returning_to_->camera.centre;
        desk_.camera.zoom = returning_to_->camera.zoom;
        canvas.scene.camera = desk_.camera;
        returning_to_.reset();
        desk_.redraw_in();
    }
    if (!session_ || !follow_project() || session_->stage().world_index() != desk_.world_index()) return;

    if (std::exchange(drawn_world_, shown_world_) != shown_world_) {
        aimed_.reset();
        looking_around_ = false;
    }
    aim_camera();
    canvas.scene.camera = desk_.camera;
    game_scene_.dress(canvas.scene, *session_, desk_.images, desk_.assets());
}

float PlayPart::under_canvas_height() const {
    return session_ ? ImGui::GetFrameHeight() + scaled(8) : 0;
}

void PlayPart::under_canvas() {
    if (icon_button("fast_rewind", "Rewind (hold)", rewinding(), "Backspace") || ImGui::IsItemActive()) {
        paused_ = true;
        session_->rewind_for(ImGui::IsItemActivated() ? 0 : desk_.elapsed);
        desk_.redraw_in();
    }
    for (const char* id : {"play.step-back", "play.pause", "play.step"}) {
        ImGui::SameLine(0, 0);
        action_icon(desk_, id);
    }
    ImGui::SameLine();
    const auto chosen =
        static_cast<int>(std::find(std::begin(kPlaySpeeds), std::end(kPlaySpeeds), speed_) - kPlaySpeeds);
    if (const auto speed = choice_field("##Speed of play", chosen, {"100%", "50%", "25%", "10%"}, scaled(76))) {
        speed_ = kPlaySpeeds[*speed];
    }
    ImGui::SameLine();
    const float buttons = 2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    if (const auto tick = timeline_bar(session_->timeline(), ImGui::GetContentRegionAvail().x - buttons))
        scrub_to(*tick);
    ImGui::SameLine();
    action_icon(desk_, "play.keep");
    ImGui::SameLine(0, 0);
    action_icon(desk_, "play.save-run");
}

void PlayPart::toolbar() {
    const bool playing = session_.has_value();
    if (playing && desk_.scope() != Scope::Level) {
        if (button("Back to the game", "play_arrow", ButtonLook::Primary)) desk_.workspace = "level";
    } else if (playing) {
        if (button("Stop", "stop", ButtonLook::Primary, scaled(84))) stop();
        tooltip("Back to editing", desk_.actions.shortcut_of(desk_.actions["play.stop"]));
    } else {
        action_button(desk_, "play.start", ButtonLook::Primary, scaled(84));
    }
    ImGui::SameLine();
    action_icon(desk_, "play.restart");
    ImGui::SameLine(0, 0);
}

}  // namespace ledge
