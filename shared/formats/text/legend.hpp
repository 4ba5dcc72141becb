// What each character of a text level stands for.
#pragma once

#include <map>
#include <variant>

#include "shared/base/files.hpp"
#include "shared/model/entity.hpp"
#include "shared/model/tileset.hpp"

namespace ledge {

// Nothing, a tile or an entity.
using LegendKind = std::variant<std::monostate, TileKind, Role>;
// "empty", "one-way", "gem"...
std::string_view legend_word(LegendKind kind);
std::optional<LegendKind> legend_kind_named(std::string_view word);

// By character, in UTF-8.
using Legend = std::map<std::string, LegendKind, std::less<>>;

// The XNA Platformer's, and a space for an empty tile.
const Legend& xna_legend();
// Only the file's own characters.
Legend read_legend(const Path& file);
std::string legend_text(const Legend& legend);
// `added` over the XNA Platformer's.
Legend whole_legend(Legend added);

// Cuts the first character off the text. A byte that is not UTF-8 is a character of its own.
std::string_view take_character(std::string_view& text);

// A level's legend is read from here when none is named, and an export that needs one puts it here.
Path legend_beside(const Path& level);

// What an imported world keeps in `foreign`, so that an export gives back the same characters.
constexpr std::string_view kTextLegendProperty = "text-legend";        // of the world: character = kind
constexpr std::string_view kTextRowsProperty = "text-rows";            // of the world: y = a short or unusual row
constexpr std::string_view kTextCharacterProperty = "text-character";  // of an entity

}  // namespace ledge
