// The play-test: the game running in the level canvas, where it can be paused, wound back and edited.
#pragma once

#include "editor/ui/shell/desk.hpp"
#include "runtime/host/audio.hpp"
#include "runtime/host/controls.hpp"
#include "runtime/play/game_camera.hpp"
#include "runtime/play/game_scene.hpp"
#include "runtime/play/ghost_trail.hpp"

namespace ledge {

class PlayPart : public Part {
public:
    explicit PlayPart(Desk& desk);

    // Plays a run's inputs in its world, or in the current one if it names none. The designer takes over by pressing
    // any of the game's keys. A run with no inputs is plain play.
    void play(InputFile run);
    void stop();

    // Null while editing.
    const PlaySession* session() const { return session_ ? &*session_ : nullptr; }
    bool paused() const { return paused_; }
    bool rewinding() const { return controls_.holds(GameControl::Rewind); }
    // The last run that ended, played again through the project as it is now. Null before the first.
    const GhostTrail* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    // The run that is being played, or else the last one; null if there is none.
    const InputFile* run() const;

    void opened() override;
    bool take_event(const InputEvent& event) override;
    void update() override;
    void overlay(Canvas& canvas) override;
    float under_canvas_height() const override;
    void under_canvas() override;
    void toolbar() override;

private:
    // What the editor showed before play, and shows again after it.
    struct EditingView {
        std::size_t world = 0;
        LayerId layer = 0;
        Camera camera;
    };

    void add_start_actions();
    void add_transport_actions();
    void play_from_cursor();
    void pause(bool paused);
    void scrub_to(int tick);
    void keep_crates();
    bool has_the_keys() const;

    bool follow_project();
    void run_clock();
    void aim_camera();
    void update_ghost();
    std::string hint() const;

    Desk& desk_;
    std::optional<PlaySession> session_;
    std::uint64_t played_revision_ = 0;
    bool paused_ = false;
    bool clock_running_ = false;  // in the last frame; if not, the time since then was not played
    double speed_ = 1;
    Controls controls_;
    Audio audio_;

    GameScene game_scene_;
    GameCamera game_camera_;
    bool looking_around_ = false;     // the designer has moved the view, until the player next moves
    std::optional<double> own_zoom_;  // if the designer has chosen one
    std::optional<Camera> aimed_;     // the view as last seen, to tell when something else has moved it
    std::size_t shown_world_ = 0;
    std::size_t drawn_world_ = 0;  // the canvas fits its view to a world that it has just entered
    EditingView editing_view_;
    std::optional<EditingView> returning_to_;
    std::optional<Vec2> cursor_;  // world pixels, while it is over the canvas

    std::optional<GhostTrail> ghost_;
    std::uint64_t ghost_revision_ = 0;
};

}  // namespace ledge
