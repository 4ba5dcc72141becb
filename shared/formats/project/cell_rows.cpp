#include "shared/formats/project/cell_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <vector>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

// A cell's text and the space after it. A level uses few cells many times over, so these are kept for reuse.
struct CellWord {
    std::array<char, 16> letters{'.', ' '};
    std::uint32_t length = 2;
    Cell cell;
};

CellWord word_for(Cell cell) {
    CellWord word{.cell = cell};
    if (cell.empty()) return word;
    char* at = word.letters.data();
    if (cell.tileset() != 1) {
        at = std::to_chars(at, at + 3, cell.tileset()).ptr;
        *at++ = ':';
    }
    at = std::to_chars(at, at + 7, cell.tile()).ptr;
    if (cell.bits & kFlipX) *at++ = 'x';
    if (cell.bits & kFlipY) *at++ = 'y';
    if (cell.bits & kFlipDiagonal) *at++ = 'd';
    *at++ = ' ';
    word.length = static_cast<std::uint32_t>(at - word.letters.data());
    return word;
}

bool is_digit_of_cell(char c) {
    return static_cast<unsigned char>(c - '0') < 10;
}

// More than kMaxTileId if there is no number, or it is too large.
std::uint32_t take_cell_number(const char*& at) {
    if (!is_digit_of_cell(*at)) return kMaxTileId + 1;
    std::uint32_t number = 0;
    for (; is_digit_of_cell(*at) && number <= kMaxTileId; ++at) number = number * 10 + (*at - '0');
    return number;
}

bool take_cell(const char*& at, Cell& cell) {
    std::uint32_t tileset = 1;
    std::uint32_t tile = take_cell_number(at);
    if (*at == ':') {
        tileset = tile;
        tile = take_cell_number(++at);
    }
    std::uint32_t flips = 0;
    for (; *at == 'x' || *at == 'y' || *at == 'd'; ++at)
        flips |= *at == 'x' ? kFlipX : *at == 'y' ? kFlipY : kFlipDiagonal;
    cell = Cell::of(static_cast<TilesetId>(tileset), tile, flips);
    return tile <= kMaxTileId && tileset <= kMaxTilesets && static_cast<unsigned char>(*at) <= ' ';
}

// Stops at the first thing that is not a cell, and returns whether the row was filled.
bool take_cell_row(const char*& text, std::span<Cell> row) {
    const char* at = text;
    std::size_t column = 0;
    for (; column < row.size(); ++column) {
        while (*at == ' ' || *at == '\t') ++at;
        if (*at == '.') {
            ++at;
        } else if (!take_cell(at, row[column])) {
            break;
        }
        if (*at == ' ') ++at;
    }
    while (*at == ' ' || *at == '\t') ++at;
    text = at;
    return column == row.size() && (*at == '\n' || *at == '\r' || *at == '\0');
}

}  // namespace

void append_cell_rows(std::string& to, std::span<const Cell> cells, int width) {
    constexpr int kKnownBits = 10;
    thread_local std::vector<CellWord> known(1 << kKnownBits);
    CellWord* const words = known.data();
    const std::size_t start = to.size();
    to.resize(start + cells.size() * sizeof(CellWord::letters));
    char* at = to.data() + start;
    for (std::size_t row = 0; row < cells.size(); row += width) {
        for (const Cell cell : cells.subspan(row, width)) {
            CellWord& word = words[cell.bits * 0x9E3779B1U >> (32 - kKnownBits)];
            if (word.cell != cell) word = word_for(cell);
            std::memcpy(at, word.letters.data(), word.letters.size());
            at += word.length;
        }
        at[-1] = '\n';
    }
    to.resize(at - to.data());
}

std::optional<CellRowsFault> read_cell_rows(const char* text, std::span<Cell> cells, int width) {
    const char* at = text;
    const auto fault = [&](std::string message) {
        return CellRowsFault{line_at(text, at - text) - 1, std::move(message)};
    };
    const auto skip_blanks = [&] {
        while (*at == '\n' || *at == ' ' || *at == '\r' || *at == '\t') ++at;
    };
    for (std::size_t row = 0; row < cells.size(); row += width) {
        skip_blanks();
        if (*at == '\0') return fault(fmt::format("rows of tiles are missing; there must be {}", cells.size() / width));
        if (!take_cell_row(at, cells.subspan(row, width))) {
            return fault(fmt::format("this is not a row of {} tiles; write each like . or 7 or 2:7x", width));
        }
    }
    skip_blanks();
    if (*at != '\0') return fault(fmt::format("there are too many rows of tiles; keep {}", cells.size() / width));
    return {};
}

}  // namespace ledge
