// What the designer has chosen in the project's animations, and the preview of it.
#pragma once

#include "editor/core/animation/frame_edits.hpp"
#include "editor/core/animation/playhead.hpp"

namespace ledge {

// What it shows changes only in follow(), so a frame of the UI can edit and choose while it is still drawing.
class Studio {
public:
    // Takes up the project as it is now and the choices made since the last call, and makes them valid.
    void follow(const Project& project);
    bool has_choices_to_follow() const { return asked_.has_value(); }

    // Null, or false, if there is none.
    const AnimationSet* set() const { return set_ ? &**set_ : nullptr; }
    const Sequence* sequence() const;
    const Frame* frame() const;
    const Shared<AnimationSet>& shared_set() const { return *set_; }
    const SequencePlayer& player() const { return player_; }
    // Whether the project has all that is chosen. One that was changed since follow() may not.
    bool fits(const Project& project) const;
    EditedSet in(Project& project) const { return {project, choice_.set, &player_}; }

    std::size_t set_index() const { return choice_.set; }
    std::size_t sequence_index() const { return choice_.sequence; }
    // The current frame is one of the chosen ones, unless the sequence is empty.
    FramePlace place() const { return FramePlace::at(choice_.sequence, choice_.current); }
    const FrameChoice& chosen() const { return choice_.frames; }
    bool is_chosen(std::size_t frame) const;

    void choose_set(std::size_t set);
    void choose(FramePlace place);
    void choose_frames(FrameChoice frames, std::size_t current);
    // As a click with Shift does, and one with Ctrl.
    void extend_choice(std::size_t frame);
    void toggle_choice(std::size_t frame);
    // Pauses, and goes so many frames on, round the ends.
    void step(int frames);

    // Pausing and scrubbing choose the frame that shows.
    void play();
    void pause();
    void scrub(double time);

    Playhead playhead;
    TakeSetup setup;
    void set_mover(Mover mover);

private:
    struct Choice {
        std::size_t set = 0;
        std::size_t sequence = 0;
        std::size_t current = 0;
        FrameChoice frames;
        std::size_t anchor = 0;  // where a Shift-click's range begins
        bool moves_playhead = true;
    };
    Choice& asked();
    void choose_shown_frame();
    void find_choice_again(const Project& project);
    void make_choice_valid();
    void record_from(std::size_t frame);

    std::optional<Shared<AnimationSet>> set_;
    std::vector<Shared<AnimationSet>> sets_;  // all the project's, as they were last seen
    SequencePlayer player_;
    Choice choice_;
    std::optional<Choice> asked_;
    Mover mover_;
    std::optional<TakeSetup> recorded_setup_;
    std::size_t take_start_ = 0;
};

}  // namespace ledge
