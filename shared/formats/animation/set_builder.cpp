#include "shared/formats/animation/set_builder.hpp"

#include <fmt/core.h>

#include "shared/base/scanner.hpp"
#include "shared/sim/sequences/jump_names.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {

void check_animation_text_size(std::string_view text, const std::string& file_name) {
    // Each of these costs a parser a hundred bytes or so.
    constexpr std::ptrdiff_t kMostParts = 1'500'000;
    const auto starts_a_part = [](char c) { return c == '<' || c == ',' || c == '|' || c == '\n' || c == '\r'; };
    if (text.size() <= kMaxShortTextBytes && std::count_if(text.begin(), text.end(), starts_a_part) <= kMostParts)
        return;
    throw Error({file_name},
                fmt::format("an animation file can have {} MB, and {} lines, tags and values, at most; split this one",
                            kMaxShortTextBytes >> 20, kMostParts));
}

Error too_many_frames(Location where) {
    return {std::move(where), fmt::format("a sequence can have {} frames at most, and a file {}; split it",
                                          kMaxSequenceFrames, kMaxSetFrames)};
}

Sequence& SetBuilder::add_sequence(std::string name, int line) {
    if (set_.sequences.size() == kMaxSequences) {
        throw Error({file_name_, line}, fmt::format("a file can hold {} sequences at most; split it", kMaxSequences));
    }
    lines_.sequences.push_back(line);
    lines_.frames.emplace_back();
    return set_.sequences.emplace_back(Sequence{std::move(name)}).edit();
}

void SetBuilder::add_frame(Frame frame, int line) {
    if (++frame_count_ > kMaxSetFrames || lines_.frames.back().size() == kMaxSequenceFrames) {
        throw too_many_frames({file_name_, line});
    }
    lines_.frames.back().push_back(line);
    set_.sequences.back().edit().frames.push_back(std::move(frame));
}

void SetBuilder::shorten_jumps() {
    const SequencePlayer player(set_);
    for (std::size_t index = 0; index < set_.sequences.size(); ++index) {
        const auto shorten = [&](std::string& name) {
            const std::size_t bar = name.rfind('|');
            if (bar == std::string::npos) return;
            const std::string plain = bar + 1 == name.size() ? name.substr(0, bar) : name.substr(bar + 1);
            const JumpTarget target = player.find_from(plain, index);
            if (!target.ambiguous && target.place == player.find_from(name, index).place) name = plain;
        };
        for (Frame& frame : set_.sequences[index].edit().frames) {
            if (!is_jump(frame)) continue;
            shorten(frame.parameter);
            shorten(frame.otherwise);
        }
    }
}

AnimationSet SetBuilder::finish(AnimationLines* lines) {
    if (lines != nullptr) *lines = std::move(lines_);
    return std::move(set_);
}

}  // namespace ledge
