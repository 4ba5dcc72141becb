#include "shared/formats/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <climits>
#include <cstring>

#include "shared/base/error.hpp"
#include "shared/base/file_kind.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/platform/system_files.hpp"
#include "shared/formats/assets.hpp"
#include "shared/formats/png_check.hpp"
#include "shared/formats/png_writer.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kLargeImageBytes = 64 << 20;

const stbi_uc* image_bytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

constexpr std::size_t kPngSizeEnd = 24;

// `start` is the picture's first bytes. They give the size of a PNG that is too large for stb to tell.
Size checked_image_size(Size size, bool readable, std::string_view start, const std::string& file_name) {
    if (!readable && start.size() >= kPngSizeEnd && start.substr(12, 4) == "IHDR") {
        const auto side = [&](int at) {
            return static_cast<int>(std::min<std::uint32_t>(read_png_number(start.substr(at)), INT_MAX));
        };
        size = {side(16), side(20)};
    }
    if (size.height < 0) size.height = -std::max(size.height, -kMaxImageSide - 1);  // a BMP stored top down
    if (size.width > kMaxImageSide || size.height > kMaxImageSide || size.area() > kMaxImagePixels) {
        throw Error({file_name}, fmt::format("the picture is {} by {}; the limit is {} pixels a side and {} in all",
                                             size.width, size.height, kMaxImageSide, kMaxImagePixels));
    }
    if (!readable) throw unreadable_image(file_name);
    return size;
}

std::size_t most_png_data(Size size) {
    constexpr std::size_t kMostPixelBytes = 9;  // four 16-bit channels, and a share of the row's filter
    constexpr std::size_t kSpareBytes = 64 << 20;
    return size.area() * kMostPixelBytes + kSpareBytes;
}

Image decode_checked_image(std::string_view bytes, const std::string& file_name) {
    Size size;
    stbi_uc* pixels = stbi_load_from_memory(image_bytes(bytes), static_cast<int>(bytes.size()), &size.width,
                                            &size.height, nullptr, 4);
    if (pixels == nullptr) throw unreadable_image(file_name);
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels, image.pixels.size() * sizeof(Colour));
    stbi_image_free(pixels);
    return image;
}

Image read_image_within(const Path& file, std::size_t most_data) {
    const std::int64_t length = stamp_of(file).size;
    if (length <= kLargeImageBytes) return decode_image(read_file(file), file.string());
    check_png_data(Scanner(file, Scanner::As::Bytes), length, std::min(most_data, most_png_data(image_size(file))));
    return decode_checked_image(read_file(file), file.string());
}

}  // namespace

Size image_size(std::string_view bytes, const std::string& file_name) {
    Size size;
    const int readable =
        stbi_info_from_memory(image_bytes(bytes), static_cast<int>(bytes.size()), &size.width, &size.height, nullptr);
    return checked_image_size(size, readable != 0, bytes, file_name);
}

Image decode_image(std::string_view bytes, const std::string& file_name) {
    check_png_data(Scanner(bytes, file_name), bytes.size(), most_png_data(image_size(bytes, file_name)));
    return decode_checked_image(bytes, file_name);
}

Size image_size(const Path& file) {
    check_file_size(file, kMaxFileBytes);
    constexpr std::size_t kLongestHeader = 32 << 20;  // stb would search all of a JPEG for its size
    if (stamp_of(file).size > kLargeImageBytes) return image_size(read_file_start(file, kLongestHeader), file.string());
    const std::string start = read_file_start(file, kPngSizeEnd);
    Size size;
    const int readable = stbi_info(file.string().c_str(), &size.width, &size.height, nullptr);
    return checked_image_size(size, readable != 0, start, file.string());
}

Size image_size(const Assets& assets, const std::string& name) {
    const std::optional<Path> file = assets.file_of(name);
    return file ? image_size(*file) : image_size(assets.read(name), name);
}

Image read_image(const Path& file) {
    constexpr std::size_t kMostNewData = 320 << 20;  // the largest picture, at 8 bits a channel, has 256 MB
    return read_image_within(file, kMostNewData);
}

Image read_image(const Assets& assets, const std::string& name) {
    const std::optional<Path> file = assets.file_of(name);
    return file ? read_image_within(*file, SIZE_MAX) : decode_image(assets.read(name), name);
}

std::string excess_of_large_image(const Path& file) {
    if (stamp_of(file).size <= kLargeImageBytes) return "";
    try {
        image_size(file);
    } catch (const Error& error) {
        if (error.message() != unreadable_image("").message()) return error.message();  // it may be a sound
    }
    return "";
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
