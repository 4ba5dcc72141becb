#include "editor/core/animation/set_edits.hpp"

#include <algorithm>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// Whether an item but the one at `except` has the name. Letter case does not tell names apart, for jumps or for files.
template <class Item>
bool another_is_named(const std::vector<Shared<Item>>& items, const std::string& name, std::size_t except = SIZE_MAX) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index != except && equal_ignoring_case(items[index]->name, name)) return true;
    }
    return false;
}

std::size_t insert_sequence(const EditedSet& set, Sequence sequence, std::size_t at) {
    if (set.get().sequences.size() >= kMaxSequences) {
        throw Error("a set holds at most " + counted(kMaxSequences, "sequence") + "; start another set");
    }
    sequence.name = unique_name(sequence.name,
                                [&](const std::string& name) { return another_is_named(set.get().sequences, name); });
    const auto before = could_capture_jumps(set, sequence) ? std::optional(set.player()) : std::nullopt;
    std::vector<Shared<Sequence>>& sequences = set.edit().sequences;
    at = std::min(at, sequences.size());
    sequences.emplace(sequences.begin() + static_cast<std::ptrdiff_t>(at), std::move(sequence));
    if (before) keep_targets(set, *before, {[&](std::size_t was) { return FramePlace::at(was < at ? was : was + 1); }});
    return at;
}

}  // namespace

std::size_t add_animation_set(Project& project, const std::string& wanted_name) {
    const auto taken = [&](const std::string& name) { return another_is_named(project.animations, name); };
    project.animations.emplace_back(AnimationSet{.name = unique_name(safe_file_name(wanted_name), taken)});
    return project.animations.size() - 1;
}

void rename_animation_set(Project& project, std::size_t index, const std::string& name) {
    const std::string wanted(trim(name));
    if (wanted.empty() || wanted != safe_file_name(wanted)) {
        throw Error("a set's name is also its file's, and \"" + wanted + "\" cannot name a file; choose another");
    }
    if (another_is_named(project.animations, wanted, index)) {
        throw Error("another set is named \"" + wanted + "\"; choose another name");
    }
    for (Binding& binding : project.bindings.edit()) {
        if (binding.set == project.animations[index]->name) binding.set = wanted;
    }
    project.animations[index].edit().name = wanted;
}

void delete_animation_set(Project& project, std::size_t index) {
    const std::string name = project.animations[index]->name;
    std::erase_if(project.bindings.edit(), [&](const Binding& binding) { return binding.set == name; });
    project.animations.erase(project.animations.begin() + static_cast<std::ptrdiff_t>(index));
}

std::size_t add_sequence(const EditedSet& set, const std::string& wanted_name, std::size_t at) {
    return insert_sequence(set, {.name = wanted_name}, at);
}

std::size_t duplicate_sequence(const EditedSet& set, std::size_t sequence) {
    const SequencePlayer before = set.player();
    Sequence copy = before.sequence(sequence);
    copy.tag.clear();
    const std::size_t index = insert_sequence(set, std::move(copy), sequence + 1);
    const SequencePlayer after(set.get(), &before);
    for (std::size_t frame = 0; frame < after.sequence(index).frames.size(); ++frame) {
        const Frame& original = after.sequence(sequence).frames[frame];
        if (!is_jump(original)) continue;
        for (const auto field : {&Frame::parameter, &Frame::otherwise}) {
            JumpAim aim = aim_of(after, original.*field, sequence);
            const bool inward = aim.place.sequence == sequence;
            aim.place.sequence = static_cast<std::uint16_t>(index);
            set.edit().sequences[index].edit().frames[frame].*field =
                inward ? spell_jump(after, aim, index) : original.*field;
        }
    }
    return index;
}

void rename_sequence(const EditedSet& set, std::size_t sequence, const std::string& name) {
    const std::string wanted(trim(name));
    if (wanted.empty()) throw Error("a sequence needs a name");
    if (wanted.find('|') != std::string::npos)
        throw Error("\"|\" parts a sequence from a label in a jump; leave it out");
    if (another_is_named(set.get().sequences, wanted, sequence)) {
        throw Error("another sequence is named \"" + wanted + "\"; choose another name");
    }
    const SequencePlayer before = set.player();
    set.edit().sequences[sequence].edit().name = wanted;
    keep_targets(set, before, {});
}

void move_sequence(const EditedSet& set, std::size_t from, std::size_t to) {
    const SequencePlayer before = set.player();
    std::vector<Shared<Sequence>>& sequences = set.edit().sequences;
    const Shared<Sequence> moving = sequences[from];
    sequences.erase(sequences.begin() + static_cast<std::ptrdiff_t>(from));
    sequences.insert(sequences.begin() + static_cast<std::ptrdiff_t>(to), moving);
    const auto moved = [&](std::size_t was) {
        if (was == from) return FramePlace::at(to);
        const std::size_t without = was > from ? was - 1 : was;
        return FramePlace::at(without >= to ? without + 1 : without);
    };
    if (keep_targets(set, before, {moved}) > 0) {
        throw Error("of two sequences named \"" + moving->name + "\" the first wins; rename one before you move it");
    }
}

int delete_sequence(const EditedSet& set, std::size_t sequence) {
    const auto before = anything_leads_to(set, sequence) ? std::optional(set.player()) : std::nullopt;
    std::vector<Shared<Sequence>>& sequences = set.edit().sequences;
    sequences.erase(sequences.begin() + static_cast<std::ptrdiff_t>(sequence));
    const auto moved = [&](std::size_t was) {
        return was == sequence ? FramePlace{} : FramePlace::at(was > sequence ? was - 1 : was);
    };
    return before ? keep_targets(set, *before, {moved}) : 0;
}

void set_binding(Project& project, const Binding& binding) {
    std::vector<Binding>& bindings = project.bindings.edit();
    const auto same = [&](const Binding& other) {
        return other.actor == binding.actor && other.state == binding.state;
    };
    if (binding.sequence.empty()) {
        std::erase_if(bindings, same);
    } else if (const auto found = std::find_if(bindings.begin(), bindings.end(), same); found != bindings.end()) {
        *found = binding;
    } else {
        bindings.push_back(binding);
    }
}

}  // namespace ledge
