#include "shared/formats/text/survey.hpp"

#include <fmt/core.h>

#include <array>

#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"

namespace ledge {
namespace {

class ThingCounter {
public:
    explicit ThingCounter(const Legend& legend) : legend_(legend) {
        for (const auto& [character, kind] : legend) {
            if (std::holds_alternative<Role>(kind)) starts_a_thing_[static_cast<unsigned char>(character[0])] = true;
        }
    }

    int count(std::string_view text) const {
        int things = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (!starts_a_thing_[static_cast<unsigned char>(text[at])]) continue;
            std::string_view rest = text.substr(at);
            const auto found = legend_.find(take_character(rest));
            if (found != legend_.end() && std::holds_alternative<Role>(found->second)) ++things;
        }
        return things;
    }

private:
    const Legend& legend_;
    std::array<bool, 256> starts_a_thing_{};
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
