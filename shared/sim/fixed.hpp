// The game's arithmetic: whole pixels, with speeds and remainders in fixed point.
#pragma once

#include <cstdint>

namespace ledge {

// 65536ths of a pixel.
using Fixed = std::int32_t;
constexpr Fixed kFixedOne = 1 << 16;
constexpr Fixed kFastest = 8000 * kFixedOne;  // a tick; sums of three such speeds still fit

constexpr int sign_of(int value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

// The whole pixels of one tick at this speed. It rounds toward zero, so that left mirrors right.
constexpr int take_pixels(Fixed speed, Fixed& remainder) {
    remainder += speed;
    const int pixels = remainder / kFixedOne;
    remainder -= pixels * kFixedOne;
    return pixels;
}

constexpr Fixed approach(Fixed value, Fixed target, Fixed rate) {
    if (value < target) return value + rate < target ? value + rate : target;
    return value - rate > target ? value - rate : target;
}

// floor_div() by a tile's side, as a multiplication. It is exact for values within 2^30 of zero.
class TileDivider {
public:
    explicit TileDivider(int side) : lift_((1 << 30) / side + 1), bias_(static_cast<std::int64_t>(lift_) * side) {
        while ((std::int64_t{1} << (shift_ - 31)) < side) ++shift_;
        factor_ = ((std::uint64_t{1} << shift_) + side - 1) / side;
    }
    int operator()(int value) const {
        return static_cast<int>(
            static_cast<std::int64_t>(static_cast<std::uint64_t>(value + bias_) * factor_ >> shift_) - lift_);
    }

private:
    int lift_;  // tiles that make every value positive
    std::int64_t bias_;
    int shift_ = 31;
    std::uint64_t factor_ = 0;
};

// Folds one more value into a hash. The same on every machine, since hashes of states are pinned.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    // The hash so far is spread first: if it were small, two small differences could cancel.
    const std::uint64_t mixed = (hash * 0xD6E8FEB86659FD93U + value + 1) * 0x9E3779B97F4A7C15U;
    return mixed ^ mixed >> 32;
}
constexpr std::uint64_t pack(int high, int low) {
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32 | static_cast<std::uint32_t>(low);
}

}  // namespace ledge
