#include "editor/core/animation/frame_edits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/sim/sequences/jump_names.hpp"

namespace ledge {
namespace {

constexpr std::size_t kNewFrame = SIZE_MAX;

std::multiset<std::string> labels_in_lower_case(const std::vector<Frame>& frames) {
    std::multiset<std::string> labels;
    for (const Frame& frame : frames) {
        if (!frame.label.empty()) labels.insert(lower_case(frame.label));
    }
    return labels;
}

// Labels travel with their frames, so no other sequence needs a look unless one comes, goes or is there twice.
bool names_keep_their_meaning(const std::vector<Frame>& before, const std::vector<Frame>& after) {
    const auto labels = labels_in_lower_case(before);
    return labels == labels_in_lower_case(after) && std::adjacent_find(labels.begin(), labels.end()) == labels.end();
}

// Gives a sequence new frames. `origins` has the old index of each, or kNewFrame.
int replace_frames(const EditedSet& set, std::size_t sequence, std::vector<Frame> frames, const FrameChoice& origins) {
    if (frames.size() > kMaxSequenceFrames) {
        throw Error("a sequence holds at most " + counted(kMaxSequenceFrames, "frame") + "; go on in another one");
    }
    std::optional<SequencePlayer> before;
    if (!names_keep_their_meaning(set.get().sequences[sequence]->frames, frames)) before = set.player();
    std::vector<FramePlace> places(set.get().sequences[sequence]->frames.size());
    set.edit().sequences[sequence].edit().frames = std::move(frames);
    if (!before) return 0;
    for (std::size_t index = 0; index < origins.size(); ++index) {
        if (origins[index] != kNewFrame) places[origins[index]] = FramePlace::at(sequence, index);
    }
    const auto moved = [&](FramePlace was) { return was.sequence == sequence ? places[was.frame] : was; };
    return keep_targets(set, *before, {.frame = moved});
}

int rearrange_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& order) {
    std::vector<Frame> frames;
    frames.reserve(order.size());
    for (const std::size_t index : order) frames.push_back(set.get().sequences[sequence]->frames[index]);
    return replace_frames(set, sequence, std::move(frames), order);
}

FrameChoice frames_not_chosen(const Sequence& sequence, const FrameChoice& chosen) {
    const FrameChoice all = frame_range(0, sequence.frames.size());
    FrameChoice others;
    std::set_difference(all.begin(), all.end(), chosen.begin(), chosen.end(), std::back_inserter(others));
    return others;
}

std::string claim_label(const std::string& wanted, std::multiset<std::string>& taken) {
    std::string label = unique_name(wanted, [&](const std::string& name) { return taken.contains(lower_case(name)); });
    taken.insert(lower_case(label));
    return label;
}

}  // namespace

FrameChoice frame_range(std::size_t first, std::size_t count) {
    FrameChoice range(count);
    std::iota(range.begin(), range.end(), first);
    return range;
}

FrameChoice insert_frames(const EditedSet& set, std::size_t sequence, std::size_t at, std::vector<Frame> frames) {
    std::vector<Frame> all = set.get().sequences[sequence]->frames;
    auto labels = labels_in_lower_case(all);
    for (Frame& frame : frames) {
        if (!frame.label.empty()) frame.label = claim_label(frame.label, labels);
    }
    at = std::min(at, all.size());
    FrameChoice origins = frame_range(0, all.size());
    origins.insert(origins.begin() + static_cast<std::ptrdiff_t>(at), frames.size(), kNewFrame);
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(at), frames.begin(), frames.end());
    replace_frames(set, sequence, std::move(all), origins);
    return frame_range(at, frames.size());
}

int delete_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen) {
    return rearrange_frames(set, sequence, frames_not_chosen(*set.get().sequences[sequence], chosen));
}

FrameChoice move_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen, std::size_t before) {
    FrameChoice order = frames_not_chosen(*set.get().sequences[sequence], chosen);
    const auto at = std::lower_bound(order.begin(), order.end(), before) - order.begin();
    order.insert(order.begin() + at, chosen.begin(), chosen.end());
    rearrange_frames(set, sequence, order);
    return frame_range(at, chosen.size());
}

void reverse_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen) {
    FrameChoice sprites = chosen;
    const Shared<Sequence> was = set.get().sequences[sequence];
    std::erase_if(sprites, [&](std::size_t index) { return was->frames[index].type != FrameType::Sprite; });
    if (sprites.size() < 2) return;
    FrameChoice order = frame_range(0, was->frames.size());
    for (std::size_t slot = 0; slot < sprites.size(); ++slot) order[sprites[slot]] = sprites[sprites.size() - 1 - slot];
    rearrange_frames(set, sequence, order);
    std::vector<Frame>& frames = set.edit().sequences[sequence].edit().frames;
    if (frames[sprites.front()].label.empty()) std::swap(frames[sprites.front()].label, frames[sprites.back()].label);
}

