// How a SequencePlayer resolves the names in jumps, and keeps them resolved when a sequence comes or goes.
#include "shared/sim/sequences/jump_names.hpp"
#include "shared/sim/sequences/sequence_player.hpp"

namespace ledge {
namespace {

// Where a place is now, that was found among names made before the newcomers came.
FramePlace past_newcomers(FramePlace place, const std::vector<std::uint16_t>& newcomers) {
    for (const std::uint16_t index : newcomers) {
        if (index <= place.sequence) ++place.sequence;
    }
    return place;
}

}  // namespace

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

bool SequencePlayer::could_capture_jumps(const Sequence& added) const {
    const auto labelled = [](const Frame& frame) { return !frame.label.empty(); };
    const JumpTarget rival = find_link(added.name, FramePlace::kNowhere);
    return rival.place.somewhere() || rival.ambiguous || added.name.find('|') != std::string::npos ||
           std::any_of(added.frames.begin(), added.frames.end(), labelled);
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
        if (before.could_capture_jumps(**wanted) || (*wanted)->name.empty()) return false;
        auto fresh = std::make_shared<const Track>(*wanted);
        if (!fresh->jumps.empty() || newcomers.size() == kMostNewcomers) return false;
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

}  // namespace ledge
