// A line under the canvas that leads a new user from the first stroke to the first play, and then stays away.
#pragma once

#include "editor/ui/shell/desk.hpp"

namespace ledge {

class FirstHints : public Part {
public:
    explicit FirstHints(Desk& desk);

    void opened() override { leading_ = false; }
    void update() override;
    void overlay(Canvas& canvas) override;
    float under_canvas_height() const override;
    void under_canvas() override;

private:
    struct Hint {
        std::string icon;
        std::string words;
    };

    void set_done(bool done);
    std::optional<Hint> next_hint();
    std::string way_to(std::string_view action_id) const;
    // The width that is left for the words, beside the icon and the button.
    float room_for_words() const;

    Desk& desk_;
    std::optional<Hint> hint_;  // of this frame
    bool leading_ = false;      // a hint has been shown for this project

    // Finding these takes a pass over the world's things, so it is done once for each edit.
    bool has_start_ = false;
    bool has_exit_ = false;
    std::pair<std::uint64_t, std::size_t> looked_at_;  // the history's revision, and the world
};

}  // namespace ledge
