// A rectangle of texels to paint on. Colours blend with 16 bits a channel and round as Tiled's pictures do.
#pragma once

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

void blend(Colour& under, Colour premultiplied_colour, int coverage);

}  // namespace ledge
