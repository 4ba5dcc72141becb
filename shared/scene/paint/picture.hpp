// A piece of an image made ready to paint many times: cut out, flipped, tinted and shrunk.
#pragma once

#include <span>

#include "shared/base/image.hpp"

namespace ledge {

// Painting works in texels. At level 0 a texel is a world pixel, and each further level doubles its side.
constexpr int texel_at(int pixel, int level) {
    return (pixel + (1 << level >> 1)) >> level;
}
// Rectangles that meet in pixels meet in texels too, so no line can show between tiles.
constexpr PixelRect texels_of(PixelRect pixels, int level) {
    const PixelPos first{texel_at(pixels.x, level), texel_at(pixels.y, level)};
    return {first.x, first.y, texel_at(pixels.right(), level) - first.x, texel_at(pixels.bottom(), level) - first.y};
}
// The same, but at least one texel each way, so that a lone screen shows from any distance.
constexpr PixelRect texels_showing(PixelRect pixels, int level) {
    PixelRect texels = texels_of(pixels, level);
    if (texels.width == 0) texels = {pixels.x >> level, texels.y, 1, texels.height};
    if (texels.height == 0) texels = {texels.x, pixels.y >> level, texels.width, 1};
    return texels;
}
// Every pixel under some texels, as far as a world can reach.
PixelRect pixels_under(PixelRect texels, int level);

Colour premultiplied(Colour colour);

class Picture {
public:
    // Pixels in a row that are all opaque, or all partly transparent. Wholly transparent ones are in no run.
    struct Run {
        int first = 0;
        int end = 0;
        bool opaque = false;
    };

    Picture() = default;
    // `flips` are a Cell's. What the region has outside the image is transparent.
    Picture(const Image& image, PixelRect region, std::uint32_t flips, Colour tint, int level);

    // After the flips, and before shrinking.
    Size full_size() const { return full_size_; }
    // Premultiplied. A texel takes nothing from outside the region.
    const Image& texels() const { return texels_; }
    Colour average() const { return average_; }
    bool opaque() const { return opaque_; }
    std::span<const Run> runs(int row) const {
        return {runs_.data() + row_starts_[row], runs_.data() + row_starts_[row + 1]};
    }

private:
    void find_runs();

    Size full_size_;
    Image texels_;
    Colour average_;
    bool opaque_ = false;
    std::vector<Run> runs_;
    std::vector<std::size_t> row_starts_;
};

}  // namespace ledge
