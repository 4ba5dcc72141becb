#include "shared/formats/aseprite/source_merge.hpp"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <set>
#include <utility>

#include "shared/base/text.hpp"
#include "shared/formats/aseprite/source_sheet.hpp"

namespace ledge {
namespace {

constexpr int kNoPicture = -1;

const SourceRecord::Tag* source_tag_named(const SourceRecord& record, const std::string& name) {
    const auto found =
        std::find_if(record.tags.begin(), record.tags.end(), [&](auto& tag) { return tag.name == name; });
    return found == record.tags.end() ? nullptr : &*found;
}

// Which picture of the new source each picture of the old one has become, from the surest evidence to the weakest.
class PictureMatch {
public:
    PictureMatch(const SourceRecord& before, const SourceRecord& now)
        : before_(before), now_(now), becomes_(before.pictures.size(), kNoPicture), taken_(now.pictures.size()) {
        const int old_count = static_cast<int>(becomes_.size());
        const int growth = static_cast<int>(taken_.size()) - old_count;
        for (int old = 0; old < old_count && (join_alike(old, old) || growth == 0);) ++old;
        for (int old = old_count - 1; old >= 0 && join_alike(old, old + growth);) --old;
        join_unique();
        for (int old = 1; old < old_count; ++old) join_alike(old, after_match_of(old - 1));
        for (int old = old_count - 2; old >= 0; --old) join_alike(old, becomes_[old + 1] - 1);
        // What is left was redrawn, or is gone.
        for (const SourceRecord::Tag& tag : before.tags) join_within(tag);
    }

    int operator()(int old) const { return becomes_[old]; }

private:
    int after_match_of(int old) const { return becomes_[old] == kNoPicture ? kNoPicture : becomes_[old] + 1; }

    bool free(int old, int fresh) const {
        return becomes_[old] == kNoPicture && fresh >= 0 && std::cmp_less(fresh, taken_.size()) && !taken_[fresh];
    }

    void join(int old, int fresh) {
        if (!free(old, fresh)) return;
        becomes_[old] = fresh;
        taken_[fresh] = true;
    }

    bool join_alike(int old, int fresh) {
        const bool alike = free(old, fresh) && before_.pictures[old].fingerprint == now_.pictures[fresh].fingerprint;
        if (alike) join(old, fresh);
        return alike;
    }

    void join_unique() {
        std::map<std::uint32_t, std::pair<std::vector<int>, std::vector<int>>> alike;
        for (int old = 0; std::cmp_less(old, becomes_.size()); ++old) {
            if (becomes_[old] == kNoPicture) alike[before_.pictures[old].fingerprint].first.push_back(old);
        }
        for (int fresh = 0; std::cmp_less(fresh, taken_.size()); ++fresh) {
            if (!taken_[fresh]) alike[now_.pictures[fresh].fingerprint].second.push_back(fresh);
        }
        for (const auto& [fingerprint, sides] : alike) {
            if (sides.first.size() != sides.second.size()) continue;
            for (std::size_t at = 0; at < sides.first.size(); ++at) join(sides.first[at], sides.second[at]);
        }
    }

    // A redrawn picture stands just after the one that it stood after, or first in its tag.
    void join_within(const SourceRecord::Tag& tag) {
        const SourceRecord::Tag* same = source_tag_named(now_, tag.name);
        if (tag.pictures.empty()) return;
        const auto [first, last] = std::minmax_element(tag.pictures.begin(), tag.pictures.end());
        int next = *first == 0 ? 0 : after_match_of(*first - 1);
        int limit = INT32_MAX;
        if (same != nullptr && !same->pictures.empty()) {
            next = *std::min_element(same->pictures.begin(), same->pictures.end());
            limit = *std::max_element(same->pictures.begin(), same->pictures.end());
        }
        for (int old = *first; old <= *last; ++old) {
            if (next <= limit) join(old, next);
            if (becomes_[old] != kNoPicture) next = becomes_[old] + 1;
        }
    }

    const SourceRecord& before_;
    const SourceRecord& now_;
    std::vector<int> becomes_;
    std::vector<bool> taken_;
};

class SourceMerger {
public:
    SourceMerger(AnimationSet& set, const AnimationSet& fresh)
        : set_(set),
          fresh_(fresh),
          kept_record_(set.source_record),
          before_(*kept_record_),
          now_(*fresh.source_record),
          becomes_(before_, now_) {}

