#include "shared/scene/paint/surface.hpp"

#include <cmath>
#include <cstring>
#include <numbers>

#include "shared/base/limits.hpp"
#include "shared/base/whole_pixels.hpp"

namespace ledge {
namespace {

// Red, green, blue and alpha, each from 0 to kFullChannel, which the compiler works on together.
using Channels = std::uint32_t __attribute__((vector_size(16)));
constexpr std::uint32_t kFullChannel = 65535;
constexpr std::uint32_t kWiden = 257;  // from 8 bits to 16
constexpr int kOneTexel = 1 << 16;     // in the fixed-point positions of a warp

inline Channels widened(Colour colour) {
    const Channels narrow{colour.r, colour.g, colour.b, colour.a};
    return narrow << 8 | narrow;
}

inline Colour narrowed(Channels wide) {
    const Channels narrow = (wide + 128 - ((wide + 128) >> 8)) >> 8;
    return {static_cast<std::uint8_t>(narrow[0]), static_cast<std::uint8_t>(narrow[1]),
            static_cast<std::uint8_t>(narrow[2]), static_cast<std::uint8_t>(narrow[3])};
}

inline Channels scaled(Channels wide, std::uint32_t factor) {
    const Channels product = wide * factor;
    return (product + (product >> 16) + 0x8000) >> 16;
}

void blend_over_translucent(Colour& under, Channels colour) {
    Channels below = widened(under) * (under.a * kWiden) >> 16;
    below += below >> 15;
    below[3] = under.a * kWiden;
    const Channels sum = colour + scaled(below, kFullChannel - colour[3]);
    if (sum[3] == 0) return;
    // A half rounds down. In Tiled it goes either way, by the processor's estimate of a reciprocal.
    const auto straight = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(255U, (sum[channel] * 255 + (sum[3] - 1) / 2) / sum[3]));
    };
    under = {straight(0), straight(1), straight(2), narrowed(sum).a};
}

inline void blend_wide(Colour& under, Channels colour, int coverage) {
    if (coverage != 255) colour = scaled(colour, coverage * kWiden);
    if (under.a == 255) {
        under = narrowed(colour + scaled(widened(under), kFullChannel - colour[3]));
    } else {
        blend_over_translucent(under, colour);
    }
}

Channels mixed(Channels first, Channels second, std::uint32_t part) {
    return part == 0 ? first : (first * (kOneTexel - part) >> 16) + (second * part >> 16);
}

// `x` and `y` are in fixed point.
Channels sample(const Image& image, std::int64_t x, std::int64_t y, bool smooth) {
    const auto texel = [&](std::int64_t column, std::int64_t row) {
        return widened(image.at(static_cast<int>(std::clamp<std::int64_t>(column, 0, image.size.width - 1)),
                                static_cast<int>(std::clamp<std::int64_t>(row, 0, image.size.height - 1))));
    };
    if (!smooth) return texel(x >> 16, y >> 16);
    x -= kOneTexel / 2;
    y -= kOneTexel / 2;
    const auto column = [&](std::int64_t at) {
        return mixed(texel(at, y >> 16), texel(at, (y >> 16) + 1), y & (kOneTexel - 1));
    };
    return mixed(column(x >> 16), column((x >> 16) + 1), x & (kOneTexel - 1));
}

// A tile's row is a few texels, which take less time to copy than memcpy() takes to be called.
inline void copy_texels(const Colour* from, int count, Colour* to) {
    constexpr int kFewTexels = 16;
    constexpr int kAtOnce = 4;
    if (count > kFewTexels) {
        std::memcpy(to, from, count * sizeof(Colour));
        return;
    }
    for (; count >= kAtOnce; count -= kAtOnce, from += kAtOnce, to += kAtOnce) {
        std::memcpy(to, from, kAtOnce * sizeof(Colour));
    }
    if (count >= 2) std::memcpy(to, from, 2 * sizeof(Colour));
    if (count % 2 == 1) to[count - 1] = from[count - 1];
}

// Right angles are exact, so that a picture turned by one stays sharp.
Vec2 turned(Vec2 point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    Vec2 unit{std::cos(angle), std::sin(angle)};
    if (std::fmod(degrees, 90) == 0) unit = {std::round(unit.x), std::round(unit.y)};
    return {point.x * unit.x - point.y * unit.y, point.x * unit.y + point.y * unit.x};
}

// Where in a box the points of a row of texels fall: `start` at x = 0, and `step` further for each texel.
struct RowThroughBox {
    Vec2 start;
    Vec2 step;

    // The first texel inside the box, and the first after it that is outside.
    std::pair<int, int> span(Vec2 size) const {
        double first = -kMaxPixelCoordinate;
        double last = kMaxPixelCoordinate;
        const auto narrow = [&](double from, double by, double length) {
            if (by == 0) {
                if (from <= 0 || from > length) last = first;
                return;
            }
            first = std::max(first, std::min(-from / by, (length - from) / by));
            last = std::min(last, std::max(-from / by, (length - from) / by));
        };
        narrow(start.x, step.x, size.x);
        narrow(start.y, step.y, size.y);
        return {pixel_under(first) + 1, pixel_under(last) + 1};
    }
};

}  // namespace

