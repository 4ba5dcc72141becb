#include "shared/formats/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <array>
#include <cstring>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"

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
    z_stream stream{};
    inflateInit(&stream);
    std::array<Bytef, 1 << 16> discarded;
    int status = Z_OK;
    for (bytes.remove_prefix(kSignature); bytes.size() > kAroundChunk && status == Z_OK;) {
        std::size_t length = 0;
        for (const unsigned char byte : bytes.substr(0, 4)) length = length << 8 | byte;
        length = std::min(length, bytes.size() - kAroundChunk);
        stream.next_in = const_cast<Bytef*>(image_bytes(bytes.substr(8)));
        stream.avail_in = bytes.substr(4, 4) == "IDAT" ? static_cast<uInt>(length) : 0;
        while (stream.avail_in > 0 && status == Z_OK && stream.total_out <= most) {
            stream.next_out = discarded.data();
            stream.avail_out = discarded.size();
            status = inflate(&stream, Z_NO_FLUSH);
        }
        bytes.remove_prefix(length + kAroundChunk);
    }
    inflateEnd(&stream);
    return stream.total_out > most;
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
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.size.width, image.size.height, 4, image.pixels.data(), 0);
    return bytes;
}

}  // namespace ledge
