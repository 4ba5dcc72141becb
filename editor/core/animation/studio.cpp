#include "editor/core/animation/studio.hpp"

#include <algorithm>

namespace ledge {
namespace {

// Where the item of this name is now; `index` if it is still there or nowhere.
template <class Item>
std::size_t index_after_change(const std::vector<Shared<Item>>& items, const std::string& name, std::size_t index) {
    if (index < items.size() && items[index]->name == name) return index;
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item->name == name; });
    return found == items.end() ? index : found - items.begin();
}

std::size_t index_within(std::size_t index, std::size_t count) {
    return std::min(index, std::max<std::size_t>(count, 1) - 1);
}

}  // namespace

const Sequence* Studio::sequence() const {
    return choice_.sequence < player_.sequence_count() ? &player_.sequence(choice_.sequence) : nullptr;
}

const Frame* Studio::frame() const {
    return player_.contains(place()) ? player_.cue(place()).frame : nullptr;
}

bool Studio::is_chosen(std::size_t frame) const {
    return std::binary_search(choice_.frames.begin(), choice_.frames.end(), frame);
}

bool Studio::fits(const Project& project) const {
    if (!set_ || choice_.set >= project.animations.size()) return false;
    const auto& sequences = project.animations[choice_.set]->sequences;
    if (sequences.size() != player_.sequence_count()) return false;
    return sequences.empty() || sequences[choice_.sequence]->frames.size() == sequence()->frames.size();
}

void Studio::follow(const Project& project) {
    const Choice before = {choice_.set, choice_.sequence};
    const bool seeks = asked_ && asked_->moves_playhead;
    if (asked_) {
        choice_ = *std::exchange(asked_, std::nullopt);
    } else if (set_ && project.animations.size() > sets_.size()) {
        // A set has just been imported, or brought back by an undo.
        const auto same_name = [](const auto& a, const auto& b) { return a->name == b->name; };
        choice_ = {.set = static_cast<std::size_t>(std::ranges::mismatch(sets_, project.animations, same_name).in1 -
                                                   sets_.begin())};
    } else {
        find_choice_again(project);
    }
    sets_ = project.animations;
    choice_.set = index_within(choice_.set, project.animations.size());
    const bool edited =
        project.animations.empty() ? set_.has_value() : !set_ || !set_->same(project.animations[choice_.set]);
    if (edited) {
        set_ = project.animations.empty() ? std::nullopt : std::optional(project.animations[choice_.set]);
        player_ = set_ ? SequencePlayer(**set_, &player_) : SequencePlayer();
    }
    make_choice_valid();

    const bool another = before.set != choice_.set || before.sequence != choice_.sequence;
    const bool stale = edited || another || recorded_setup_ != setup;
    if (stale || (take_start_ != 0 && seeks)) record_from(0);
    if (another) playhead.rewind();
    // A frame that the start does not lead to is shown as a jump to it would show it.
    if ((stale || seeks) && !playhead.playing && frame() != nullptr && !playhead.show(place())) {
        record_from(choice_.current);
        playhead.rewind();
    }
}

// After an undo or an edit from elsewhere, things may have moved in their lists.
void Studio::find_choice_again(const Project& project) {
    if (!set_ || (choice_.set < project.animations.size() && set_->same(project.animations[choice_.set]))) return;
    choice_.set = index_after_change(project.animations, (*set_)->name, choice_.set);
    if (choice_.set >= project.animations.size() || sequence() == nullptr) return;
    const auto& was = (*set_)->sequences;
    const auto& now = project.animations[choice_.set]->sequences;
    // A new sequence goes after the one that was current, so an undo that takes it away goes back to that one.
    const bool one_before = now.size() < was.size() && choice_.sequence > 0;
    choice_.sequence = index_after_change(now, sequence()->name, choice_.sequence - (one_before ? 1 : 0));
    // If the change lies in one other sequence, going there shows it.
    if (was.size() != now.size() || (*set_)->name != project.animations[choice_.set]->name) return;
    FrameChoice changed;
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (!was[index].same(now[index])) changed.push_back(index);
    }
    if (changed.size() == 1 && changed.front() != choice_.sequence) choice_ = {choice_.set, changed.front()};
}

void Studio::make_choice_valid() {
    choice_.sequence = index_within(choice_.sequence, player_.sequence_count());
    const std::size_t count = sequence() ? sequence()->frames.size() : 0;
    choice_.current = index_within(choice_.current, count);
    choice_.anchor = index_within(choice_.anchor, count);
    while (!choice_.frames.empty() && choice_.frames.back() >= count) choice_.frames.pop_back();
    if (count > 0 && !is_chosen(choice_.current)) choice_.frames = {choice_.current};
}

void Studio::record_from(std::size_t frame) {
    take_start_ = frame;
    recorded_setup_ = setup;
    playhead.set_take(record_take(player_, FramePlace::at(choice_.sequence, frame), setup, mover_));
}

void Studio::set_mover(Mover mover) {
    mover_ = std::move(mover);
    recorded_setup_.reset();
}

Studio::Choice& Studio::asked() {
    if (!asked_) asked_ = choice_;
    asked_->moves_playhead = true;
    return *asked_;
}

void Studio::choose_set(std::size_t set) {
    asked() = {.set = set};
}

void Studio::choose(FramePlace place) {
    asked().sequence = place.sequence;
    choose_frames({place.frame}, place.frame);
}

void Studio::choose_frames(FrameChoice frames, std::size_t current) {
    asked().frames = std::move(frames);
    asked().current = asked().anchor = current;
}

void Studio::extend_choice(std::size_t frame) {
    const auto [first, last] = std::minmax(choice_.anchor, frame);
    asked().frames = frame_range(first, last - first + 1);
    asked().current = frame;
}

void Studio::toggle_choice(std::size_t frame) {
    FrameChoice frames = choice_.frames;
    if (std::erase(frames, frame) == 0) {
        frames.insert(std::lower_bound(frames.begin(), frames.end(), frame), frame);
        choose_frames(std::move(frames), frame);
    } else if (!frames.empty()) {
        choose_frames(frames, frame == choice_.current ? frames.back() : choice_.current);
    }
}

void Studio::step(int frames) {
    if (frame() == nullptr) return;
    pause();
    const int from = static_cast<int>(asked().current);
    choose(FramePlace::at(choice_.sequence, floor_mod(from + frames, static_cast<int>(sequence()->frames.size()))));
}

void Studio::play() {
    playhead.playing = true;
}

void Studio::pause() {
    if (std::exchange(playhead.playing, false)) choose_shown_frame();
}

void Studio::scrub(double time) {
    playhead.playing = false;
    playhead.scrub(time);
    choose_shown_frame();
}

void Studio::choose_shown_frame() {
    const TakePose* pose = playhead.pose();
    if (pose == nullptr || pose->place.sequence != choice_.sequence) return;
    choose(pose->place);
    asked_->moves_playhead = false;
}

}  // namespace ledge
