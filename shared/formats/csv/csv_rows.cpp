#include "shared/formats/csv/csv_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "shared/base/limits.hpp"
#include "shared/base/scanner.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

// Apostrophes are looked through, so that a cell that really starts with "'=" comes back as it was.
bool looks_like_formula(std::string_view cell) {
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of('\'')));
    return cell.find_first_of("=+-@\t\r") == 0 && !parse_number(cell);
}

char likeliest_separator(std::string_view text) {
    std::array<std::size_t, 256> uses{};
    bool quoted = false;
    for (const unsigned char c : trim(text)) {
        if (c == '"') quoted = !quoted;
        if (quoted) continue;
        if (c == '\n' || c == '\r') break;
        ++uses[c];
    }
    return std::max({',', ';', '\t'}, [&](unsigned char a, unsigned char b) { return uses[a] < uses[b]; });
}

void survey_csv(const Path& file) {
    Scanner text(file);
    const char separator = CsvReader(text.ahead(Scanner::kPieceBytes), "").separator();
    std::int64_t separators = 0;  // in this line
    bool filled = false;
    std::int64_t rows = 0;
    std::int64_t widest = 0;
    const auto see = [&](std::string_view part) {
        separators += static_cast<std::int64_t>(count_bytes(part, [&](char c) { return c == separator; }));
        filled = filled || separators > 0 || find_byte(part, is_not_blank) < part.size();
        if (separators < kMaxLines) return;
        throw Error(text.where(), fmt::format("the row has more than the limit of {} cells; split it", kMaxLines));
    };
    survey_lines(text, see, [&] {
        rows += std::exchange(filled, false) ? 1 : 0;
        widest = std::max(widest, std::exchange(separators, 0) + 1);
        if (rows * widest > kMaxCells)
            throw Error(text.where(), fmt::format("the limit is {} cells; split the file", kMaxCells));
    });
}

}  // namespace

std::string read_csv_text(const Path& file) {
    return read_surveyed_text(file, [&] { survey_csv(file); });
}

CsvReader::CsvReader(std::string_view text, std::string file_name) : rest_(text), file_name_(std::move(file_name)) {
    if (text.size() > 4 && equal_ignoring_case(text.substr(0, 4), "sep=")) {
        separator_ = text[4];
        rest_.remove_prefix(5);
    } else {
        separator_ = likeliest_separator(text);
    }
}

bool CsvReader::next(std::vector<std::string>& cells) {
    while (!rest_.empty()) {
        row_line_ = line_;
        if (starts_git_conflict(rest_)) throw git_conflict_error({file_name_, line_});
        cells.assign(1, read_cell());
        while (rest_.starts_with(separator_)) {
            rest_.remove_prefix(1);
            cells.push_back(read_cell());
        }
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
        ++line_;
        if (keep_separators_ && cells.size() > 1) return true;
        if (std::any_of(cells.begin(), cells.end(), [](const std::string& cell) { return !cell.empty(); })) return true;
    }
    return false;
}

std::string CsvReader::read_cell() {
    skip_blanks();
    std::string cell;
    if (rest_.starts_with('"')) {
        cell = read_quoted();
    } else {
        const std::string_view from = rest_;
        while (!at_cell_end()) rest_.remove_prefix(1);
        cell = trim(from.substr(0, from.size() - rest_.size()));
    }
    if (cell.starts_with('\'') && looks_like_formula(cell)) cell.erase(0, 1);
    return cell;
}

std::string CsvReader::read_quoted() {
    std::string cell;
    while (true) {
        const std::size_t closing = rest_.find('"', 1);
        if (closing == std::string_view::npos) throw Error({file_name_, line_}, "a quote is never closed; close it");
        cell += rest_.substr(1, closing - 1);
        rest_.remove_prefix(closing + 1);
        if (!rest_.starts_with('"')) break;
        cell += '"';
    }
    line_ += line_at(cell, cell.size()) - 1;
    skip_blanks();
    if (!at_cell_end()) throw Error({file_name_, line_}, "text follows a closing quote; write a quote in a cell twice");
    return cell;
}

bool CsvReader::at_cell_end() const {
    return rest_.empty() || rest_.front() == separator_ || rest_.front() == '\n' || rest_.front() == '\r';
}

void CsvReader::skip_blanks() {
    while (!at_cell_end() && (rest_.front() == ' ' || rest_.front() == '\t')) rest_.remove_prefix(1);
}

std::string csv_row(std::span<const std::string> cells) {
    std::string row;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) row += ',';
        const bool quoted = cell.find_first_of(",;\t\"\r\n") != std::string::npos || trim(cell) != cell;
        if (quoted) row += '"';
        if (looks_like_formula(cell)) row += '\'';
        for (const char c : cell) row.append(c == '"' ? 2 : 1, c);
        if (quoted) row += '"';
    }
    return row + '\n';
}

}  // namespace ledge
