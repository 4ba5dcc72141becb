// Lasting changes to a world. A copy takes no time, and shares all that a change does not touch.
#pragma once

#include <array>

#include "shared/model/screen_grid.hpp"
#include "shared/sim/fixed.hpp"

namespace ledge {

struct Change {
    // The key is an entity's id unless it says otherwise.
    enum class Kind : std::uint8_t {
        Taken,    // a gem or a key is collected, or a door is open
        Lock,     // the player has a key; keyed by its lock
        Broken,   // a target
        Gone,     // a tile has broken or crumbled; keyed by pack(x, y)
        Flipped,  // a switch is on, or a gate or an elevator is the opposite of how it starts
        Phase,    // an elevator was at phase `value.x` when it last stopped or started
        Sprung,   // a spring has thrown the player
        Woken,    // an actor has left its place, which was `value`
    };
    static constexpr int kKindCount = 8;

    Kind kind = Kind::Taken;
    std::uint64_t key = 0;
    int since = 0;  // State::clock when it happened
    PixelPos value;
};

class Record {
public:
    const Change* find(Change::Kind kind, std::uint64_t key) const {
        return count(kind) == 0 ? nullptr : look_up(kind, key);
    }
    int count(Change::Kind kind) const { return counts_[static_cast<int>(kind)]; }
    // Replaces any change of the same kind and key.
    void put(const Change& change);
    void erase(Change::Kind kind, std::uint64_t key);
    // In no order that means anything.
    std::vector<Change> all(Change::Kind kind) const;

    // These depend on what it holds, and not on the order in which that came.
    std::uint64_t hash() const { return hash_; }
    std::uint64_t hash_of_keys(Change::Kind kind) const { return key_hashes_[static_cast<int>(kind)]; }

private:
    const Change* look_up(Change::Kind kind, std::uint64_t key) const;
    void tally(const Change& change, int count);

    ScreenGrid<std::vector<Change>> buckets_;  // a hash table: the "screens" are its buckets
    std::array<int, Change::kKindCount> counts_{};
    std::array<std::uint64_t, Change::kKindCount> key_hashes_{};
    std::uint64_t hash_ = 0;
};

}  // namespace ledge
