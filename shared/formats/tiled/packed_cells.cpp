#include "shared/formats/tiled/packed_cells.hpp"

#include <fmt/core.h>

extern "C" {
#include <b64/cdecode.h>
}

#include "shared/formats/unpacker.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kPackedCellBytes = 4;

// It passes over what is not of the alphabet.
class Base64Decoder {
public:
    Base64Decoder() { base64_init_decodestate(&state_); }

    std::string decode(std::string_view text) {
        std::string bytes(text.size() / 4 * 3 + 4, '\0');
        bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state_));
        return bytes;
    }

private:
    base64_decodestate state_{};
};

// Up to the end of the element or the string, or to an escape other than JSON's "\/".
std::string_view take_base64_piece(Scanner& text) {
    const std::string_view rest = text.ahead(2);
    std::size_t length = 0;
    while (true) {
        length += find_byte(rest.substr(length), is_any_of<'<', '"', '&', '\\'>);
        if (!rest.substr(length).starts_with("\\/")) break;
        length += 2;
    }
    text.step(length);
    return rest.substr(0, length);
}

}  // namespace

std::string decode_base64(std::string_view text) {
    return Base64Decoder().decode(text);
}

std::optional<UnpackedCells> measure_packed_cells(Scanner& text, std::int64_t most_cells) {
    constexpr std::size_t kMarkLetters = 8;
    const std::string mark = decode_base64(text.ahead(kMarkLetters).substr(0, kMarkLetters));
    const Packing packing = mark.starts_with("\x28\xB5\x2F\xFD") ? Packing::Zstd
                            : mark.starts_with("\x1F\x8B")       ? Packing::Gzip
                                                                 : Packing::Zlib;
    Base64Decoder decoder;
    std::string piece;
    bool starved = false;
    Unpacker unpacker(packing, [&]() -> std::string_view {
        for (piece.clear(); piece.empty() && !starved;) {
            const std::string_view letters = take_base64_piece(text);
            starved = letters.empty();
            piece = decoder.decode(letters);
        }
        return piece;
    });
    constexpr std::int64_t kPastChance = 1 << 20;  // no other data unpacks this far
    const auto bytes = static_cast<std::int64_t>(unpacker.skip(std::max(kPastChance, most_cells * kPackedCellBytes)));
    const bool interrupted = starved && !text.ahead(2).starts_with("</") && !text.ahead().starts_with('"');
    if (interrupted || (!unpacker.ended() && bytes <= kPastChance)) return {};
    return UnpackedCells{bytes, unpacker.ended()};
}

std::string fault_of_cells(UnpackedCells found, Size size) {
    const std::int64_t wanted = size.area() * kPackedCellBytes;
    if (found.bytes > wanted) return wrong_cell_count("more", size);
    if (!found.whole) return "the layer's compressed data is damaged; save it again in Tiled";
    return found.bytes < wanted ? wrong_cell_count("fewer", size) : "";
}

std::string wrong_cell_count(const char* comparison, Size size) {
    return fmt::format("the layer has {} tiles than its size of {} by {} needs; save it again in Tiled", comparison,
                       size.width, size.height);
}

}  // namespace ledge
