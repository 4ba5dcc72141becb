#include "editor/core/animation/xml_draft.hpp"

#include <algorithm>
#include <unordered_map>

namespace ledge {
namespace {

// The item that still has the name of `was[index]`, or else the one in its place if that has a name that is new.
template <class Item, class NameOf>
std::optional<std::size_t> index_after_typing(const std::vector<Item>& was, const std::vector<Item>& now,
                                              std::size_t index, NameOf name_of_item) {
    const auto find = [&](const std::vector<Item>& items, const std::string& name) {
        return std::find_if(items.begin(), items.end(), [&](const Item& item) { return name_of_item(item) == name; });
    };
    if (const auto kept = find(now, name_of_item(was[index])); kept != now.end()) return kept - now.begin();
    if (was.size() != now.size()) return {};
    const std::string& name = name_of_item(now[index]);
    return !name.empty() && find(was, name) == was.end() ? std::optional(index) : std::nullopt;
}

std::optional<JumpAim> aim_after_typing(const AnimationSet& was, const AnimationSet& now, JumpAim aim) {
    if (!aim.place.somewhere()) return {};
    const auto sequence = index_after_typing(was.sequences, now.sequences, aim.place.sequence,
                                             [](const Shared<Sequence>& it) -> const std::string& { return it->name; });
    if (!sequence) return {};
    if (!aim.at_label) return JumpAim{FramePlace::at(*sequence), false};
    const auto frame =
        index_after_typing(was.sequences[aim.place.sequence]->frames, now.sequences[*sequence]->frames, aim.place.frame,
                           [](const Frame& it) -> const std::string& { return it.label; });
    if (!frame) return {};
    return JumpAim{FramePlace::at(*sequence, *frame), true};
}

Shared<AnimationSet> with_jumps_followed(const AnimationSet& was, const SequencePlayer& before,
                                         const Shared<AnimationSet>& typed, const SequencePlayer& after) {
    Shared<AnimationSet> followed = typed;
    if (before.sequence_count() != after.sequence_count()) return followed;
    for (std::size_t index = 0; index < after.sequence_count(); ++index) {
        for (const std::uint16_t frame : after.jumps_of(index)) {
            for (const auto field : {&Frame::parameter, &Frame::otherwise}) {
                const std::string& written = typed->sequences[index]->frames[frame].*field;
                if (written.empty() || aim_of(after, written, index).place.somewhere()) continue;
                if (const auto aim = aim_after_typing(was, *typed, aim_of(before, written, index)))
                    followed.edit().sequences[index].edit().frames[frame].*field = spell_jump(after, *aim, index);
            }
        }
    }
    return followed;
}

}  // namespace

void XmlDraft::follow(const Shared<AnimationSet>& set) {
    if (set_ && *set_ == set) return;
    overtaken_ = error_ && set_;
    set_ = set;
    if (overtaken_) return;
    text = write_animation_xml(*set);
    read();
    set_ = set;
}

std::optional<Shared<AnimationSet>> XmlDraft::read() {
    AnimationSet typed;
    try {
        AnimationLines lines;
        typed = read_animation_xml(text, "", &lines);
        lines_ = std::move(lines);
    } catch (const Error& error) {
        error_ = error;
        return {};
    }
    error_.reset();
    overtaken_ = false;
    const AnimationSet& before = **set_;
    typed.name = before.name;
    std::unordered_map<std::string_view, const Shared<Sequence>*> by_name;
    for (const Shared<Sequence>& sequence : before.sequences) by_name.emplace(sequence->name, &sequence);
    for (Shared<Sequence>& sequence : typed.sequences) {
        const auto found = by_name.find(sequence->name);
        if (found != by_name.end() && *found->second == sequence) sequence = *found->second;
    }
    if (typed.sprites == before.sprites) typed.sprites = before.sprites;
    set_ = std::move(typed);
    return set_;
}

void take_typed_set(const EditedSet& set, const Shared<AnimationSet>& typed) {
    const SequencePlayer before = set.player();
    const SequencePlayer after(*typed, &before);
    for (std::size_t index = 0; index < set.project.bindings->size(); ++index) {
        const Binding& binding = (*set.project.bindings)[index];
        if (binding.set != typed->name || after.find(binding.sequence).somewhere()) continue;
        const auto aim = aim_after_typing(set.get(), *typed, aim_of(before, binding.sequence, FramePlace::kNowhere));
        if (aim) set.project.bindings.edit()[index].sequence = spell_jump(after, *aim, FramePlace::kNowhere);
    }
    set.project.animations[set.index] = with_jumps_followed(set.get(), before, typed, after);
}

}  // namespace ledge