    Notes merge() {
        std::set<std::string> known_tags;
        for (const SourceRecord::Tag& tag : before_.tags) {
            if (const SourceRecord::Tag* now = successor_of(tag)) known_tags.insert(now->name);
        }
        for (Shared<Sequence>& sequence : set_.sequences) {
            Sequence merged = merged_sequence(*sequence);
            if (merged != *sequence) sequence = std::move(merged);
        }
        for (const Shared<Sequence>& sequence : fresh_.sequences) {
            if (!known_tags.contains(sequence->tag)) add_sequence(*sequence);
        }
        merge_sprites();
        set_.source_record = fresh_.source_record;
        return std::move(notes_);
    }

private:
    // A sprite frame with the commands that lead into it.
    struct Block {
        std::vector<Frame> frames;
        int picture = kNoPicture;  // in the new source
    };

    int old_picture_named(const std::string& name) const {
        const auto index = parse_integer(name);
        const bool known = index && *index >= 0 && std::cmp_less(*index, before_.pictures.size());
        return known ? static_cast<int>(*index) : kNoPicture;
    }

    std::vector<int> followed(const std::vector<int>& pictures) const {
        std::vector<int> now;
        now.reserve(pictures.size());
        for (const int old : pictures) now.push_back(becomes_(old));
        return now;
    }

    // The tag of the same name, or else a new one of the same pictures: it was renamed.
    const SourceRecord::Tag* successor_of(const SourceRecord::Tag& tag) const {
        if (const SourceRecord::Tag* same = source_tag_named(now_, tag.name)) return same;
        const std::vector<int> pictures = followed(tag.pictures);
        for (const SourceRecord::Tag& other : now_.tags) {
            if (other.pictures == pictures && source_tag_named(before_, other.name) == nullptr) return &other;
        }
        return nullptr;
    }

    Frame fresh_frame(int picture) const {
        return {.value = std::to_string(picture), .duration = now_.pictures[picture].duration};
    }

    // What was added to a frame outlives its picture, as a Move.
    void retire(std::vector<Frame>& frames, const std::string& sequence) {
        Frame& frame = frames.back();
        const std::string value = std::exchange(frame.value, "");
        frame.type = FrameType::Move;
        frame.duration = Frame().duration;
        if (frame == Frame{.type = FrameType::Move, .stoppable = frame.stoppable}) {
            frames.pop_back();
            return;
        }
        notes_.push_back({Severity::Warning,
                          {set_.source},
                          fmt::format("picture {} is no longer in \"{}\"; what was added to it is now a Move command",
                                      value, sequence)});
    }

    // `tail` gets the commands after the last sprite, and `old_order` the pictures as they were.
    std::vector<Block> renumbered_blocks(const Sequence& sequence, std::vector<Frame>& tail,
                                         std::vector<int>& old_order) {
        std::vector<Block> blocks;
        for (const Frame& frame : sequence.frames) {
            tail.push_back(frame);
            if (frame.type != FrameType::Sprite) continue;
            const int old = old_picture_named(frame.value);
            old_order.push_back(old);
            const int picture = old == kNoPicture ? kNoPicture : becomes_(old);
            if (picture != kNoPicture) {
                tail.back().value = std::to_string(picture);
                if (frame.duration == before_.pictures[old].duration)
                    tail.back().duration = now_.pictures[picture].duration;
            } else if (old != kNoPicture) {
                retire(tail, sequence.name);
            }
            blocks.push_back({std::exchange(tail, {}), picture});
        }
        return blocks;
    }

    // The designer left the tag's order alone, so the artist's new order stands.
    std::vector<Block> in_source_order(std::vector<Block> blocks, const std::vector<int>& order,
                                       const std::string& name) {
        std::map<int, std::deque<std::size_t>> waiting;
        for (std::size_t at = 0; at < blocks.size(); ++at) waiting[blocks[at].picture].push_back(at);
        std::vector<std::optional<std::size_t>> chosen;
        std::vector<bool> placed(blocks.size());
        for (const int picture : order) {
            auto& queue = waiting[picture];
            chosen.push_back(queue.empty() ? std::nullopt : std::optional(queue.front()));
            if (queue.empty()) continue;
            placed[queue.front()] = true;
            queue.pop_front();
        }
        std::vector<Block> ordered;
        const auto keep_leftovers_from = [&](std::size_t at) {
            for (; at < blocks.size() && !placed[at]; ++at) {
                if (blocks[at].picture != kNoPicture) retire(blocks[at].frames, name);
                ordered.push_back(std::move(blocks[at]));
            }
        };
        keep_leftovers_from(0);
        for (std::size_t step = 0; step < order.size(); ++step) {
            const std::optional<std::size_t> at = chosen[step];
            ordered.push_back(at ? std::move(blocks[*at]) : Block{{fresh_frame(order[step])}, order[step]});
            if (at) keep_leftovers_from(*at + 1);
        }
        return ordered;
    }

