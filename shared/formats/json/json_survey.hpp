// Checks JSON against the limits before it is parsed, as its tree can take fifty times the file's size.
#pragma once

#include "shared/base/value_count.hpp"
#include "shared/formats/json/json.hpp"

namespace ledge {

// What a format wants to see of a file.
struct JsonOutline {
    std::span<const std::string_view> keys;
    std::span<const std::string_view> bulk_keys;  // as for parse_json(); they are among the keys
    // Is called at the end of each object that is reached through those keys alone. The path of an item of the array
    // "layers" in "defs" is "/defs/layers". The object has only its members with those keys, all on its own line. The
    // text of an array or an object among them is its length, and that of a string still has its escapes.
    std::function<void(const Json& object, std::string_view path)> see;
    // If set, is called at the end of a string under a bulk key, with the offset at which its text began.
    std::function<void(std::int64_t from)> see_bulk_string;
};

// Throws past the limits on nesting and values. A value counts again if the outline keeps it, and a string if it has
// escapes; the lengths of strings and gaps count too. Any other fault is left to the parser.
void survey_json(Scanner& text, const JsonOutline& outline, ValueCount& values);

// A nested group or property takes two levels of JSON: an object and the array that holds it.
constexpr std::size_t kMaxJsonDepth = 3 * kMaxNesting;
Error json_too_deep(Location where);

}  // namespace ledge
