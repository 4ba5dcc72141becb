// A run that can be wound to any of its ticks. It keeps every input, and a state each second and after each edit.
#pragma once

#include "runtime/play/input_file.hpp"
#include "shared/sim/step.hpp"

namespace ledge {

class Timeline {
public:
    // With no `feet`, play begins at the world's start.
    Timeline(Project project, std::size_t world, std::optional<PixelPos> feet = {});

    // The present. Its stage is always of the latest project, even when wound back to before an edit.
    const std::shared_ptr<const Stage>& stage() const { return stage_; }
    const State& state() const { return state_; }
    int position() const { return position_; }
    int length() const { return static_cast<int>(run_.inputs.size()); }
    // The game is won, or its time is up.
    bool over() const { return state_.outcome != Outcome::Playing; }

    // Plays one tick, dropping whatever came after the present. An exit leads straight into the next world.
    void advance(Input input, Events* events = nullptr);
    // Goes to the very state that the run had at that tick, fitted to the latest project.
    void seek(int tick);
    // Takes up an edited project between two ticks.
    void edit(Project project);

    // Every input from the beginning, those after the present too.
    const InputFile& run() const { return run_; }
    // The ticks before which an edit was taken up.
    std::vector<int> edit_ticks() const;

private:
    // It holds no stage, since a stage is far larger than the project that it shares.
    struct Keyframe {
        int tick = 0;
        std::shared_ptr<const Project> project;
        std::size_t world = 0;
        State state;
    };

    void keep();
    void fit_to_latest(const Stage& before);

    std::shared_ptr<const Project> latest_;
    std::shared_ptr<const Stage> stage_;
    State state_;
    int position_ = 0;
    InputFile run_;
    std::vector<Keyframe> keyframes_;
};

}  // namespace ledge
