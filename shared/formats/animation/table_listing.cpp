#include "shared/formats/animation/table_listing.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "shared/base/enum_names.hpp"
#include "shared/base/files.hpp"
#include "shared/base/limits.hpp"
#include "shared/formats/animation/set_builder.hpp"

namespace ledge {
namespace {

constexpr std::array<std::string_view, 15> kTableDirectives = {"db",  "dfb", "dw", "da",  "=",     "equ", "do", "else",
                                                               "fin", "org", "tr", "lst", "lstdo", "ds",  "usr"};
enum class TableDirective : std::uint8_t { Db, Dfb, Dw, Da, Equals, Equ, Do, Else, Fin };  // the rest are ignored

struct ListingLine {
    int number = 0;
    std::string_view label;
    std::string_view directive;
    std::string_view operands;
};

std::string_view take_listing_word(std::string_view& rest) {
    rest = trim(rest);
    const std::size_t length = rest.starts_with('=') ? 1 : std::min(rest.find_first_of(" \t="), rest.size());
    const std::string_view word = rest.substr(0, length);
    rest = trim(rest.substr(length));
    return word;
}

// A label starts in column one, but a listing that was pasted may have lost or gained its indentation.
ListingLine split_listing_line(std::string_view text, int number) {
    const auto is_directive = [](std::string_view word) {
        return enum_named<TableDirective>(kTableDirectives, word).has_value();
    };
    const bool indented = text.starts_with(' ') || text.starts_with('\t');
    ListingLine line{number};
    line.operands = text.substr(0, text.find_first_of(";*"));
    line.directive = take_listing_word(line.operands);
    std::string_view after_second = line.operands;
    const std::string_view second = take_listing_word(after_second);
    const bool labelled = is_directive(line.directive) ? second == "=" || (!indented && is_directive(second))
                                                       : !indented || second.empty() || is_directive(second);
    if (labelled) line = {number, line.directive, second, after_second};
    if (line.label.size() > 1 && line.label.ends_with(':')) line.label.remove_suffix(1);
    return line;
}

class ListingReader {
public:
    explicit ListingReader(const std::string& file_name) : file_name_(file_name) {}

    TableListing read(std::string_view text) {
        // Equates come first, as a line may use one from further down.
        std::vector<ListingLine> data;
        for (const std::string_view written : split_lines(text, file_name_)) {
            if (starts_git_conflict(written)) throw git_conflict_error({file_name_, line_ + 1});
            const ListingLine line = split_listing_line(written, ++line_);
            if (line.label.empty() && line.directive.empty()) continue;
            if (!follow_directive(line)) data.push_back(line);
            if (data.size() > kMostItems) fail("the listing is too long; split it");
        }
        if (!blocks_.empty()) {
            line_ = blocks_.back().line;
            fail("this `do` has no `fin`; add one where the block ends");
        }
        number_words();
        for (const ListingLine& line : data) assemble(line);
        return std::move(listing_);
    }

private:
    static constexpr std::size_t kMostItems = std::size_t{4} * kMaxSetFrames;

    static constexpr std::size_t kLongestLabel = 100;

    struct Block {
        bool on;
        int line;
    };

    [[noreturn]] void fail(const std::string& message) const { throw Error({file_name_, line_}, message); }

    bool skipping() const {
        return std::any_of(blocks_.begin(), blocks_.end(), [](Block block) { return !block.on; });
    }

    // False if the line is left to be assembled.
    bool follow_directive(const ListingLine& line) {
        const auto directive = enum_named<TableDirective>(kTableDirectives, line.directive);
        if (directive == TableDirective::Do) {
            if (blocks_.size() == kMaxNesting) fail("`do` blocks nest too deep; flatten them");
            blocks_.push_back({!skipping() && evaluate(line.operands) != 0, line_});
        } else if (directive == TableDirective::Else || directive == TableDirective::Fin) {
            if (blocks_.empty()) fail(fmt::format("this `{}` has no `do` before it; remove it", line.directive));
            blocks_.back().on = !blocks_.back().on;
            if (directive == TableDirective::Fin) blocks_.pop_back();
        } else if (directive == TableDirective::Equals || directive == TableDirective::Equ) {
            if (!skipping()) equates_[lower_case(line.label)] = line.operands;
        } else {
            return skipping();
        }
        return true;
    }

    void number_words() {
        for (const bool defined : {false, true}) {
            for (int word = 0; word < static_cast<int>(kTableWords.size()); ++word) {
                const std::string_view name = kTableWords[word];
                if (equates_.contains(std::string(name)) == defined) words_by_value_[evaluate(name) & 0xff] = word;
            }
        }
    }

