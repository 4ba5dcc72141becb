// Makes XML as people type it fit for a strict parser.
#pragma once

#include <string>
#include <string_view>

namespace ledge {

// Puts straight quotes around attribute values that have none, or curly ones. Every line keeps its number.
std::string quote_attribute_values(std::string_view text);

}  // namespace ledge