    // The designer's order stands, and each picture that is new to the tag follows the one that it follows there.
    void add_new_pictures(std::vector<Block>& blocks, const SourceRecord::Tag& was, const SourceRecord::Tag& is) const {
        const std::vector<int> had = followed(was.pictures);
        std::set<int> known(had.begin(), had.end());
        for (const Block& block : blocks) known.insert(block.picture);
        auto after = blocks.begin();
        for (const int picture : is.pictures) {
            if (known.insert(picture).second) {
                after = blocks.insert(after, {{fresh_frame(picture)}, picture}) + 1;
            } else if (const auto found =
                           std::find_if(blocks.begin(), blocks.end(), [&](auto& it) { return it.picture == picture; });
                       found != blocks.end()) {
                after = found + 1;
            }
        }
    }

    Sequence merged_sequence(const Sequence& sequence) {
        Sequence merged{sequence.name, {}, sequence.handwriting, sequence.tag};
        std::vector<Frame> tail;
        std::vector<int> old_order;
        std::vector<Block> blocks = renumbered_blocks(sequence, tail, old_order);
        const SourceRecord::Tag* was = sequence.tag.empty() ? nullptr : source_tag_named(before_, sequence.tag);
        const SourceRecord::Tag* is = was == nullptr ? nullptr : successor_of(*was);
        if (is != nullptr) {
            merged.tag = is->name;
            if (old_order == was->pictures) {
                blocks = in_source_order(std::move(blocks), is->pictures, sequence.name);
            } else {
                add_new_pictures(blocks, *was, *is);
            }
            if (is->loops && !was->loops && tail.empty()) tail.push_back(closing_jump(sequence.name));
            if (was->loops && !is->loops && !tail.empty() && tail.back() == closing_jump(sequence.name))
                tail.pop_back();
        } else if (was != nullptr) {
            merged.tag.clear();
            notes_.push_back(
                {Severity::Warning,
                 {set_.source},
                 fmt::format(R"(the tag "{}" is gone; its sequence "{}" is kept)", was->name, sequence.name)});
        }
        for (const Block& block : blocks)
            merged.frames.insert(merged.frames.end(), block.frames.begin(), block.frames.end());
        merged.frames.insert(merged.frames.end(), tail.begin(), tail.end());
        return merged;
    }

    void add_sequence(Sequence sequence) {
        sequence.name = unique_name(sequence.name, [&](const std::string& name) {
            return std::any_of(set_.sequences.begin(), set_.sequences.end(),
                               [&](auto& it) { return it->name == name; });
        });
        if (sequence.frames.back().type == FrameType::Goto) sequence.frames.back() = closing_jump(sequence.name);
        set_.sequences.emplace_back(std::move(sequence));
    }

    // The source's pivots win where it gives any.
    void merge_sprites() {
        std::vector<NamedSprite> sprites = *fresh_.sprites;
        for (const NamedSprite& sprite : *set_.sprites) {
            const int old = old_picture_named(sprite.name);
            if (old == kNoPicture) {
                sprites.push_back(sprite);
            } else if (becomes_(old) != kNoPicture) {
                NamedSprite& now = sprites[becomes_(old)];
                now.handwriting = sprite.handwriting;
                if (!now.pivot && sprite.untrimmed.empty() && now.region.size() == sprite.region.size())
                    now.pivot = sprite.pivot;
            }
        }
        set_.sprites = std::move(sprites);
    }

    AnimationSet& set_;
    const AnimationSet& fresh_;
    Shared<SourceRecord> kept_record_;
    const SourceRecord& before_;
    const SourceRecord& now_;
    PictureMatch becomes_;
    Notes notes_;
};

}  // namespace

Notes merge_source(AnimationSet& set, const AnimationSet& fresh) {
    return SourceMerger(set, fresh).merge();
}

}  // namespace ledge
