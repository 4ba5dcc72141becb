#include "runtime/play/input_file.hpp"

#include <cmath>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

constexpr std::pair<std::string_view, Input::Button> kButtonWords[] = {
    {"up", Input::Up}, {"down", Input::Down}, {"jump", Input::Jump}, {"shoot", Input::Shoot}, {"grab", Input::Grab}};

// Takes the next word off the front of the line. "=" is a word of its own, so that blanks around it do not matter.
std::string_view take_input_word(std::string_view& line) {
    line = trim(line);
    const std::string_view word = line.substr(0, line.starts_with('=') ? 1 : line.find_first_of(" \t="));
    line.remove_prefix(word.size());
    return word;
}

std::string quoted_input_word(std::string_view word) {
    return "'" + std::string(word.substr(0, 40)) + "'";
}

int take_tilt(std::string_view& line, const Location& where) {
    const bool has_sign = take_input_word(line) == "=";
    const std::optional<double> tilt = parse_number(take_input_word(line));
    if (!has_sign || !tilt || std::abs(*tilt) > 1) throw Error(where, "write the stick as x=N, with N from -1 to 1");
    if (*tilt == 0) return 0;
    const int size = std::max(1, static_cast<int>(std::lround(std::abs(*tilt) * kFullTilt)));
    return *tilt < 0 ? -size : size;
}

Input parse_buttons(std::string_view line, const Location& where) {
    Input input;
    bool left = false;
    bool right = false;
    std::optional<int> tilt;
    for (std::string_view word = take_input_word(line); !word.empty(); word = take_input_word(line)) {
        const auto is_word = [&](const auto& entry) { return equal_ignoring_case(entry.first, word); };
        if (const auto* button = std::ranges::find_if(kButtonWords, is_word); button != std::end(kButtonWords)) {
            input.buttons |= button->second;
        } else if (equal_ignoring_case(word, "left")) {
            left = true;
        } else if (equal_ignoring_case(word, "right")) {
            right = true;
        } else if (equal_ignoring_case(word, "x")) {
            if (tilt) throw Error(where, "the stick is given twice; keep one x=");
            tilt = take_tilt(line, where);
        } else {
            throw Error(where, quoted_input_word(word) +
                                   " is not a button; use left, right, up, down, jump, shoot, grab or x=N");
        }
    }
    if (tilt && (left || right)) throw Error(where, "x= and left or right both steer; keep one of them");
    input.x = static_cast<std::int16_t>(tilt.value_or((right ? kFullTilt : 0) - (left ? kFullTilt : 0)));
    return input;
}

// A comment that does not have one of these forms is only a comment.
void read_heading(std::string_view comment, InputFile& file) {
    const std::size_t colon = comment.find(':');
    if (colon == std::string_view::npos) return;
    const std::string_view key = trim(comment.substr(0, colon));
    const std::string_view value = trim(comment.substr(colon + 1));
    if (equal_ignoring_case(key, "world")) file.world = value;
    const std::vector<std::string_view> parts = split(value, ',');
    if (!equal_ignoring_case(key, "start") || parts.size() != 2) return;
    const auto x = parse_integer(parts[0]);
    const auto y = parse_integer(parts[1]);
    const auto in_range = [](auto number) {
        return number && *number > -kMaxPixelCoordinate && *number < kMaxPixelCoordinate;
    };
    if (in_range(x) && in_range(y)) file.start = PixelPos{static_cast<int>(*x), static_cast<int>(*y)};
}

std::string buttons_text(Input input) {
    std::string text;
    if (std::abs(input.x) == kFullTilt) {
        text = input.x < 0 ? " left" : " right";
    } else if (input.x != 0) {
        text = " x=" + number_text(static_cast<double>(input.x) / kFullTilt);
    }
    for (const auto& [word, button] : kButtonWords) {
        if (input.holds(button)) text.append(" ").append(word);
    }
    return text;
}

}  // namespace

InputFile parse_input_file(std::string_view text, const std::string& file_name) {
    InputFile file;
    Location where{file_name, 0};
    for (const std::string_view whole : split_lines(text, file_name)) {
        ++where.line;
        if (starts_git_conflict(whole)) throw git_conflict_error(where);
        std::string_view line = trim(whole);
        if (line.starts_with('#') && file.inputs.empty()) read_heading(line.substr(1), file);
        line = line.substr(0, line.find('#'));
        const std::string_view count = take_input_word(line);
        if (count.empty()) continue;
        const std::optional<std::int64_t> ticks = parse_integer(count);
        if (!ticks || *ticks < 0) {
            throw Error(where,
                        quoted_input_word(count) + " is not a count of ticks; write lines such as '30 right jump'");
        }
        if (*ticks > kMaxRunTicks - std::ssize(file.inputs)) {
            throw Error(where, "the run is longer than a day (" + counted(kMaxRunTicks, "tick") + "); shorten it");
        }
        file.inputs.insert(file.inputs.end(), *ticks, parse_buttons(line, where));
    }
    return file;
}

InputFile read_input_file(const Path& path) {
    return parse_input_file(read_short_text(path), path.string());
}

std::string input_file_text(const InputFile& file) {
    std::string text;
    if (!file.world.empty()) {
        std::string name = file.world;
        std::ranges::replace_if(name, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
        text += "# world: " + name + "\n";
    }
    if (file.start) text += "# start: " + std::to_string(file.start->x) + "," + std::to_string(file.start->y) + "\n";
    for (auto from = file.inputs.begin(); from != file.inputs.end();) {
        const auto to = std::find_if(from, file.inputs.end(), [&](Input input) { return input != *from; });
        text += std::to_string(to - from) + buttons_text(*from) + "\n";
        from = to;
    }
    return text;
}

}  // namespace ledge
