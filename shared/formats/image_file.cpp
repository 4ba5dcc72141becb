#include "shared/formats/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <cstring>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/formats/png_writer.hpp"
#include "shared/formats/unpacker.hpp"

namespace ledge {
namespace {

const stbi_uc* image_bytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

Error unreadable_image(const std::string& file_name) {
    return {{file_name}, "this is not a whole PNG, BMP, JPEG or GIF picture; save it again as PNG"};
}

// stb inflates all of a PNG's data, however few pixels it declares.
bool png_inflates_past(std::string_view bytes, std::size_t most) {
    constexpr std::size_t kBestRatio = 1032;  // that deflate can reach
    constexpr std::size_t kSignature = 8;
    constexpr std::size_t kAroundChunk = 12;  // its length and name, then its checksum
    if (!bytes.starts_with("\x89PNG") || bytes.size() * kBestRatio <= most) return false;
    std::string packed;
    for (bytes.remove_prefix(kSignature); bytes.size() > kAroundChunk;) {
        std::size_t length = 0;
        for (const unsigned char byte : bytes.substr(0, 4)) length = length << 8 | byte;
        length = std::min(length, bytes.size() - kAroundChunk);
        if (bytes.substr(4, 4) == "IDAT") packed += bytes.substr(8, length);
        bytes.remove_prefix(length + kAroundChunk);
    }
    return Unpacker(packed, Packing::Zlib).skip(most) > most;
}

}  // namespace

Size image_size(std::string_view bytes, const std::string& file_name) {
    Size size;
    if (!stbi_info_from_memory(image_bytes(bytes), static_cast<int>(bytes.size()), &size.width, &size.height,
                               nullptr)) {
        throw unreadable_image(file_name);
    }
    if (size.height < 0) size.height = -std::max(size.height, -kMaxImageSide - 1);  // a BMP stored top down
    if (size.width > kMaxImageSide || size.height > kMaxImageSide || size.area() > kMaxImagePixels) {
        throw Error({file_name}, fmt::format("the picture is {} by {}; the limit is {} pixels a side and {} in all",
                                             size.width, size.height, kMaxImageSide, kMaxImagePixels));
    }
    return size;
}

Image decode_image(std::string_view bytes, const std::string& file_name) {
    Size size = image_size(bytes, file_name);
    constexpr std::size_t kMostPixelBytes = 9;  // four 16-bit channels, and a share of the row's filter
    constexpr std::size_t kSpareBytes = 64 << 20;
    if (png_inflates_past(bytes, size.area() * kMostPixelBytes + kSpareBytes)) {
        throw Error({file_name}, "the picture holds far more data than its size allows; save it again as PNG");
    }
    stbi_uc* pixels = stbi_load_from_memory(image_bytes(bytes), static_cast<int>(bytes.size()), &size.width,
                                            &size.height, nullptr, 4);
    if (pixels == nullptr) throw unreadable_image(file_name);
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels, image.pixels.size() * sizeof(Colour));
    stbi_image_free(pixels);
    return image;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    Progress unwatched;
    write_png([&](std::string_view part) { bytes += part; }, image.size, unwatched,
              [&](int first_row, int rows, Colour* pixels) {
                  std::copy_n(&image.at(0, first_row), std::int64_t{rows} * image.size.width, pixels);
              });
    return bytes;
}

}  // namespace ledge
