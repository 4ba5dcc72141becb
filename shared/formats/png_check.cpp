#include "shared/formats/png_check.hpp"

#include <fmt/core.h>

#include <utility>

#include "shared/formats/unpacker.hpp"

namespace ledge {
namespace {

// A PNG's compressed data, as a zlib stream in pieces.
class PngData {
public:
    static constexpr std::size_t kPieceBytes = 16 << 10;

    explicit PngData(Scanner& png) : png_(png) {}

    // Nothing, at the end.
    std::string_view next_piece() {
        constexpr std::size_t kChecksum = 4;
        while (left_ == 0) {
            if (!png_.skip(to_next_chunk_) || png_.ahead(kHeading).size() < kHeading) return {};
            const std::size_t length = read_png_number(png_.ahead());
            const std::string_view name = png_.ahead().substr(4, 4);
            left_ = name == "IDAT" ? length : 0;
            to_next_chunk_ = length - left_ + kChecksum;
            png_.step(kHeading);
            if (name != "CgBI") continue;
            // In Apple's kind of PNG the stream has no header.
            misread_ = misread_ || started_;
            if (!std::exchange(started_, true)) return "\x78\x01";
        }
        started_ = true;
        const std::string_view piece = png_.ahead().substr(0, std::min(left_, kPieceBytes));
        png_.step(piece.size());
        left_ -= piece.size();
        return piece;
    }
    // Whether the file said too late what kind it is.
    bool misread() const { return misread_; }

private:
    static constexpr std::size_t kHeading = 8;  // the file's signature, or a chunk's length and name

    Scanner& png_;
    std::size_t left_ = 0;  // in this chunk
    std::size_t to_next_chunk_ = kHeading;
    bool started_ = false;
    bool misread_ = false;
};

}  // namespace

void check_png_data(Scanner&& png, std::size_t file_bytes, std::size_t most) {
    constexpr std::size_t kBestRatio = 1032;  // that deflate can reach
    if (!png.ahead(4).starts_with("\x89PNG") || file_bytes * kBestRatio <= most) return;
    PngData data(png);
    Unpacker unpacker(Packing::Zlib, [&] { return data.next_piece(); });
    const std::size_t unpacked = unpacker.skip(most);
    if (unpacked > most) {
        throw Error(
            {png.file_name()},
            fmt::format("the picture holds more data than its limit of {} MB; save it again as a plain 8-bit PNG",
                        most >> 20));
    }
    // stb forgives more, so it might go on into what was not measured.
    std::size_t unmeasured = PngData::kPieceBytes;
    for (std::string_view piece = data.next_piece(); !piece.empty(); piece = data.next_piece())
        unmeasured += piece.size();
    if ((!unpacker.ended() || data.misread()) && unpacked + unmeasured * kBestRatio > most)
        throw unreadable_image(png.file_name());
}

std::uint32_t read_png_number(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(0, 4)) number = number << 8 | byte;
    return number;
}

Error unreadable_image(const std::string& file_name) {
    return {{file_name}, "this is not a whole PNG, BMP, JPEG or GIF picture; save it again as PNG"};
}

}  // namespace ledge
