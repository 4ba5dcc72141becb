#include "shared/formats/text/survey.hpp"

#include <fmt/core.h>

#include <array>
#include <numeric>
#include <set>

#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"

namespace ledge {
namespace {

// It holds a character as its bytes in one number.
class ThingCounter {
public:
    explicit ThingCounter(const Legend& legend) {
        for (const auto& [character, kind] : legend) {
            if (!std::holds_alternative<Role>(kind)) continue;
            const std::uint32_t thing = std::accumulate(character.begin(), character.end(), 0U, with_byte);
            things_.insert(thing);
            may_be_a_thing_[slot_of(thing)] = true;
        }
    }

    int count(std::string_view text) const {
        int things = 0;
        std::uint32_t character = 0;
        for (const char byte : text) {
            character = with_byte(character, byte);
            if (may_be_a_thing_[slot_of(character)] && things_.contains(character)) ++things;
        }
        return things;
    }

private:
    static constexpr int kSlotBits = 14;
    static std::uint32_t with_byte(std::uint32_t before, unsigned char byte) {
        const std::uint32_t continues = (byte & 0xC0) == 0x80 ? 1 : 0;
        return (before << 8 & -continues) | byte;
    }
    static std::uint32_t slot_of(std::uint32_t character) { return character * 0x9E3779B1U >> (32 - kSlotBits); }

    std::set<std::uint32_t> things_;
    std::array<bool, 1 << kSlotBits> may_be_a_thing_{};
};

std::int64_t characters_in(std::string_view text) {
    return static_cast<std::int64_t>(count_bytes(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

}  // namespace

void survey_text_level(const Path& file, const Legend& legend) {
    if (stamp_of(file).size > kMaxCells) {
        throw Error({file}, fmt::format("the level is larger than the limit of {} bytes; split it", kMaxCells));
    }
    Scanner text(file);
    const ThingCounter counter(legend);
    int things = 0;
    std::int64_t column = 0;
    std::int64_t width = 0;
    std::int64_t rows = 0;  // from the first that is not blank, up to this one
    const auto see = [&](std::string_view part) {
        const std::string_view filled = part.substr(0, part.find_last_not_of(" \t\x1A") + 1);
        const std::int64_t length = characters_in(filled);
        if (!filled.empty()) {
            width = std::max(width, column + length);
            if (width * (rows + 1) > kMaxCells) check_text_level_size(width, rows + 1, text.where());
        }
        column += length + static_cast<std::int64_t>(part.size() - filled.size());
        things += counter.count(filled);
        if (things > kMaxEntities) throw Error(text.where(), "there are more things than the limit; split the level");
    };
    survey_lines(text, see, [&] {
        column = 0;
        if (width > 0) ++rows;
    });
}

void check_text_level_size(std::int64_t width, std::int64_t height, const Location& where) {
    if (width * height <= kMaxCells) return;
    throw Error(where, fmt::format("the level is larger than the limit of {} tiles; split it", kMaxCells));
}

}  // namespace ledge
