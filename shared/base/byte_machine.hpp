// A machine of up to ten states that takes a byte a cycle. It never branches, so no text can make it slow.
#pragma once

#include <array>
#include <cstdint>

namespace ledge {

// `kNext(state, byte)` gives the next state. A byte's row holds that for every state, in six bits each, and the machine
// keeps its state as the place of those bits: so a step is one shift.
template <class State, auto kNext>
class ByteMachine {
public:
    static constexpr int kStates = 10;
    static constexpr int kStateBits = 6;
    // Tables that are read at every step are indexed by place.
    static constexpr unsigned place_of(State state) { return static_cast<unsigned>(state) * kStateBits; }

    explicit ByteMachine(State start) : bits_(place_of(start)) {}

    void step(char byte) { bits_ = kRows[static_cast<unsigned char>(byte)] >> place(); }
    unsigned place() const { return bits_ & ((1U << kStateBits) - 1); }
    bool in(State state) const { return place() == place_of(state); }

private:
    static constexpr auto kRows = [] {
        std::array<std::uint64_t, 256> rows{};
        for (std::size_t byte = 0; byte < rows.size(); ++byte) {
            for (int number = 0; number < kStates; ++number) {
                const auto state = static_cast<State>(number);
                rows[byte] |= std::uint64_t{place_of(kNext(state, static_cast<char>(byte)))} << place_of(state);
            }
        }
        return rows;
    }();

    std::uint64_t bits_;
};

}  // namespace ledge
