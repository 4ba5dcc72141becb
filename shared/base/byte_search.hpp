// Finding and counting bytes at gigabytes a second. The inner loops have a fixed length, so that the compiler tests
// many bytes at once; for that, write a test with `is_any_of` or with | and &, which do not branch.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace ledge {

// A sum, as GCC turns a row of | into a test of bits, which it cannot do for many bytes at once.
template <char... kBytes>
constexpr auto is_any_of =
    [](char c) -> bool { return static_cast<std::uint8_t>((static_cast<int>(c == kBytes) + ...)) != 0; };
constexpr auto is_not_blank = [](char c) { return !is_any_of<' ', '\t', '\r', '\n'>(c); };

// The first place from 0 that passes the test, or `count` if none before that does.
template <class Test>
[[gnu::always_inline]] inline std::size_t find_place(std::size_t count, Test test) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::size_t kBlock = 16;
    std::size_t at = 0;
    for (; at + kBlock <= count; at += kBlock) {
        std::array<std::uint8_t, kBlock> found;
        for (std::size_t index = 0; index < kBlock; ++index) found[index] = test(at + index);
        const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(found);
        if ((low | high) == 0) continue;
        constexpr std::uint64_t kGather = 0x0102040810204080;  // moves the low bit of each byte into the top byte
        return at + std::countr_zero((low * kGather >> 56) | (high * kGather >> 56 << 8));
    }
    while (at < count && !test(at)) ++at;
    return at;
}

// How many of the places from 0 up to `count` pass the test.
template <class Test>
std::size_t count_places(std::size_t count, Test test) {
    std::size_t total = 0;
    std::size_t at = 0;
    const auto count_blocks = [&]<std::size_t kBlock>() {
        for (; at + kBlock <= count; at += kBlock) {
            std::uint8_t found = 0;
            for (std::size_t index = 0; index < kBlock; ++index) found += test(at + index);
            total += found;
        }
    };
    count_blocks.template operator()<128>();
    count_blocks.template operator()<16>();
    count_blocks.template operator()<1>();
    return total;
}

template <class Test>
[[gnu::always_inline]] inline std::size_t find_byte(std::string_view text, Test test) {
    return find_place(text.size(), [&](std::size_t at) { return test(text[at]); });
}

template <class Test>
std::size_t count_bytes(std::string_view text, Test test) {
    return count_places(text.size(), [&](std::size_t at) { return test(text[at]); });
}

}  // namespace ledge
