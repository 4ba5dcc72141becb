// Checks JSON against the limits before it is parsed, as its tree can take fifty times the file's size.
#pragma once

#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"
#include "shared/formats/json/json.hpp"

namespace ledge {

// What a format wants to see of a file.
struct JsonOutline {
    std::span<const std::string_view> keys;
    std::span<const std::string_view> bulk_keys;  // as for parse_json(); they are among the keys
    // Is called at the end of each object that is reached through those keys alone. The path of an item of the array
    // "layers" in "defs" is "/defs/layers". The object has only its members with those keys, all on its own line, and
    // the text of an array or an object among them is its length.
    std::function<void(const Json& object, std::string_view path)> see;
    // If set, gives the text to keep for a string under a bulk key. It may read on, but not past the closing quote.
    std::function<std::string()> read_bulk_string;
};

// Throws past the limits on nesting and values. Any other fault is left to the parser.
void survey_json(Scanner& text, const JsonOutline& outline);

// A nested group or property takes two levels of JSON: an object and the array that holds it.
constexpr std::size_t kMaxJsonDepth = 3 * kMaxNesting;
Error json_too_deep(Location where);

}  // namespace ledge
