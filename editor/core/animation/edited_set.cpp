#include "editor/core/animation/edited_set.hpp"

#include "shared/base/text.hpp"
#include "shared/sim/sequences/jump_names.hpp"

namespace ledge {
namespace {

const std::string& name_aimed_at(const SequencePlayer& player, JumpAim aim) {
    return aim.at_label ? player.cue(aim.place).frame->label : player.sequence(aim.place.sequence).name;
}

bool means_only(const SequencePlayer& player, const std::string& written, std::size_t from, JumpAim aim) {
    const JumpTarget target = player.find_from(written, from);
    return target.place == aim.place && !target.ambiguous && aim_of(player, written, from).at_label == aim.at_label;
}

// Asks a question of the set's player, with no copy of it if `compiled` is of this very version.
bool ask_player(const EditedSet& set, const std::function<bool(const SequencePlayer&)>& ask) {
    const std::vector<Shared<Sequence>>& sequences = set.get().sequences;
    bool current = set.compiled != nullptr && set.compiled->sequence_count() == sequences.size();
    for (std::size_t index = 0; current && index < sequences.size(); ++index) {
        current = &set.compiled->sequence(index) == &*sequences[index];
    }
    return current ? ask(*set.compiled) : ask(set.player());
}

class TargetKeeper {
public:
    TargetKeeper(const EditedSet& set, const SequencePlayer& before, const Relocation& moved)
        : before_(before), after_(set.get(), &before), moved_(moved) {}

    FramePlace moved(FramePlace place) const {
        if (moved_.frame) return moved_.frame(place);
        const FramePlace start = moved_.sequence(place.sequence);
        return start.somewhere() ? FramePlace::at(start.sequence, place.frame) : start;
    }

    // How to write now, in the sequence `from`, what `written` meant in the sequence that was `was_from`.
    std::string respelt(const std::string& written, std::size_t was_from, std::size_t from) {
        const JumpAim was = aim_of(before_, written, was_from);
        if (!was.place.somewhere()) return written;
        const JumpAim aim{was.at_label ? moved(was.place) : moved_.sequence(was.place.sequence), was.at_label};
        if (!aim.place.somewhere() || (aim.at_label && name_aimed_at(after_, aim).empty())) {
            ++lost;
            return dangling(written, was, from);
        }
        const JumpTarget now = after_.find_from(written, from);
        const bool still_holds = now.place == aim.place && name_aimed_at(before_, was) == name_aimed_at(after_, aim) &&
                                 now.ambiguous <= before_.find_from(written, was_from).ambiguous &&
                                 aim_of(after_, written, from).at_label == aim.at_label;
        if (still_holds) return written;
        std::string spelling = spell_jump(after_, aim, from);
        if (after_.find_from(spelling, from).place == aim.place) return spelling;
        ++lost;  // an earlier sequence or label has the very same name
        return dangling(written, was, from);
    }

    int lost = 0;

private:
    // A name that is gone must not quietly come to mean something else that is spelt like it.
    std::string dangling(const std::string& written, JumpAim was, std::size_t from) const {
        for (const std::string& spelling : {written, spell_jump_in_full(before_, was)}) {
            if (!after_.find_from(spelling, from).place.somewhere()) return spelling;
        }
        return written + " (deleted)";
    }

    const SequencePlayer& before_;
    SequencePlayer after_;
    const Relocation& moved_;
};

}  // namespace

JumpAim aim_of(const SequencePlayer& player, const std::string& written, std::size_t from) {
    const FramePlace place = player.find_from(written, from).place;
    if (!player.contains(place) || player.cue(place).frame->label.empty()) return {place, false};
    if (place.frame > 0) return {place, true};
    // A labelled first frame has two names. They are tried in the order of JumpNames::find().
    const std::string& label = player.cue(place).frame->label;
    const std::string& name = player.sequence(place.sequence).name;
    if (written == label || written == name)
        return {place, written == label && (from == place.sequence || label != name)};
    if (equal_ignoring_case(written, label))
        return {place, from == place.sequence || !equal_ignoring_case(written, name)};
    return {place, !equal_ignoring_case(written, name) && !written.ends_with('|')};
}

std::string spell_jump_in_full(const SequencePlayer& player, JumpAim aim) {
    return player.sequence(aim.place.sequence).name + '|' + (aim.at_label ? name_aimed_at(player, aim) : "");
}

std::string spell_jump(const SequencePlayer& player, JumpAim aim, std::size_t from) {
    const std::string& name = name_aimed_at(player, aim);
    return means_only(player, name, from, aim) ? name : spell_jump_in_full(player, aim);
}

bool could_capture_jumps(const EditedSet& set, const Sequence& added) {
    return ask_player(set, [&](const SequencePlayer& player) { return player.could_capture_jumps(added); });
}

bool anything_leads_to(const EditedSet& set, std::size_t sequence) {
    return ask_player(set, [&](const SequencePlayer& player) {
        for (std::size_t index = 0; index < player.sequence_count(); ++index) {
            if (index == sequence) continue;
            for (const std::uint16_t frame : player.jumps_of(index)) {
                const FramePlace jump = FramePlace::at(index, frame);
                if (player.target(jump, true).sequence == sequence || player.target(jump, false).sequence == sequence)
                    return true;
            }
        }
        return std::any_of(set.project.bindings->begin(), set.project.bindings->end(), [&](const Binding& binding) {
            return binding.set == set.get().name && player.find(binding.sequence).sequence == sequence;
        });
    });
}

int keep_targets(const EditedSet& set, const SequencePlayer& before, const Relocation& moved) {
    TargetKeeper keeper(set, before, moved);
    for (std::size_t index = 0; index < before.sequence_count(); ++index) {
        for (const std::uint16_t frame : before.jumps_of(index)) {
            const FramePlace was = FramePlace::at(index, frame);
            const Cue& cue = before.cue(was);
            const FramePlace now = keeper.moved(was);
            if (!now.somewhere()) continue;
            for (const auto field : {&Frame::parameter, &Frame::otherwise}) {
                const std::string& written = cue.frame->*field;
                if (set.get().sequences[now.sequence]->frames[now.frame].*field != written) continue;
                std::string spelling = keeper.respelt(written, index, now.sequence);
                if (spelling == written) continue;
                set.edit().sequences[now.sequence].edit().frames[now.frame].*field = std::move(spelling);
            }
        }
    }
    for (std::size_t index = 0; index < set.project.bindings->size(); ++index) {
        const Binding& binding = (*set.project.bindings)[index];
        if (binding.set != set.get().name) continue;
        std::string spelling = keeper.respelt(binding.sequence, FramePlace::kNowhere, FramePlace::kNowhere);
        if (spelling != binding.sequence) set.project.bindings.edit()[index].sequence = std::move(spelling);
    }
    return keeper.lost;
}

}  // namespace ledge
