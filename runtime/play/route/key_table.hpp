// A flat hash table from keys that are already well mixed to small numbers. It only grows.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ledge {

class KeyTable {
public:
    // The key's value, which is 0 for a new key. The reference is good until the next call.
    std::uint32_t& operator[](std::uint64_t key) {
        if (2 * size_ >= slots_.size()) grow();
        const Slot wanted{static_cast<std::uint32_t>(key) | 1U, static_cast<std::uint32_t>(key >> 32), 0};
        Slot& slot = slot_for(wanted);
        if (slot.low == 0) {
            slot = wanted;
            ++size_;
        }
        return slot.value;
    }
    // With room to grow once more.
    std::int64_t bytes() const { return static_cast<std::int64_t>(3 * slots_.size() * sizeof(Slot)); }

private:
    struct Slot {
        std::uint32_t low = 0;  // odd in a slot that is used
        std::uint32_t high = 0;
        std::uint32_t value = 0;
    };

    Slot& slot_for(const Slot& wanted) {
        const std::size_t mask = slots_.size() - 1;
        for (std::size_t index = wanted.high & mask;; index = (index + 1) & mask) {
            Slot& slot = slots_[index];
            if (slot.low == 0 || (slot.low == wanted.low && slot.high == wanted.high)) return slot;
        }
    }
    void grow() {
        const std::vector<Slot> old =
            std::exchange(slots_, std::vector<Slot>(slots_.empty() ? 1024 : 2 * slots_.size()));
        for (const Slot& slot : old) {
            if (slot.low != 0) slot_for(slot) = slot;
        }
    }

    std::vector<Slot> slots_;
    std::size_t size_ = 0;
};

}  // namespace ledge
