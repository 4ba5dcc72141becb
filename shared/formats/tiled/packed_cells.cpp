#include "shared/formats/tiled/packed_cells.hpp"

#include <fmt/core.h>

#include <atomic>
#include <charconv>
#include <mutex>
#include <utility>

extern "C" {
#include <b64/cdecode.h>
}

#include "shared/base/file_kind.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/platform/system_files.hpp"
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

// Steps over a JSON escape or an XML reference. Returns its character if it is written as a number, or is "/".
char take_escape(Scanner& text, std::size_t left) {
    constexpr std::size_t kLongest = 12;
    const std::string_view next = text.ahead(kLongest).substr(0, std::min(left, kLongest));
    const auto number = [&](std::size_t from, std::size_t end, int base) {
        unsigned char code = 0;
        std::from_chars(next.data() + from, next.data() + std::clamp(end, from, next.size()), code, base);
        return static_cast<char>(code);
    };
    const std::size_t length = next[0] == '&'            ? std::min(next.find(';'), kLongest) + 1
                               : next.starts_with("\\u") ? 6
                                                         : 2;
    text.step(std::min(length, next.size()));
    if (next.starts_with("\\u")) return number(2, length, 16);
    if (next.starts_with("&#")) return next.starts_with("&#x") ? number(3, length, 16) : number(2, length, 10);
    return next.starts_with("\\/") ? '/' : ' ';
}

// Nothing, at the offset `end`.
std::string take_base64_piece(Scanner& text, std::int64_t end) {
    std::string letters;
    while (letters.size() < Scanner::kPieceBytes && text.offset() < end && !text.ahead().empty()) {
        const std::string_view rest = text.ahead().substr(0, end - text.offset());
        const std::size_t length = find_byte(rest, is_any_of<'&', '\\'>);
        letters += rest.substr(0, length);
        text.step(length);
        if (length < rest.size()) letters += take_escape(text, end - text.offset());
    }
    return letters;
}

Packing packing_of(std::string_view start) {
    constexpr int kDeflateMethod = 8;
    if (start.starts_with("\x1F\x8B")) return Packing::Gzip;
    return !start.empty() && (start[0] & 0x0F) == kDeflateMethod && !start.starts_with("\x28\xB5") ? Packing::Zlib
                                                                                                   : Packing::Zstd;
}

class PackedBlockFinder {
public:
    explicit PackedBlockFinder(std::span<const Path> files) : files_(files) {}

    Scanner& find(const PackedBlock& block) {
        if (std::exchange(file_, block.file) != block.file) {
            // As bytes it can leap, and UTF-8 has the same offsets either way.
            const bool utf8 = utf16_encoding_of(read_file_start(files_[file_], Scanner::kMarkBytes)).empty();
            text_.emplace(files_[file_], utf8 ? Scanner::As::Bytes : Scanner::As::Text);
        }
        text_->skip(block.offset - text_->offset());
        return *text_;
    }

private:
    std::span<const Path> files_;
    int file_ = -1;
    std::optional<Scanner> text_;
};

}  // namespace

std::string decode_base64(std::string_view text) {
    return Base64Decoder().decode(text);
}

std::optional<UnpackedCells> measure_packed_cells(Scanner& text, std::int64_t length, std::int64_t most_cells) {
    const std::int64_t end = text.offset() + length;
    Base64Decoder decoder;
    const auto decode_more = [&] {
        std::string bytes;
        for (std::string letters; bytes.empty() && !(letters = take_base64_piece(text, end)).empty();)
            bytes = decoder.decode(letters);
        return bytes;
    };
    std::string piece = decode_more();
    bool first = true;
    Unpacker unpacker(packing_of(piece), [&]() -> std::string_view {
        if (!std::exchange(first, false)) piece = decode_more();
        return piece;
    });
    constexpr std::int64_t kPastChance = 1 << 20;  // no other data unpacks this far
    const auto bytes = static_cast<std::int64_t>(unpacker.skip(std::max(kPastChance, most_cells * kPackedCellBytes)));
    if (!unpacker.ended() && bytes <= kPastChance) return {};
    return UnpackedCells{bytes, unpacker.ended()};
}

void check_packed_blocks(std::span<const Path> files, const std::deque<PackedBlock>& blocks) {
    constexpr std::size_t kWorkers = 2;
    constexpr std::int64_t kHugeCells = 8 << 20;
    std::mutex one_huge_block;  // zstd can hold all that it has unpacked, up to 128 MB
    for (const bool large : {true, false}) {
        std::atomic<std::size_t> next = 0;
        parallel_for(kWorkers, [&](std::size_t) {
            PackedBlockFinder finder(files);
            for (std::size_t index = next++; index < blocks.size(); index = next++) {
                const PackedBlock& block = blocks[index];
                if (block.large() != large) continue;
                Scanner& text = finder.find(block);
                std::unique_lock lock(one_huge_block, std::defer_lock);
                if (block.size.area() > kHugeCells && text.ahead(4).starts_with("KLUv")) lock.lock();
                const std::optional<UnpackedCells> found = measure_packed_cells(text, block.length, block.size.area());
                const std::string fault = found ? fault_of_cells(*found, block.size) : "";
                if (!found || !fault.empty()) next = blocks.size();  // the reader will say what it is, if not cells
                if (!fault.empty()) throw Error({text.file_name(), block.line}, fault);
            }
        });
    }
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
