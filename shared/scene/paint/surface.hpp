// A rectangle of texels to paint on. Colours blend with 16 bits a channel and round as Tiled's pictures do.
#pragma once

#include <bit>

#include "shared/scene/paint/picture.hpp"

namespace ledge {

// A picture's box, stretched, mirrored and turned. All in texels.
struct Placement {
    Vec2 corner;
    Vec2 size;
    double rotation = 0;  // degrees clockwise about the pivot
    Vec2 pivot;
    bool flip_x = false;
    bool flip_y = false;
    bool smooth = false;

    // Every texel that it touches.
    PixelRect extent() const;
};

// From 0 to 255, for an opacity from 0 to 1.
int coverage_of(double opacity);

struct Surface {
    Colour* texels = nullptr;  // row by row, not premultiplied
    PixelRect area;
    int level = 0;
    int stride = area.width;  // from one row to the next

    Colour& at(int x, int y) const { return texels[static_cast<std::size_t>(y - area.y) * stride + (x - area.x)]; }
    // The same texels, with painting kept inside a box.
    Surface part(PixelRect box) const {
        box = box.clipped(area);
        return {box.empty() ? texels : &at(box.x, box.y), box, level, stride};
    }

    void clear(Colour colour) const;
    // The colours that these lay on are premultiplied.
    void fill(PixelRect box, Colour colour, int coverage = 255) const;
    // The picture's top left goes to the box's, and what is outside the box is cut off.
    void blit(const Picture& picture, PixelRect box, int coverage) const;
    void warp(const Picture& picture, const Placement& placement, int coverage) const;
};

void blend_in_full(Colour& under, Colour premultiplied_colour, int coverage);

// A premultiplied colour over an opaque one, as their bytes. It gives the very colour that blend_in_full() would, with
// all four channels in one multiplication.
inline std::uint32_t over_opaque(std::uint32_t under, std::uint32_t colour) {
    constexpr std::uint64_t kLowBytes = 0x00FF00FF00FF00FF;
    const std::uint64_t spread = (under | std::uint64_t{under} << 24) & kLowBytes;
    std::uint64_t kept = spread * (255 - std::bit_cast<Colour>(colour).a) + 0x0080008000800080;
    kept = (kept + (kept >> 8 & kLowBytes)) >> 8 & kLowBytes;
    return colour + static_cast<std::uint32_t>(kept | kept >> 24);
}

inline void blend(Colour& under, Colour premultiplied_colour, int coverage) {
    if (coverage != 255 || under.a != 255) return blend_in_full(under, premultiplied_colour, coverage);
    under = std::bit_cast<Colour>(
        over_opaque(std::bit_cast<std::uint32_t>(under), std::bit_cast<std::uint32_t>(premultiplied_colour)));
}

}  // namespace ledge
