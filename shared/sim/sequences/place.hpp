// Names one frame of an animation set.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace ledge {

// Readers refuse more, so that a frame's place fits in four bytes.
constexpr int kMaxSequences = 65'000;
constexpr int kMaxSequenceFrames = 65'000;
constexpr int kMaxFrameOffset = 32'000;       // pixels, either way
constexpr int kMaxFrameDuration = 3'600'000;  // milliseconds

struct FramePlace {
    static constexpr std::uint16_t kNowhere = 0xffff;

    std::uint16_t sequence = kNowhere;
    std::uint16_t frame = 0;

    static constexpr FramePlace at(std::size_t sequence_index, std::size_t frame_index = 0) {
        return {static_cast<std::uint16_t>(sequence_index), static_cast<std::uint16_t>(frame_index)};
    }
    constexpr bool somewhere() const { return sequence != kNowhere; }
    constexpr FramePlace next() const { return at(sequence, frame + 1U); }
    auto operator<=>(const FramePlace&) const = default;
};

}  // namespace ledge
