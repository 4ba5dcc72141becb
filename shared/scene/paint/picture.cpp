#include "shared/scene/paint/picture.hpp"

#include "shared/base/limits.hpp"
#include "shared/model/cell.hpp"

namespace ledge {
namespace {

std::uint8_t channel_product(int first, int second) {
    const int product = first * second;
    return static_cast<std::uint8_t>((product + (product >> 8) + 128) >> 8);
}

Colour faded(Colour colour, int alpha) {
    return {channel_product(colour.r, alpha), channel_product(colour.g, alpha), channel_product(colour.b, alpha),
            channel_product(colour.a, alpha)};
}

// As Tiled tints: over white first, which lightens the half-transparent edges of a picture.
Colour tinted(Colour colour, Colour tint) {
    const int white = 255 - colour.a;
    const Colour whole{channel_product(colour.r + white, tint.r), channel_product(colour.g + white, tint.g),
                       channel_product(colour.b + white, tint.b), 255};
    return faded(faded(whole, colour.a), tint.a);
}

Image cut_out(const Image& image, PixelRect region, std::uint32_t flips, Colour tint) {
    const bool swapped = (flips & kFlipDiagonal) != 0;
    Image cut(swapped ? Size{region.height, region.width} : region.size());
    const PixelRect there = region.clipped({0, 0, image.size.width, image.size.height});
    for (int y = there.y; y < there.bottom(); ++y) {
        for (int x = there.x; x < there.right(); ++x) {
            PixelPos to{x - region.x, y - region.y};
            if (swapped) std::swap(to.x, to.y);
            if (flips & kFlipX) to.x = cut.size.width - 1 - to.x;
            if (flips & kFlipY) to.y = cut.size.height - 1 - to.y;
            const Colour colour = premultiplied(image.at(x, y));
            cut.at(to.x, to.y) = tint == kWhite ? colour : tinted(colour, tint);
        }
    }
    return cut;
}

Colour average_over(const Image& image, PixelRect area) {
    std::int64_t sums[4] = {};
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Colour colour = image.at(x, y);
            sums[0] += colour.r;
            sums[1] += colour.g;
            sums[2] += colour.b;
            sums[3] += colour.a;
        }
    }
    const std::int64_t count = std::max<std::int64_t>(1, area.size().area());
    const auto mean = [&](std::int64_t sum) { return static_cast<std::uint8_t>((sum + count / 2) / count); };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2]), mean(sums[3])};
}

// The size rounds up, so that the picture fills whichever texels its place rounds to.
Image shrunk(const Image& image, int level) {
    const int side = 1 << level;
    const PixelRect whole{0, 0, image.size.width, image.size.height};
    Image small({(whole.width + side - 1) >> level, (whole.height + side - 1) >> level});
    for (int y = 0; y < small.size.height; ++y) {
        for (int x = 0; x < small.size.width; ++x) {
            small.at(x, y) = average_over(image, PixelRect{x * side, y * side, side, side}.clipped(whole));
        }
    }
    return small;
}

}  // namespace

PixelRect pixels_under(PixelRect texels, int level) {
    const auto pixel = [&](int texel) {
        return static_cast<int>(
            std::clamp<std::int64_t>(texel * (std::int64_t{1} << level), -kMaxPixelCoordinate, kMaxPixelCoordinate));
    };
    return {pixel(texels.x), pixel(texels.y), pixel(texels.right()) - pixel(texels.x),
            pixel(texels.bottom()) - pixel(texels.y)};
}

Colour premultiplied(Colour colour) {
    return colour.a == 255 ? colour : faded({colour.r, colour.g, colour.b, 255}, colour.a);
}

Picture::Picture(const Image& image, PixelRect region, std::uint32_t flips, Colour tint, int level)
    : texels_(cut_out(image, region, flips, tint)) {
    full_size_ = texels_.size;
    if (level > 0) texels_ = shrunk(texels_, level);
    average_ = average_over(texels_, {0, 0, texels_.size.width, texels_.size.height});
    opaque_ = std::all_of(texels_.pixels.begin(), texels_.pixels.end(), [](Colour it) { return it.a == 255; });
    find_runs();
}

void Picture::find_runs() {
    for (int y = 0; y < texels_.size.height; ++y) {
        row_starts_.push_back(runs_.size());
        for (int x = 0; x < texels_.size.width; ++x) {
            const int alpha = texels_.at(x, y).a;
            if (alpha == 0) continue;
            const bool continues =
                runs_.size() > row_starts_.back() && runs_.back().end == x && runs_.back().opaque == (alpha == 255);
            if (!continues) runs_.push_back({x, x, alpha == 255});
            ++runs_.back().end;
        }
    }
    row_starts_.push_back(runs_.size());
}

}  // namespace ledge
