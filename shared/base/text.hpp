// Reading and writing the words and numbers of text files, the same in every locale.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

std::string_view trim(std::string_view text);
// Letter case is that of ASCII letters only.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
bool contains_ignoring_case(std::string_view text, std::string_view part);

std::vector<std::string_view> split(std::string_view text, char separator);
// Lines end in LF, CRLF or CR. A line end at the very end starts no further line. Throws past kMaxLines.
std::vector<std::string_view> split_lines(std::string_view text, const std::string& file_name = "");
// The line, from 1, that holds the byte at `offset`.
int line_at(std::string_view text, std::size_t offset);

// The length of the character that starts `text`, or 0 if that is not valid UTF-8.
std::size_t utf8_character_length(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// These take the whole text, blanks around it aside, or nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);  // finite, with a decimal point or a decimal comma
std::optional<bool> parse_flag(std::string_view text);      // true, yes, on or 1, and their opposites

// The shortest text that reads back as the same number.
std::string number_text(double value);
// "1 screen", "2 screens".
std::string counted(std::int64_t count, std::string_view noun);
// `wanted` if it is free, else the first free one of "wanted 2", "wanted 3"...
std::string unique_name(std::string_view wanted, const std::function<bool(const std::string&)>& taken);

}  // namespace ledge