    std::int64_t evaluate_term(std::string_view term, int depth) {
        if (term.starts_with('#')) term.remove_prefix(1);
        const bool prefixed = term.starts_with('$') || term.starts_with('%');
        const std::string_view digits = term.substr(prefixed ? 1 : 0);
        const int base = prefixed ? (term[0] == '$' ? 16 : 2) : 10;
        int value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
        if (error == std::errc() && end == digits.data() + digits.size()) return value;

        const std::string name = lower_case(term);
        if (const auto known = values_.find(name); known != values_.end()) return known->second;
        if (const auto equate = equates_.find(name); equate != equates_.end()) {
            if (depth == kMaxNesting) fail(fmt::format("\"{}\" is defined by itself; give it a number", term));
            return values_[name] = evaluate(equate->second, depth + 1);
        }
        if (const auto word = enum_named<TableWord>(kTableWords, term)) return -1 - static_cast<int>(*word);
        fail(fmt::format("\"{}\" is no number, command or equate; check its spelling and the commas",
                         term.substr(0, 40)));
    }

    // Terms with + and - between them.
    std::int64_t evaluate(std::string_view rest, int depth = 0) {
        std::int64_t sum = 0;
        rest = trim(rest);
        do {
            const int sign = rest.starts_with('-') ? -1 : 1;
            if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
            const std::size_t length = std::min(rest.find_first_of("+-"), rest.size());
            sum += sign * evaluate_term(trim(rest.substr(0, length)), depth);
            if (std::abs(sum) > INT32_MAX) fail("this number is too large; a byte is from -128 to 255");
            rest.remove_prefix(length);
        } while (!rest.empty());
        return sum;
    }

    std::string full_name(std::string_view label) const {
        return (label.starts_with(':') ? scope_ : "") + std::string(label);
    }

    void add_byte(std::string_view operand) {
        const std::int64_t value = evaluate(operand);
        if (value < -128 || value > 255) fail(fmt::format("{} does not fit a byte; make it from -128 to 255", value));
        TableItem item{TableItem::Kind::Byte, line_, {}, static_cast<int>(value & 0xff)};
        if (const auto word = enum_named<TableWord>(kTableWords, operand)) {
            item.word = static_cast<int>(*word);
        } else if (item.value > 240 && words_by_value_.contains(item.value)) {
            item.word = words_by_value_[item.value];
        }
        listing_.items.push_back(std::move(item));
    }

    void assemble(const ListingLine& line) {
        line_ = line.number;
        const auto directive = enum_named<TableDirective>(kTableDirectives, line.directive);
        if (!directive && !line.directive.empty()) {
            fail(fmt::format("\"{}\" is no directive of a sequence table; use db or dw, or start a comment with *",
                             line.directive.substr(0, 40)));
        }
        const bool addresses = directive == TableDirective::Dw || directive == TableDirective::Da;
        const bool bytes = directive == TableDirective::Db || directive == TableDirective::Dfb;
        const bool entry = addresses && !has_bytes_;
        if (!line.label.empty() && !entry) {
            if (line.label.size() > kLongestLabel) fail("this label is too long; shorten it");
            if (!line.label.starts_with(':')) scope_ = line.label;
            listing_.items.push_back({TableItem::Kind::Label, line_, full_name(line.label)});
        }
        if (entry) listing_.items.clear();  // a label of the table itself
        if (!addresses && !bytes) return;
        has_bytes_ |= bytes;
        const std::string_view operands = line.operands.substr(0, line.operands.find_last_not_of(", \t") + 1);
        for (const std::string_view operand : split(operands, ',')) {
            if (listing_.items.size() > kMostItems) fail("the listing is too long; split it");
            if (trim(operand).empty()) fail("a value is missing; write one between each two commas");
            if (bytes) {
                add_byte(trim(operand));
            } else if (entry) {
                listing_.entry_points.emplace_back(trim(operand));
            } else {
                listing_.items.push_back({TableItem::Kind::Address, line_, full_name(trim(operand))});
            }
        }
    }

    const std::string& file_name_;
    TableListing listing_;
    std::map<std::string, std::string_view> equates_;
    std::map<std::string, std::int64_t> values_;  // of the equates that have been worked out
    std::map<std::int64_t, int> words_by_value_;
    std::vector<Block> blocks_;
    std::string scope_;
    bool has_bytes_ = false;
    int line_ = 0;
};

}  // namespace

TableListing read_table_listing(std::string_view text, const std::string& file_name) {
    check_animation_text_size(text, file_name);
    std::string plain(text);
    // No-break spaces, as a listing copied from a web page has.
    for (auto at = plain.find("\xC2\xA0"); at != std::string::npos; at = plain.find("\xC2\xA0", at))
        plain.replace(at, 2, "  ");
    return ListingReader(file_name).read(plain);
}

}  // namespace ledge
