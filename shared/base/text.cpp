#include "shared/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"

namespace ledge {
namespace {

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool same_letter(char a, char b) {
    return lower_letter(a) == lower_letter(b);
}

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size()) return {};
    return value;
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), lower_letter);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_letter);
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
    return part.empty() || std::search(text.begin(), text.end(), part.begin(), part.end(), same_letter) != text.end();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    const auto count = std::count(text.begin(), text.end(), separator) + 1;
    if (count > kMaxValues)
        throw Error("a list has more than the limit of " + counted(kMaxValues, "value") + "; shorten it");
    std::vector<std::string_view> parts;
    parts.reserve(count);
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> split_lines(std::string_view text, const std::string& file_name) {
    const int count = line_at(text, text.size() - 1);
    if (count > kMaxLines) throw too_many_lines(file_name);
    std::vector<std::string_view> lines;
    lines.reserve(count);
    while (!text.empty()) {
        const auto end = static_cast<std::size_t>(
            std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return lines;
}

int line_at(std::string_view text, std::size_t offset) {
    if (text.empty()) return 1;
    const auto ends_line = [&](std::size_t at) {
        return static_cast<int>(text[at] == '\n') | (static_cast<int>(text[at] == '\r') & (text[at + 1] != '\n'));
    };
    const bool last_too = offset >= text.size() && is_any_of<'\n', '\r'>(text.back());
    return static_cast<int>(count_places(std::min(offset, text.size() - 1), ends_line)) + (last_too ? 2 : 1);
}

std::size_t utf8_character_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    const int first = byte(0);
    if (first < 0x80) return 1;
    if (first < 0xC2 || first > 0xF4) return 0;
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    const int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    const int most = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    if (byte(1) < least || byte(1) > most) return 0;
    const std::size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    for (std::size_t at = 2; at < length; ++at) {
        if ((byte(at) & 0xC0) != 0x80) return 0;
    }
    return length;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string whole;
    for (const std::string& part : parts) whole.append(&part == parts.data() ? "" : separator).append(part);
    return whole;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_whole_text<std::int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
    // Most numbers in a level are whole, and those are several times quicker to read and write.
    if (const auto whole = parse_whole_text<int>(text)) return *whole;
    std::string pointed(text);
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    const auto value = parse_whole_text<double>(pointed);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<bool> parse_flag(std::string_view text) {
    const std::string word = lower_case(trim(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    return {};
}

std::string number_text(double value) {
    const bool whole = std::abs(value) < 1e9 && value == static_cast<int>(value);
    return whole ? std::to_string(static_cast<int>(value)) : fmt::format("{}", value);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string unique_name(std::string_view wanted, const std::function<bool(const std::string&)>& taken) {
    std::string name(wanted);
    for (int number = 2; taken(name); ++number) name = fmt::format("{} {}", wanted, number);
    return name;
}

}  // namespace ledge