PixelRect Placement::extent() const {
    PixelRect extent;
    for (const Vec2 side : {Vec2{}, Vec2{size.x, 0}, Vec2{0, size.y}, size}) {
        const Vec2 point = rotation == 0 ? corner + side : pivot + turned(corner + side - pivot, rotation);
        extent = extent.united({pixel_under(point.x), pixel_under(point.y), 1, 1});
    }
    return extent;
}

int coverage_of(double opacity) {
    return 255 * static_cast<int>(std::clamp(opacity, 0.0, 1.0) * 256) >> 8;
}

void blend_in_full(Colour& under, Colour premultiplied_colour, int coverage) {
    if (premultiplied_colour.a != 0) blend_wide(under, widened(premultiplied_colour), coverage);
}

void Surface::clear(Colour colour) const {
    std::fill_n(texels, area.width, colour);
    for (int y = area.y + 1; y < area.bottom(); ++y) std::copy_n(texels, area.width, &at(area.x, y));
}

void Surface::fill(PixelRect box, Colour colour, int coverage) const {
    box = box.clipped(area);
    if (box.empty() || colour.a == 0) return;
    if (colour.a == 255 && coverage == 255) {
        const Colour* first_row = &at(box.x, box.y);
        std::fill_n(&at(box.x, box.y), box.width, colour);
        for (int y = box.y + 1; y < box.bottom(); ++y) copy_texels(first_row, box.width, &at(box.x, y));
        return;
    }
    for (int y = box.y; y < box.bottom(); ++y) {
        for (Colour& under : std::span(&at(box.x, y), box.width)) blend(under, colour, coverage);
    }
}

[[gnu::flatten]] void Surface::blit(const Picture& picture, PixelRect box, int coverage) const {
    const Image& image = picture.texels();
    const PixelRect shown = box.clipped(area).clipped({box.x, box.y, image.size.width, image.size.height});
    if (shown.empty()) return;
    const int left = shown.x - box.x;
    const int right = left + shown.width;
    Colour* row = &at(shown.x, shown.y);
    if (picture.opaque() && coverage == 255) {
        const Colour* first = &image.at(left, shown.y - box.y);
        const std::ptrdiff_t from_stride = image.size.width;
        const std::ptrdiff_t to_stride = stride;
        for (int y = 0; y < shown.height; ++y) copy_texels(first + y * from_stride, shown.width, row + y * to_stride);
        return;
    }
    for (int y = shown.y - box.y; y < shown.bottom() - box.y; ++y) {
        for (const Picture::Run& run : picture.runs(y)) {
            const int first = std::max(run.first, left);
            const int count = std::min(run.end, right) - first;
            if (count <= 0) continue;
            const Colour* from = &image.at(first, y);
            Colour* to = row + (first - left);
            if (run.opaque && coverage == 255) {
                copy_texels(from, count, to);
            } else {
                for (int x = 0; x < count; ++x) blend(to[x], from[x], coverage);
            }
        }
        if (y + 1 < shown.bottom() - box.y) row += stride;
    }
}

void Surface::warp(const Picture& picture, const Placement& placement, int coverage) const {
    constexpr double kThinnest = 1e-3;
    const Image& image = picture.texels();
    const Vec2 size = placement.size;
    if (image.pixels.empty() || size.x < kThinnest || size.y < kThinnest) return;
    const PixelRect shown = placement.extent().clipped(area);
    const Vec2 across = turned({1, 0}, -placement.rotation);
    const Vec2 down{-across.y, across.x};
    const Vec2 scale{(placement.flip_x ? -1 : 1) * image.size.width / size.x,
                     (placement.flip_y ? -1 : 1) * image.size.height / size.y};
    // Samples are taken a hair early, which settles which texel a position on an edge belongs to.
    const Vec2 origin{(placement.flip_x ? image.size.width : 0) - 1.0 / kOneTexel,
                      (placement.flip_y ? image.size.height : 0) - 1.0 / kOneTexel};
    const auto fixed = [](double value) { return static_cast<std::int64_t>(value * kOneTexel); };
    // Smoothing leaves alpha a little short, but nothing shows through a solid picture.
    constexpr std::uint32_t kSmoothedOpaque = kFullChannel - 3;
    const bool solid = coverage == 255 && picture.average().a == 255;
    const std::int64_t step_x = fixed(across.x * scale.x);
    const std::int64_t step_y = fixed(across.y * scale.y);
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const Vec2 from_pivot = Vec2{0.5, y + 0.5} - placement.pivot;
        const RowThroughBox row{placement.pivot - placement.corner + across * from_pivot.x + down * from_pivot.y,
                                across};
        const auto [first, end] = row.span(size);
        const Vec2 start = row.start + across * first;
        const std::int64_t start_x = fixed(origin.x + start.x * scale.x);
        const std::int64_t start_y = fixed(origin.y + start.y * scale.y);
        for (int x = std::max(first, shown.x); x < std::min(end, shown.right()); ++x) {
            const Channels colour =
                sample(image, start_x + step_x * (x - first), start_y + step_y * (x - first), placement.smooth);
            if (solid && colour[3] >= kSmoothedOpaque) {
                at(x, y) = narrowed(colour);
            } else if (colour[3] != 0) {
                blend_wide(at(x, y), colour, coverage);
            }
        }
    }
}

}  // namespace ledge
