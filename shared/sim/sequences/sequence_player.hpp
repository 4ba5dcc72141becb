// The one sequence player, which the game, the preview and `anim trace` share.
#pragma once

#include <memory>

#include "shared/model/animation.hpp"
#include "shared/sim/sequences/place.hpp"

namespace ledge {

// Time in a sequence is counted in thirds of a millisecond, in which both a millisecond and a tick are whole.
constexpr int kSequenceTimePerMillisecond = 3;
constexpr int kSequenceTimePerTick = 50;

// Where one actor is in a set. A default one shows nothing.
struct SequenceCursor {
    FramePlace place;            // always a sprite frame, or nowhere
    std::int32_t time_left = 0;  // of that frame; 0 once the sequence has ended and the frame holds

    bool ended() const { return time_left == 0; }
    bool operator==(const SequenceCursor&) const = default;
};

// A frame, ready to play. Whoever enters it applies `movement` through collision, and then the command.
struct Cue {
    const Frame* frame = nullptr;  // for its sound, events, boxes and parameter
    PixelPos offset;
    PixelPos velocity;        // of SetVelocity, in 65536ths of a pixel a tick; x follows the facing
    std::int32_t length = 0;  // of a sprite, in sequence time
    std::uint16_t jump = 0;   // of Goto and GotoIf: which of its sequence's jumps it is
    FrameType type = FrameType::Sprite;
    bool stoppable = true;
    bool signals = false;  // it has a sound or events, or is an Emit

    PixelPos movement(int facing) const { return {offset.x * facing, offset.y}; }
    int facing_after(int facing) const { return type == FrameType::Flip ? -facing : facing; }
};

struct NoConditionHolds {
    bool operator()(std::string_view /*condition*/) const { return false; }
};

class JumpNames;
struct JumpTarget;

// An animation set with its jumps resolved. It is immutable, and keeps the sequences that it points into alive.
//
// Playing calls `enter(const Cue&)` once for each frame entered, commands too, in order, and asks
// `holds(std::string_view condition)` at each conditional jump. It allocates nothing. A sequence ends, with its last
// sprite holding, at End, after its last frame, at a jump to nowhere, and in a loop that has no sprite.
class SequencePlayer {
public:
    SequencePlayer() : SequencePlayer(AnimationSet()) {}
    // Given the player of the set before an edit, this compiles only the sequences that the edit touched.
    explicit SequencePlayer(const AnimationSet& set, const SequencePlayer* before = nullptr);

    // A sequence, or else a frame label, as a jump from outside the set would find it. It may be nowhere.
    FramePlace find(std::string_view name) const;
    // What `name` would mean in a jump of the sequence `from`.
    JumpTarget find_from(std::string_view name, std::size_t from) const;
    // Whether a name that a jump here could hold might lead elsewhere once this sequence is added.
    bool could_capture_jumps(const Sequence& added) const;
    // Where the Goto or GotoIf at `place` leads; nowhere if it dangles. An empty `otherwise` leads to the next frame.
    FramePlace target(FramePlace place, bool condition_holds = true) const {
        const Cue& from = cue(place);
        if (!condition_holds && from.frame->otherwise.empty()) return place.next();
        const Jump& jump = links_->jumps[links_->first_jump[place.sequence] + from.jump];
        return frame_at(condition_holds ? jump.taken : jump.otherwise);
    }

    // The frame that is entered after the one at `place`. The player may not contain it.
    FramePlace after(FramePlace place, bool condition_holds) const {
        const FrameType type = cue(place).type;
        if (type == FrameType::Goto || type == FrameType::GotoIf)
            return target(place, condition_holds || type == FrameType::Goto);
        return type == FrameType::End ? FramePlace{} : place.next();
    }

    // The frames of a sequence that are a Goto or a GotoIf.
    const std::vector<std::uint16_t>& jumps_of(std::size_t sequence) const { return tracks_[sequence]->jumps; }

    std::size_t sequence_count() const { return tracks_.size(); }
    const Sequence& sequence(std::size_t index) const { return *tracks_[index]->source; }
    bool contains(FramePlace place) const {
        return place.sequence < tracks_.size() && place.frame < tracks_[place.sequence]->cues.size();
    }
    // For a place that it contains.
    const Cue& cue(FramePlace place) const { return tracks_[place.sequence]->cues[place.frame]; }

