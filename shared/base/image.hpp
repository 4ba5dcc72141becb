// Colours, and pictures in memory.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/geometry.hpp"

namespace ledge {

// Not premultiplied. In memory it is OpenGL's RGBA8.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    bool operator==(const Colour&) const = default;
};
constexpr Colour kWhite{255, 255, 255, 255};

// "#rrggbb" or "#aarrggbb", with or without the "#".
std::optional<Colour> parse_colour(std::string_view text);
std::string colour_text(Colour colour);

struct Image {
    Size size;
    std::vector<Colour> pixels;  // row by row

    Image() = default;
    explicit Image(Size extent) : size(extent), pixels(extent.area()) {}
    Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    const Colour& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    bool operator==(const Image&) const = default;
};

}  // namespace ledge
