#include "editor/core/animation/xml_draft.hpp"

#include <unordered_map>

namespace ledge {

void XmlDraft::follow(const Shared<AnimationSet>& set) {
    if (set_ && *set_ == set) return;
    overtaken_ = error_ && set_ && (*set_)->name == set->name;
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

}  // namespace ledge
