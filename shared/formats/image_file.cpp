#include "shared/formats/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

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
