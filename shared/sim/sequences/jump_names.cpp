#include "shared/sim/sequences/jump_names.hpp"

#include "shared/base/text.hpp"

namespace ledge {
namespace {

bool settles_jump(JumpTarget target) {
    return target.place.somewhere() || target.ambiguous;
}

std::string label_key(std::size_t sequence, const std::string& label) {
    return std::to_string(sequence) + '|' + label;
}

}  // namespace

void JumpNames::Table::add(const std::string& name, FramePlace place) {
    for (Entry* entry : {&exact[name], &any_case[lower_case(name)]}) {
        if (!entry->first.somewhere()) *entry = {place, name};
        entry->spellings_differ |= entry->spelling != name;
        entry->in_several_sequences |= entry->first.sequence != place.sequence;
    }
}

JumpTarget JumpNames::Table::find(const std::string& name, bool exactly) const {
    const auto& entries = exactly ? exact : any_case;
    const auto found = entries.find(exactly ? name : lower_case(name));
    if (found == entries.end()) return {};
    const Entry& entry = found->second;
    if (entry.spellings_differ) return {{}, true};
    return {entry.first, entry.in_several_sequences};
}

void JumpNames::add_sequence(const std::string& name, std::size_t sequence) {
    if (!sequences_.exact.contains(name)) sequences_.add(name, FramePlace::at(sequence));
}

void JumpNames::add_label(const std::string& label, FramePlace place) {
    labels_.add(label, place);
    labels_by_sequence_.add(label_key(place.sequence, label), place);
}

JumpTarget JumpNames::find(std::string_view name, std::size_t from) const {
    if (name.empty()) return {};
    for (const bool exactly : {true, false}) {
        if (const JumpTarget target = find_plain(std::string(name), from, exactly); settles_jump(target)) return target;
    }
    const std::size_t bar = name.rfind('|');
    if (bar == std::string_view::npos) return {};
    return find_qualified(name.substr(0, bar), name.substr(bar + 1), from);
}

JumpTarget JumpNames::find_sequence(std::string_view name) const {
    const JumpTarget exact = sequences_.find(std::string(name), true);
    return settles_jump(exact) ? exact : sequences_.find(std::string(name), false);
}

JumpTarget JumpNames::find_within(std::size_t sequence, const std::string& label, bool exactly) const {
    return labels_by_sequence_.find(label_key(sequence, label), exactly);
}

JumpTarget JumpNames::find_plain(const std::string& name, std::size_t from, bool exactly) const {
    if (const JumpTarget own = find_within(from, name, exactly); settles_jump(own)) return own;
    if (const JumpTarget sequence = sequences_.find(name, exactly); settles_jump(sequence)) return sequence;
    return labels_.find(name, exactly);
}

JumpTarget JumpNames::find_qualified(std::string_view sequence, std::string_view label, std::size_t from) const {
    if (!sequence.empty()) {
        const JumpTarget start = find_sequence(sequence);
        if (label.empty() || !start.place.somewhere()) return start;
        from = start.place.sequence;
    }
    const JumpTarget exact = find_within(from, std::string(label), true);
    return settles_jump(exact) ? exact : find_within(from, std::string(label), false);
}

}  // namespace ledge
