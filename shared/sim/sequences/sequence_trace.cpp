#include "shared/sim/sequences/sequence_trace.hpp"

#include <fmt/core.h>

#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/sim/sequences/jump_names.hpp"

namespace ledge {

FramePlace start_named(const SequencePlayer& player, std::string_view name, const std::string& file_name) {
    constexpr std::size_t kMostListed = 60;
    const JumpTarget target = player.find_from(name, FramePlace::kNowhere);
    if (target.place.somewhere()) return target.place;
    if (target.ambiguous) {
        throw Error(
            {file_name},
            fmt::format("\"{}\" fits several names that differ only in letter case; write it as one of them is written",
                        name));
    }
    std::vector<std::string> names;
    for (std::size_t index = 0; index < player.sequence_count() && index <= kMostListed; ++index) {
        names.push_back(index == kMostListed ? "and more" : player.sequence(index).name);
    }
    throw Error({file_name},
                fmt::format("no sequence or frame label is named \"{}\"; choose from {}", name, joined(names, ", ")));
}

bool SequenceTrace::next() {
    sounds_.clear();
    const auto enter = [&](const Cue& cue) {
        x_ += cue.movement(facing_).x;
        y_ += cue.offset.y;
        facing_ = cue.facing_after(facing_);
        if (!cue.frame->sound.empty()) sounds_.push_back(cue.frame->sound);
        upcoming_ = player_.after(upcoming_, false);
    };
    if (std::exchange(started_, true)) return player_.next_sprite(cursor_, enter);
    cursor_ = player_.start(upcoming_, enter);
    return !cursor_.ended();
}

}  // namespace ledge