void change_frames(const EditedSet& set, std::size_t sequence, const FrameChoice& chosen,
                   const std::function<void(Frame&)>& change) {
    std::vector<Frame>& frames = set.edit().sequences[sequence].edit().frames;
    for (const std::size_t index : chosen) change(frames[index]);
}

int set_frame_label(const EditedSet& set, FramePlace place, const std::string& label) {
    const std::string wanted(trim(label));
    const Sequence& sequence = *set.get().sequences[place.sequence];
    if (wanted.find('|') != std::string::npos)
        throw Error("\"|\" parts a sequence from a label in a jump; leave it out");
    for (std::size_t index = 0; index < sequence.frames.size() && !wanted.empty(); ++index) {
        if (index != place.frame && equal_ignoring_case(sequence.frames[index].label, wanted)) {
            throw Error("frame " + std::to_string(index + 1) + " has the label \"" + wanted + "\"; choose another");
        }
    }
    const SequencePlayer before = set.player();
    set.edit().sequences[place.sequence].edit().frames[place.frame].label = wanted;
    return keep_targets(set, before, {});
}

void aim_jump(const EditedSet& set, FramePlace place, FramePlace target, bool otherwise) {
    const Sequence& sequence = *set.get().sequences[target.sequence];
    const bool at_label = target.frame > 0;
    if (at_label && sequence.frames[target.frame].label.empty()) {
        auto labels = labels_in_lower_case(sequence.frames);
        set_frame_label(set, target, claim_label(target.frame < place.frame ? "loop" : "skip", labels));
    }
    std::string spelling = spell_jump(set.player(), {target, at_label}, place.sequence);
    Frame& jump = set.edit().sequences[place.sequence].edit().frames[place.frame];
    (otherwise ? jump.otherwise : jump.parameter) = std::move(spelling);
}

CopiedFrames copy_frames(const SequencePlayer& player, std::size_t sequence, const FrameChoice& chosen) {
    const auto in_full = [&](const std::string& written) -> std::string {
        const JumpAim aim = aim_of(player, written, sequence);
        if (!aim.place.somewhere()) return "";
        const bool copied_too = aim.at_label && aim.place.sequence == sequence &&
                                std::binary_search(chosen.begin(), chosen.end(), aim.place.frame);
        return copied_too ? '|' + player.cue(aim.place).frame->label : spell_jump_in_full(player, aim);
    };
    CopiedFrames copied;
    for (const std::size_t index : chosen) {
        const Frame& frame = copied.frames.emplace_back(player.sequence(sequence).frames[index]);
        copied.aims.emplace_back();
        if (is_jump(frame)) copied.aims.back() = {in_full(frame.parameter), in_full(frame.otherwise)};
    }
    return copied;
}

FrameChoice paste_frames(const EditedSet& set, std::size_t sequence, std::size_t at, const CopiedFrames& copied) {
    FrameChoice pasted = insert_frames(set, sequence, at, copied.frames);
    if (std::none_of(copied.frames.begin(), copied.frames.end(), is_jump)) return pasted;
    const SequencePlayer player = set.player();
    const auto keep_aim = [&](std::string& written, const std::string& in_full) {
        JumpAim aim = aim_of(player, in_full, sequence);
        for (std::size_t index = 0; index < pasted.size() && in_full.starts_with('|'); ++index) {
            if (in_full.substr(1) == copied.frames[index].label) aim = {FramePlace::at(sequence, pasted[index]), true};
        }
        if (aim.place.somewhere() && player.find_from(written, sequence).place != aim.place) {
            written = spell_jump(player, aim, sequence);
        }
    };
    std::vector<Frame>& frames = set.edit().sequences[sequence].edit().frames;
    for (std::size_t index = 0; index < pasted.size(); ++index) {
        keep_aim(frames[pasted[index]].parameter, copied.aims[index].first);
        keep_aim(frames[pasted[index]].otherwise, copied.aims[index].second);
    }
    return pasted;
}

Frame new_command(FrameType type, const Sequence& in) {
    Frame command{.type = type};
    if (is_jump(command)) command.parameter = in.name;
    if (type == FrameType::GotoIf) command.condition = "forward";
    if (type == FrameType::SetVelocity) command.parameter = "0,0";
    if (type == FrameType::SetAction) command.parameter = "0";
    if (type == FrameType::Emit) command.parameter = "event";
    return command;
}

std::size_t end_of_sprites(const Sequence& sequence) {
    std::size_t end = sequence.frames.size();
    while (end > 0 && sequence.frames[end - 1].type != FrameType::Sprite) --end;
    return end;
}

}  // namespace ledge
