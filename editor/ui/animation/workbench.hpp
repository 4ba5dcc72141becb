// What the panes of the Animation workspace share: the studio, and ways to edit and draw what is chosen in it.
#pragma once

#include "editor/core/animation/studio.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "shared/formats/animation/frame_art.hpp"

namespace ledge {

enum class StudioTab { Sprites, Graph, Xml, Bindings, Problems };

struct Workbench {
    explicit Workbench(Desk& shared_desk) : desk(shared_desk) {}

    // Each is one undo step on the current set, or a draft while a drag is not `done`.
    bool edit(const std::string& label, const std::function<void(const EditedSet&)>& change, bool done = true);
    void change_chosen(const std::string& label, const std::function<void(Frame&)>& change, bool done = true);
    // Chooses the frames that `change` returns.
    void edit_and_choose(const std::string& label, const std::function<FrameChoice(const EditedSet&)>& change);
    // Makes a sequence first if the set has none.
    void insert(const std::string& label, std::size_t at, const std::vector<Frame>& frames);
    // Tells of jumps and bindings that an edit has left without a target, if there are any.
    void report_lost(int count);

    // Finding the problems takes a pass over the whole set, so it waits until edits pause.
    void review_when_still();

    // Gives the keyboard to the next field, if `field_to_focus` is its label.
    void focus_if_asked(std::string_view label) const;

    // The frame's picture or its placeholder, which has no asset.
    std::pair<std::shared_ptr<const Image>, FrameArt> picture(const Frame& frame) const;
    // Where that lies, from the feet.
    PixelRect extent(const Frame& frame, int facing = 1) const;
    // `zoom` is window pixels to a pixel of art.
    void draw_standing(const Frame& frame, Vec2 feet, int facing, double zoom, ImU32 tint = IM_COL32_WHITE) const;
    // Draws it so that `bounds`, counted from the feet, fits in the area.
    void draw_thumbnail(const Frame& frame, PixelRect bounds, Vec2 min, Vec2 max) const;

    Desk& desk;
    Studio studio;
    StudioTab tab = StudioTab::Sprites;
    std::vector<std::string> dragged_sprites;  // on their way from the sprite panel to the timeline
    std::vector<SequenceProblem> problems;
    std::vector<Binding> lost_bindings;
    std::string bound_actor;     // whose states the binding table shows
    std::string field_to_focus;  // until the inspector is next drawn

private:
    std::optional<Shared<AnimationSet>> reviewed_;
    Shared<std::vector<Binding>> reviewed_bindings_;
    mutable std::map<std::string, std::shared_ptr<const Image>> placeholders_;
    std::uint64_t reviewed_images_ = 0;
    double review_at_ = 0;
    std::uint64_t seen_revision_ = 0;
};

}  // namespace ledge
