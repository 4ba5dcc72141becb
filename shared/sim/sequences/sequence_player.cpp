#include "shared/sim/sequences/sequence_player.hpp"

#include <cmath>
#include <unordered_map>

#include "shared/base/text.hpp"
#include "shared/sim/sequences/jump_names.hpp"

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

// Where a place is now, that was found among names made before the newcomers came.
FramePlace past_newcomers(FramePlace place, const std::vector<std::uint16_t>& newcomers) {
    for (const std::uint16_t index : newcomers) {
        if (index <= place.sequence) ++place.sequence;
    }
    return place;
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
        if (frame.type == FrameType::Goto || frame.type == FrameType::GotoIf) {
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

void SequencePlayer::link() {
    auto names = std::make_shared<JumpNames>();
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        const Track& track = *tracks_[index];
        names->add_sequence(track.source->name, index);
        for (std::size_t label = 0; label < track.labelled.size(); ++label) {
            names->add_label(track.source->frames[track.labelled[label]].label, FramePlace::at(index, label + 1));
        }
    }
    Links links{.names = names};
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        links.first_jump.push_back(static_cast<std::uint32_t>(links.jumps.size()));
        for (const std::uint16_t frame : tracks_[index]->jumps) {
            const Frame& jump = sequence(index).frames[frame];
            links.jumps.push_back({names->find(jump.parameter, index).place, names->find(jump.otherwise, index).place});
        }
    }
    links_ = std::make_shared<const Links>(std::move(links));
}

bool SequencePlayer::follow_newcomer(const AnimationSet& set, const SequencePlayer& before) {
    constexpr std::size_t kMostNewcomers = 32;
    const auto& old = before.tracks_;
    const bool added = set.sequences.size() == old.size() + 1;
    if ((!added && set.sequences.size() + 1 != old.size()) || set.sequences.size() > kMaxSequences) return false;
    const auto same = [](const auto& track, const Shared<Sequence>& wanted) { return track->source.same(wanted); };
    const auto [track, wanted] =
        std::mismatch(old.begin(), old.end(), set.sequences.begin(), set.sequences.end(), same);
    if (!std::equal(track + (added ? 0 : 1), old.end(), wanted + (added ? 1 : 0), same)) return false;
    const auto at = track - old.begin();
    const std::vector<std::uint16_t>& newcomers = before.links_->newcomers;
    if (added) {
        const std::string& name = (*wanted)->name;
        const JumpTarget rival = before.find_link(name, FramePlace::kNowhere);
        if (rival.place.somewhere() || rival.ambiguous || name.empty() || name.find('|') != std::string::npos)
            return false;
        auto fresh = std::make_shared<const Track>(*wanted);
        if (!fresh->labelled.empty() || !fresh->jumps.empty() || newcomers.size() == kMostNewcomers) return false;
        tracks_.reserve(old.size() + 1);
        tracks_ = old;
        tracks_.insert(tracks_.begin() + at, std::move(fresh));
    } else {
        if (!std::binary_search(newcomers.begin(), newcomers.end(), at)) return false;
        tracks_ = old;
        tracks_.erase(tracks_.begin() + at);
    }
    shift_links(*before.links_, at, added);
    return true;
}

void SequencePlayer::shift_links(Links links, std::size_t at, bool added) {
    const auto shifted = [&](std::size_t index) { return index < at ? index : added ? index + 1 : index - 1; };
    const auto first = links.first_jump.begin() + static_cast<std::ptrdiff_t>(at);
    if (!added) std::erase(links.newcomers, at);
    for (std::uint16_t& index : links.newcomers) index = static_cast<std::uint16_t>(shifted(index));
    if (added) {
        links.first_jump.insert(first, 0);  // it has no jumps
        links.newcomers.push_back(static_cast<std::uint16_t>(at));
        std::sort(links.newcomers.begin(), links.newcomers.end());
    } else {
        links.first_jump.erase(first);
    }
    auto names = std::make_shared<JumpNames>();
    for (const std::uint16_t index : links.newcomers) names->add_sequence(sequence(index).name, index);
    links.newcomer_names = names;
    const auto made = std::make_shared<Links>(std::move(links));
    links_ = made;
    auto jump = made->jumps.begin();
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        const auto shift = [&](FramePlace& link, const std::string& written) {
            if (link.somewhere() && (added || link.sequence != at)) {
                link = FramePlace::at(shifted(link.sequence), link.frame);
            } else if (!written.empty()) {
                link = find_link(written, index).place;
            }
        };
        for (const std::uint16_t frame : tracks_[index]->jumps) {
            shift(jump->taken, sequence(index).frames[frame].parameter);
            shift(jump->otherwise, sequence(index).frames[frame].otherwise);
            ++jump;
        }
    }
}

JumpTarget SequencePlayer::find_link(std::string_view name, std::size_t from) const {
    const std::vector<std::uint16_t>& newcomers = links_->newcomers;
    if (from != FramePlace::kNowhere) {
        const auto next = std::lower_bound(newcomers.begin(), newcomers.end(), from);
        from = next != newcomers.end() && *next == from ? FramePlace::kNowhere : from - (next - newcomers.begin());
    }
    const JumpTarget link = links_->names->find(name, from);
    if (!link.place.somewhere()) {
        return link.ambiguous || newcomers.empty() ? link : links_->newcomer_names->find(name, FramePlace::kNowhere);
    }
    return {past_newcomers(link.place, newcomers), link.ambiguous};
}

FramePlace SequencePlayer::find(std::string_view name) const {
    return find_from(name, FramePlace::kNowhere).place;
}

JumpTarget SequencePlayer::find_from(std::string_view name, std::size_t from) const {
    const JumpTarget link = find_link(name, from);
    return {frame_at(link.place), link.ambiguous};
}

FramePlace SequencePlayer::find_sequence(std::string_view name) const {
    const FramePlace start = links_->names->find_sequence(name).place;
    if (start.somewhere() || links_->newcomers.empty()) return past_newcomers(start, links_->newcomers);
    return links_->newcomer_names->find_sequence(name).place;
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
