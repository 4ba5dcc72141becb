#include "shared/formats/text/legend.hpp"

#include <fmt/core.h>

#include "shared/base/scanner.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr std::string_view kLegendKindsHint =
    "empty decoration solid one-way spikes ladder slope-up slope-down breakable crumbling start exit gem enemy crate "
    "spring checkpoint key door";

// The character that a line defines, and the rest of the line after the "=". None if it is not a definition.
std::optional<std::pair<std::string_view, std::string_view>> split_definition(std::string_view line) {
    std::string_view rest = trim(line);
    std::string_view character = take_character(rest);
    if (character == "=" && line.starts_with(' ') && !trim(rest).starts_with('=')) return std::pair(" ", rest);
    if (std::string_view quoted = rest; (character == "'" || character == "\"") && !quoted.empty()) {
        const std::string_view inside = take_character(quoted);
        if (quoted.starts_with(character)) std::tie(character, rest) = std::pair(inside, quoted.substr(1));
    } else if (equal_ignoring_case(trim(line).substr(0, 5), "space")) {
        std::tie(character, rest) = std::pair(" ", trim(line).substr(5));
    }
    rest = trim(rest);
    if (!rest.starts_with('=')) return {};
    return std::pair(character, rest.substr(1));
}

}  // namespace

std::string_view legend_word(LegendKind kind) {
    if (const auto* tile = std::get_if<TileKind>(&kind)) return name_of(*tile);
    if (const auto* role = std::get_if<Role>(&kind)) return name_of(*role);
    return "empty";
}

std::optional<LegendKind> legend_kind_named(std::string_view word) {
    std::string hyphenated(trim(word));
    std::replace_if(hyphenated.begin(), hyphenated.end(), [](char c) { return c == '_' || c == ' '; }, '-');
    if (equal_ignoring_case(hyphenated, "empty")) return LegendKind{};
    if (const auto tile = tile_kind_named(hyphenated)) return *tile;
    if (const auto role = role_named(hyphenated); role && *role != Role::None) return *role;
    return {};
}

const Legend& xna_legend() {
    static const Legend legend = {
        {".", {}},
        {" ", {}},
        {"#", TileKind::Solid},
        {"-", TileKind::OneWay},
        {"~", TileKind::OneWay},
        {":", TileKind::Decoration},
        {"G", Role::Gem},
        {"A", Role::Enemy},
        {"B", Role::Enemy},
        {"C", Role::Enemy},
        {"D", Role::Enemy},
        {"1", Role::Start},
        {"X", Role::Exit},
    };
    return legend;
}

Legend whole_legend(Legend added) {
    added.insert(xna_legend().begin(), xna_legend().end());
    return added;
}

std::string_view take_character(std::string_view& text) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(1, utf8_character_length(text)));
    text.remove_prefix(character.size());
    return character;
}

Legend read_legend(const Path& file) {
    const std::string text = read_short_text(file);
    Legend legend;
    Location where{file};
    for (const std::string_view line : split_lines(text, file.string())) {
        ++where.line;
        if (trim(line).empty()) continue;
        if (starts_git_conflict(line)) throw git_conflict_error(where);
        const auto definition = split_definition(line);
        if (!definition && trim(line).starts_with('#')) continue;
        if (!definition) throw Error(where, "write one character, \"=\" and a kind on each line, like ^ = spikes");
        const std::string_view word = trim(split(definition->second, '#')[0]);
        const std::optional<LegendKind> kind = legend_kind_named(word);
        if (!kind) throw Error(where, fmt::format("\"{}\" is not a kind; use one of: {}", word, kLegendKindsHint));
        const auto [entry, added] = legend.emplace(definition->first, *kind);
        if (!added && entry->second != *kind) {
            throw Error(where, fmt::format("'{}' is already {} in this legend; keep one of the two", entry->first,
                                           legend_word(entry->second)));
        }
    }
    return legend;
}

std::string legend_text(const Legend& legend) {
    std::string text;
    for (const auto& [character, kind] : legend) {
        text += fmt::format("{} = {}\n", character == " " ? "space" : character, legend_word(kind));
    }
    return text;
}

Path legend_beside(const Path& level) {
    return Path(level).replace_extension(".legend");
}

}  // namespace ledge
