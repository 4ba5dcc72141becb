// Decodes the cells of a Tiled layer: decimal text, base64 with or without compression, or an element for each.
#include <fmt/core.h>

#include <cstring>

#include "shared/base/text.hpp"
#include "shared/formats/tile_numbers.hpp"
#include "shared/formats/tiled/packed_cells.hpp"
#include "shared/formats/tiled/reading.hpp"
#include "shared/formats/unpacker.hpp"

namespace ledge {
namespace {

// Calls next_gid() once for each cell, in reading order. Unlike write_row(), it finds a screen once for all its rows.
template <class NextGid>
void fill_rows(const GidTable& gids, TileRect area, const Grid& grid, Layer& layer, NextGid next_gid) {
    const ScreenRect screens = grid.screens_over(area);
    std::vector<Cell*> targets;  // the cells of each screen of this row of screens, once it has a tile
    std::vector<Cell> part(grid.screen.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        const int screen_y = floor_div(y, grid.screen.height);
        const int row = y - screen_y * grid.screen.height;
        if (y == area.y || row == 0) targets.assign(screens.width, nullptr);
        for (int column = 0; column < screens.width; ++column) {
            const TileRect screen = grid.tiles_of({screens.x + column, screen_y});
            const TileRect inside = screen.clipped(area);
            std::uint32_t any = 0;
            for (Cell& cell : std::span(part).first(inside.width)) any |= (cell = gids.cell(next_gid())).bits;
            if (any == 0) continue;
            if (targets[column] == nullptr) {
                std::vector<Cell>& cells = layer.tiles.edit({screens.x + column, screen_y}).cells;
                cells.resize(grid.cells_per_screen());
                targets[column] = cells.data();
            }
            std::copy_n(part.begin(), inside.width, targets[column] + row * screen.width + (inside.x - screen.x));
        }
    }
}

class DecimalGids {
public:
    // The text ends in a zero byte.
    DecimalGids(const char* text, TileRect area) : at_(text), area_(area) {}

    std::uint32_t next() {
        const char* const start = at_;
        std::uint64_t value = 0;
        for (; *at_ >= '0' && *at_ <= '9'; ++at_) value = value * 10 + (*at_ - '0');
        constexpr int kSafeDigits = 9;
        if (*at_ == ',' && at_ != start && at_ - start <= kSafeDigits) [[likely]] {
            ++at_;
            return static_cast<std::uint32_t>(value);
        }
        at_ = start;
        return next_unusual();
    }
    bool done() const { return trim(at_).empty(); }

private:
    void skip_blanks() {
        while (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t') ++at_;
    }
    // After blanks, at the end of a row, with flips, or written with a sign by a tool that has no unsigned numbers.
    std::uint32_t next_unusual() {
        skip_blanks();
        if (*at_ == '\0') throw Error(wrong_cell_count("fewer", area_.size()));
        const std::string_view word(at_, std::strcspn(at_, ", \t\r\n"));
        const std::optional<std::uint32_t> value = parse_tile_number(word);
        if (!value) {
            throw Error(fmt::format("\"{}\" is not a tile's number; correct it", word.substr(0, 20)));
        }
        at_ += word.size();
        skip_blanks();
        if (*at_ == ',') ++at_;
        return *value;
    }

    const char* at_;
    TileRect area_;
};

// Four bytes each, which may be compressed.
class BinaryGids {
public:
    BinaryGids(std::string bytes, std::string method, TileRect area)
        : bytes_(std::move(bytes)), method_(std::move(method)), area_(area) {
        const std::size_t size = area.size().area() * sizeof(std::uint32_t);
        if (method_.empty()) {
            check({std::ssize(bytes_)});
            ready_ = bytes_;
            return;
        }
        unpacker_.emplace(bytes_, packing());
        left_ = size;
    }

    std::uint32_t next() {
        if (ready_.empty()) [[unlikely]] {
            unpack_more();
        }
        const auto* at = reinterpret_cast<const std::uint8_t*>(ready_.data());
        ready_.remove_prefix(sizeof(std::uint32_t));
        return at[0] | at[1] << 8 | at[2] << 16 | std::uint32_t{at[3]} << 24;
    }
    void finish() {
        if (unpacker_) check_end();
    }

private:
    Packing packing() const {
        if (method_ == "zstd") return Packing::Zstd;
        if (method_ != "zlib" && method_ != "gzip") {
            throw Error(
                fmt::format("Ledge does not know the compression \"{}\"; save as CSV, zlib, gzip or zstd", method_));
        }
        return bytes_.starts_with("\x1F\x8B") ? Packing::Gzip : Packing::Zlib;  // Tiled takes either under both names
    }
    void unpack_more() {
        constexpr std::size_t kPieceBytes = 256 << 10;
        piece_.resize(std::min(left_, kPieceBytes));
        const std::size_t length = unpacker_->read(piece_);
        left_ -= length;
        if (length < piece_.size()) check_end();
        ready_ = piece_;
    }
    void check(UnpackedCells found) const {
        if (const std::string fault = fault_of_cells(found, area_.size()); !fault.empty()) throw Error(fault);
    }
    void check_end() {
        const std::size_t found = area_.size().area() * sizeof(std::uint32_t) - left_ + unpacker_->skip(0);
        check({static_cast<std::int64_t>(found), unpacker_->ended()});
    }

    std::string bytes_;
    std::string method_;
    TileRect area_;
    std::optional<Unpacker> unpacker_;
    std::size_t left_ = 0;  // bytes still to unpack
    std::string piece_;
    std::string_view ready_;
};

void decode_tile_data(pugi::xml_node node, const GidTable& gids, TileRect area, const Grid& grid, Layer& layer) {
    const pugi::xml_node data = std::strcmp(node.name(), "chunk") == 0 ? node.parent() : node;
    const std::string encoding = lower_case(data.attribute("encoding").value());
    if (encoding == "csv") {
        DecimalGids text(node.child_value(), area);
        fill_rows(gids, area, grid, layer, [&] { return text.next(); });
        if (!text.done()) throw Error(wrong_cell_count("more", area.size()));
    } else if (encoding == "base64") {
        BinaryGids bytes(decode_base64(node.child_value()), lower_case(data.attribute("compression").value()), area);
        fill_rows(gids, area, grid, layer, [&] { return bytes.next(); });
        bytes.finish();
    } else if (encoding.empty()) {
        pugi::xml_node tile = node.child("tile");
        fill_rows(gids, area, grid, layer, [&] {
            if (!tile) throw Error(wrong_cell_count("fewer", area.size()));
            const std::uint32_t gid = DecimalGids(tile.attribute("gid").as_string("0"), area).next();
            tile = tile.next_sibling("tile");
            return gid;
        });
        if (tile) throw Error(wrong_cell_count("more", area.size()));
    } else {
        throw Error(fmt::format("Ledge does not know the encoding \"{}\"; save as CSV or Base64", encoding));
    }
}

}  // namespace

void read_tile_data(const XmlFile& file, pugi::xml_node node, const GidTable& gids, TileRect area, const Grid& grid,
                    Layer& layer) {
    try {
        decode_tile_data(node, gids, area, grid, layer);
    } catch (const Error& error) {
        file.fail(node, error.message());
    }
}

}  // namespace ledge
