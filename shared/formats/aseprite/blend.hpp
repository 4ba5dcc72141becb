// Puts one pixel over another as Aseprite does.
#pragma once

#include "shared/base/image.hpp"

namespace ledge {

// Numbered as in the file.
enum class BlendMode : std::uint16_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

// The name of a mode that is drawn as Normal instead; empty for those that are drawn.
std::string undrawn_blend_name(BlendMode mode);

// a * b / 255, rounded.
int scale_by(int a, int b);
Colour blend_pixel(Colour backdrop, Colour source, int opacity, BlendMode mode);

}  // namespace ledge
