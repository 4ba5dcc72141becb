#include "shared/base/file_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/base/platform/system_files.hpp"

namespace ledge {

void check_file_size(const Path& path, std::int64_t most_bytes) {
    if (stamp_of(path).size <= most_bytes) return;
    throw Error({path}, fmt::format("the file is larger than the limit of {} MB; split it", most_bytes >> 20));
}

void check_large_text(const Path& path) {
    constexpr std::int64_t kLarge = 1 << 20;
    constexpr std::size_t kSampledBytes = 4096;
    if (stamp_of(path).size <= kLarge) return;
    const std::string start = read_text_start(path, kSampledBytes);
    if (std::any_of(start.begin(), start.end(), [](unsigned char c) { return c < '\b'; })) {
        throw Error({path, 1}, "this is not text; check that it is the right file");
    }
    constexpr int kMostUtf16Megabytes = 100;  // converting it is several times slower than a survey
    if (stamp_of(path).size > kMostUtf16Megabytes << 20 &&
        !utf16_encoding_of(read_file_start(path, kSampledBytes)).empty()) {
        throw Error({path}, fmt::format("the file is larger than the limit of {} MB for UTF-16; save it as UTF-8",
                                        kMostUtf16Megabytes));
    }
}

// By its mark, or else by the zeros in four plain letters.
std::string utf16_encoding_of(std::string_view start) {
    const auto zeros_at = [&](std::size_t high) {
        constexpr std::size_t kSampled = 8;
        for (std::size_t at = 0; at < kSampled; ++at) {
            if (at >= start.size() || (start[at] == '\0') != (at % 2 == high)) return false;
        }
        return true;
    };
    if (start.starts_with("\xFF\xFE") || zeros_at(1)) return "UTF-16LE";
    return start.starts_with("\xFE\xFF") || zeros_at(0) ? "UTF-16BE" : "";
}

std::size_t whole_utf16_length(std::string_view piece, std::string_view encoding) {
    const char high_byte = piece[piece.size() - (encoding == "UTF-16LE" ? 1 : 2)];
    return piece.size() - ((high_byte & 0xFC) == 0xD8 ? 2 : 0);
}

}  // namespace ledge
