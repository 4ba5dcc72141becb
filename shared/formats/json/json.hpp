// A JSON document as a tree that keeps the order of keys, the text of numbers and the line of every value.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/error.hpp"

namespace ledge {

struct Json {
    enum class Type : std::uint8_t { Null, Flag, Number, Text, Array, Object, Numbers };

    Type type = Type::Null;
    int line = 0;
    std::string_view file;    // the name given to parse_json(), which must outlive the tree
    std::string key;          // of a member of an object
    std::string text;         // a string, "true", "false" or a number as written; for Numbers, "1, 2, 3"
    std::vector<Json> items;  // of an array or an object

    bool null() const { return type == Type::Null; }
    bool nested() const { return type == Type::Array || type == Type::Object; }
    // A missing member is null.
    const Json& operator[](std::string_view name) const;
    // Throws if the member is missing or null.
    const Json& required(std::string_view name) const;

    // These give `otherwise` for null, and throw for a value of another type.
    int integer(int otherwise = 0) const;
    double number(double otherwise = 0) const;
    bool flag(bool otherwise = false) const;

    Location where() const { return {std::string(file), line}; }
};

// An array of nothing but numbers under one of the `bulk_keys` becomes one value of type Numbers, which costs a
// fiftieth of the memory. Throws Error with the line of a mistake. Only survey_json() limits the values.
Json parse_json(std::string_view text, std::string_view file_name, std::span<const std::string_view> bulk_keys = {});

}  // namespace ledge
