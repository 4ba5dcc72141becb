#include "shared/sim/sequences/sequence_player.hpp"

#include <cmath>
#include <unordered_map>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

Cue cue_for(const Frame& frame) {
    Cue cue{.frame = &frame, .type = frame.type, .stoppable = frame.stoppable};
    cue.offset = {std::clamp(frame.offset.x, -kMaxFrameOffset, kMaxFrameOffset),
                  std::clamp(frame.offset.y, -kMaxFrameOffset, kMaxFrameOffset)};
    // A sprite always takes some time, or a loop of them would never finish a tick.
    cue.length = std::clamp(frame.duration, 1, kMaxFrameDuration) * kSequenceTimePerMillisecond;
    cue.signals = !frame.sound.empty() || !frame.events.empty() || frame.type == FrameType::Emit ||
                  frame.type == FrameType::SetAction;
    if (frame.type == FrameType::SetVelocity) cue.velocity = parse_velocity(frame.parameter).value_or(PixelPos{});
    return cue;
}

}  // namespace

std::optional<PixelPos> parse_velocity(std::string_view parameter) {
    constexpr double kFastest = 1000;  // pixels a tick
    const auto parts = split(parameter, parameter.find(';') == std::string_view::npos ? ',' : ';');
    if (parts.size() != 2) return {};
    const auto x = parse_number(parts[0]);
    const auto y = parse_number(parts[1]);
    if (!x || !y || std::abs(*x) > kFastest || std::abs(*y) > kFastest) return {};
    return PixelPos{static_cast<int>(std::lround(*x * 65536)), static_cast<int>(std::lround(*y * 65536))};
}

SequencePlayer::Track::Track(Shared<Sequence> sequence) : source(std::move(sequence)) {
    const std::size_t count = std::min<std::size_t>(source->frames.size(), kMaxSequenceFrames);
    cues.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Frame& frame = source->frames[index];
        cues.push_back(cue_for(frame));
        if (!frame.label.empty()) labelled.push_back(static_cast<std::uint16_t>(index));
        if (is_jump(frame)) {
            cues.back().jump = static_cast<std::uint16_t>(jumps.size());
            jumps.push_back(static_cast<std::uint16_t>(index));
        }
    }
}

bool SequencePlayer::Track::links_like(const Track& other) const {
    const auto alike = [&](std::uint16_t mine, std::uint16_t theirs) {
        const Frame& a = source->frames[mine];
        const Frame& b = other.source->frames[theirs];
        return a.label == b.label && a.parameter == b.parameter && a.otherwise == b.otherwise;
    };
    return source->name == other.source->name &&
           std::equal(labelled.begin(), labelled.end(), other.labelled.begin(), other.labelled.end(), alike) &&
           std::equal(jumps.begin(), jumps.end(), other.jumps.begin(), other.jumps.end(), alike);
}

SequencePlayer::SequencePlayer(const AnimationSet& set, const SequencePlayer* before) {
    if (before != nullptr && follow_newcomer(set, *before)) return;
    const std::size_t count = std::min<std::size_t>(set.sequences.size(), kMaxSequences);
    bool links_hold = before != nullptr && before->tracks_.size() == count;
    std::unordered_map<const Sequence*, std::shared_ptr<const Track>> shifted;
    if (before != nullptr && !links_hold) {
        for (const auto& track : before->tracks_) shifted[&*track->source] = track;
    }
    tracks_.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Shared<Sequence>& wanted = set.sequences[index];
        if (before != nullptr && index < before->tracks_.size() && before->tracks_[index]->source.same(wanted)) {
            tracks_.push_back(before->tracks_[index]);
            continue;
        }
        const auto found = shifted.find(&*wanted);
        tracks_.push_back(found != shifted.end() ? found->second : std::make_shared<const Track>(wanted));
        links_hold = links_hold && tracks_.back()->links_like(*before->tracks_[index]);
    }
    if (links_hold) {
        links_ = before->links_;
    } else {
        link();
    }
}

SequenceCursor SequencePlayer::carried_over(SequenceCursor cursor, const SequencePlayer& before) const {
    if (!before.contains(cursor.place)) return {};
    std::size_t index = cursor.place.sequence;
    const std::string& name = before.sequence(index).name;
    if (index >= tracks_.size() || sequence(index).name != name) {
        const FramePlace moved = find_sequence(name);
        if (!moved.somewhere() && tracks_.size() != before.tracks_.size()) return {};
        if (moved.somewhere()) index = moved.sequence;  // or else it was renamed
    }
    SequenceCursor nearest;
    const std::vector<Cue>& cues = tracks_[index]->cues;
    for (std::size_t frame = 0; frame < cues.size(); ++frame) {
        if (frame > cursor.place.frame && nearest.place.somewhere()) break;
        if (cues[frame].type != FrameType::Sprite) continue;
        nearest = {FramePlace::at(index, frame), std::min(cursor.time_left, cues[frame].length)};
    }
    // An edit may have given a sequence that had ended somewhere to go.
    if (nearest.place.somewhere() && nearest.ended() && contains(nearest.place.next()) &&
        !tracks_[index]->source.same(before.tracks_[cursor.place.sequence]->source)) {
        nearest.time_left = 1;
    }
    return nearest;
}

}  // namespace ledge