    // The sprite frame that shows, if any.
    const Frame* shown(SequenceCursor cursor) const {
        return contains(cursor.place) ? cue(cursor.place).frame : nullptr;
    }
    // Whether input may end what is playing.
    bool stoppable(SequenceCursor cursor) const {
        return cursor.ended() || !contains(cursor.place) || cue(cursor.place).stoppable;
    }

    // Enters the frames from `from` to the first sprite, which then has its whole duration to run.
    template <class Enter, class Holds = NoConditionHolds>
    SequenceCursor start(FramePlace from, Enter&& enter, Holds&& holds = {}) const {
        const FramePlace sprite = run_to_sprite(from, enter, holds);
        return sprite.somewhere() ? SequenceCursor{sprite, cue(sprite).length} : SequenceCursor{};
    }

    // One tick. What is left of it when a frame ends counts towards the next.
    template <class Enter, class Holds = NoConditionHolds>
    void advance(SequenceCursor& cursor, Enter&& enter, Holds&& holds = {}) const {
        int time = kSequenceTimePerTick;
        while (cursor.time_left <= time) {
            time -= cursor.time_left;
            if (!next_sprite(cursor, enter, holds)) return;
        }
        cursor.time_left -= time;
    }

    // Goes on to the next sprite, whatever time is left. False if the sequence has ended instead.
    template <class Enter, class Holds = NoConditionHolds>
    bool next_sprite(SequenceCursor& cursor, Enter&& enter, Holds&& holds = {}) const {
        if (cursor.ended()) return false;
        const SequenceCursor next = start(cursor.place.next(), enter, holds);
        cursor = next.ended() ? SequenceCursor{cursor.place, 0} : next;
        return !next.ended();
    }

    // The same moment, for a cursor of the set before an edit. It shows nothing if its sequence has no sprite left.
    SequenceCursor carried_over(SequenceCursor cursor, const SequencePlayer& before) const;

private:
    struct Track {
        explicit Track(Shared<Sequence> sequence);
        // Whether both have the same name, labels and jumps, in the same order.
        bool links_like(const Track& other) const;

        Shared<Sequence> source;
        std::vector<Cue> cues;
        std::vector<std::uint16_t> labelled;
        std::vector<std::uint16_t> jumps;
    };
    // Links count a sequence's labels, from 1, in place of its frames, so they outlast edits that only shift frames.
    struct Jump {
        FramePlace taken;
        FramePlace otherwise;
    };
    struct Links {
        std::shared_ptr<const JumpNames> names;
        std::vector<std::uint32_t> first_jump;  // of each sequence
        std::vector<Jump> jumps;
        // Sequences added since `names` was made, which does not count them, in order. They have no labels or jumps,
        // and nothing else is named like them in any letter case.
        std::vector<std::uint16_t> newcomers;
        std::shared_ptr<const JumpNames> newcomer_names;
    };

    void link();
    // Takes over the tracks and links of `before`, if all that differs is one newcomer more or fewer.
    bool follow_newcomer(const AnimationSet& set, const SequencePlayer& before);
    void shift_links(Links links, std::size_t at, bool added);
    FramePlace find_sequence(std::string_view name) const;
    JumpTarget find_link(std::string_view name, std::size_t from) const;
    FramePlace frame_at(FramePlace link) const {
        return link.frame == 0 ? link : FramePlace{link.sequence, tracks_[link.sequence]->labelled[link.frame - 1]};
    }

    template <class Enter, class Holds>
    FramePlace run_to_sprite(FramePlace place, Enter& enter, Holds& holds) const {
        FramePlace landmark;  // a loop comes back to it; it moves up after 1, 2, 4... frames (Brent's method)
        for (std::uint32_t count = 1; contains(place) && place != landmark; ++count) {
            const Cue& entered = cue(place);
            enter(entered);
            if (entered.type == FrameType::Sprite) return place;
            if ((count & (count - 1)) == 0) landmark = place;
            place =
                after(place, entered.type == FrameType::GotoIf && holds(std::string_view(entered.frame->condition)));
        }
        return {};
    }

    std::vector<std::shared_ptr<const Track>> tracks_;
    std::shared_ptr<const Links> links_;
};

// The "x,y" of a SetVelocity as Cue holds it; none if it is not two numbers.
std::optional<PixelPos> parse_velocity(std::string_view parameter);

}  // namespace ledge
