// Finding and counting bytes at gigabytes a second. The inner loops have a fixed length, so that the compiler tests
// many bytes at once; for that, write a test with `is_any_of` or with | and &, which do not branch.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace ledge {

// A sum, as GCC turns a row of | into a test of bits, which it cannot do for many bytes at once.
template <char... kBytes>
constexpr auto is_any_of =
    [](char c) -> bool { return static_cast<std::uint8_t>((static_cast<int>(c == kBytes) + ...)) != 0; };
constexpr auto is_not_blank = [](char c) { return !is_any_of<' ', '\t', '\r', '\n'>(c); };

constexpr std::size_t kByteBlock = 64;

// The first place from 0 that passes the test, or `count` if none before that does.
template <class Test>
std::size_t find_place(std::size_t count, Test test) {
    constexpr std::size_t kNear = 16;  // most searches end this soon
    std::size_t at = 0;
    for (; at < std::min(kNear, count); ++at) {
        if (test(at)) return at;
    }
    for (; at + kByteBlock <= count; at += kByteBlock) {
        std::uint8_t found = 0;
        for (std::size_t index = 0; index < kByteBlock; ++index) found |= test(at + index);
        if (found != 0) break;
    }
    while (at < count && !test(at)) ++at;
    return at;
}

// How many of the places from 0 up to `count` pass the test.
template <class Test>
std::size_t count_places(std::size_t count, Test test) {
    std::size_t total = 0;
    std::size_t at = 0;
    for (; at + kByteBlock <= count; at += kByteBlock) {
        std::uint8_t found = 0;
        for (std::size_t index = 0; index < kByteBlock; ++index) found += test(at + index);
        total += found;
    }
    for (; at < count; ++at) total += test(at);
    return total;
}

template <class Test>
std::size_t find_byte(std::string_view text, Test test) {
    return find_place(text.size(), [&](std::size_t at) { return test(text[at]); });
}

template <class Test>
std::size_t count_bytes(std::string_view text, Test test) {
    return count_places(text.size(), [&](std::size_t at) { return test(text[at]); });
}

}  // namespace ledge
