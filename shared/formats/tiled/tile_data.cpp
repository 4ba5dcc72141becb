// Decodes the cells of a Tiled layer: decimal text, base64 with or without compression, or an element for each.
#include <fmt/core.h>
#include <libdeflate.h>
#include <zstd.h>

#include <cstring>

extern "C" {
#include <b64/cdecode.h>
}

#include "shared/base/text.hpp"
#include "shared/formats/tile_numbers.hpp"
#include "shared/formats/tiled/reading.hpp"

namespace ledge {
namespace {

Error wrong_cell_count(const char* comparison, TileRect area) {
    return Error(fmt::format("the layer has {} tiles than its size of {} by {} needs; save it again in Tiled",
                             comparison, area.width, area.height));
}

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
        if (*at_ == '\0') throw wrong_cell_count("fewer", area_);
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

// Throws unless there are exactly `size` bytes.
std::unique_ptr<char[]> unpack_cells(std::string_view packed, std::string_view method, TileRect area) {
    const std::size_t size = area.size().area() * sizeof(std::uint32_t);
    auto bytes = std::make_unique_for_overwrite<char[]>(size);
    std::size_t made = packed.size();
    bool whole = true;
    if (method == "zstd") {
        made = ZSTD_decompress(bytes.get(), size, packed.data(), packed.size());
        whole = ZSTD_isError(made) == 0;
    } else if (method == "zlib" || method == "gzip") {
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> state(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        // Tiled takes either under both names.
        const auto decompress =
            packed.starts_with("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
        whole = decompress(state.get(), packed.data(), packed.size(), bytes.get(), size, &made) == LIBDEFLATE_SUCCESS;
    } else if (method.empty()) {
        std::memcpy(bytes.get(), packed.data(), std::min(size, made));
    } else {
        throw Error(fmt::format("Ledge does not know the compression \"{}\"; save as CSV, zlib, gzip or zstd", method));
    }
    if (!whole) {
        throw Error(
            fmt::format("the layer's {} data is damaged, or is more than {} by {} tiles; save it again in Tiled",
                        method, area.width, area.height));
    }
    if (made != size) throw wrong_cell_count(made < size ? "fewer" : "more", area);
    return bytes;
}

void decode_tile_data(pugi::xml_node node, const GidTable& gids, TileRect area, const Grid& grid, Layer& layer) {
    const pugi::xml_node data = std::strcmp(node.name(), "chunk") == 0 ? node.parent() : node;
    const std::string encoding = lower_case(data.attribute("encoding").value());
    if (encoding == "csv") {
        DecimalGids text(node.child_value(), area);
        fill_rows(gids, area, grid, layer, [&] { return text.next(); });
        if (!text.done()) throw wrong_cell_count("more", area);
    } else if (encoding == "base64") {
        const auto bytes =
            unpack_cells(decode_base64(node.child_value()), lower_case(data.attribute("compression").value()), area);
        const auto* at = reinterpret_cast<const std::uint8_t*>(bytes.get());
        fill_rows(gids, area, grid, layer, [&] {
            const std::uint32_t gid = at[0] | at[1] << 8 | at[2] << 16 | std::uint32_t{at[3]} << 24;
            at += sizeof gid;
            return gid;
        });
    } else if (encoding.empty()) {
        pugi::xml_node tile = node.child("tile");
        fill_rows(gids, area, grid, layer, [&] {
            if (!tile) throw wrong_cell_count("fewer", area);
            const std::uint32_t gid = DecimalGids(tile.attribute("gid").as_string("0"), area).next();
            tile = tile.next_sibling("tile");
            return gid;
        });
        if (tile) throw wrong_cell_count("more", area);
    } else {
        throw Error(fmt::format("Ledge does not know the encoding \"{}\"; save as CSV or Base64", encoding));
    }
}

}  // namespace

std::string decode_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 4, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
    return bytes;
}

void read_tile_data(const XmlFile& file, pugi::xml_node node, const GidTable& gids, TileRect area, const Grid& grid,
                    Layer& layer) {
    try {
        decode_tile_data(node, gids, area, grid, layer);
    } catch (const Error& error) {
        file.fail(node, error.message());
    }
}

}  // namespace ledge
