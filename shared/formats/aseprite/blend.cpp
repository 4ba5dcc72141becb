#include "shared/formats/aseprite/blend.hpp"

#include <cmath>

namespace ledge {
namespace {

int screened(int a, int b) {
    return a + b - scale_by(a, b);
}

int divided_up(int a, int b) {
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int hard_light(int backdrop, int source) {
    return source < 128 ? scale_by(backdrop, source * 2) : screened(backdrop, source * 2 - 255);
}

int soft_light(int backdrop, int source) {
    const double b = backdrop / 255.0;
    const double s = source / 255.0;
    const double lightest = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    const double mixed = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lightest - b);
    return static_cast<int>(std::lround(mixed * 255));
}

int blend_channel(int b, int s, BlendMode mode) {
    switch (mode) {
        case BlendMode::Multiply: return scale_by(b, s);
        case BlendMode::Screen: return screened(b, s);
        case BlendMode::Overlay: return hard_light(s, b);
        case BlendMode::Darken: return std::min(b, s);
        case BlendMode::Lighten: return std::max(b, s);
        case BlendMode::ColourDodge: return b == 0 ? 0 : divided_up(b, 255 - s);
        case BlendMode::ColourBurn: return b == 255 ? 255 : 255 - divided_up(255 - b, s);
        case BlendMode::HardLight: return hard_light(b, s);
        case BlendMode::SoftLight: return soft_light(b, s);
        case BlendMode::Difference: return std::abs(b - s);
        case BlendMode::Exclusion: return b + s - 2 * scale_by(b, s);
        case BlendMode::Addition: return std::min(b + s, 255);
        case BlendMode::Subtract: return std::max(b - s, 0);
        case BlendMode::Divide: return b == 0 ? 0 : divided_up(b, s);
        default: return s;
    }
}

template <class Mix>
Colour mixed_channels(Colour a, Colour b, int alpha, Mix mix) {
    return {static_cast<std::uint8_t>(mix(a.r, b.r)), static_cast<std::uint8_t>(mix(a.g, b.g)),
            static_cast<std::uint8_t>(mix(a.b, b.b)), static_cast<std::uint8_t>(alpha)};
}

// Neither is wholly transparent.
Colour laid_over(Colour backdrop, Colour source, int source_alpha) {
    const int alpha = screened(backdrop.a, source_alpha);
    return mixed_channels(backdrop, source, alpha, [&](int b, int s) { return b + (s - b) * source_alpha / alpha; });
}

// Both have the same alpha.
Colour faded_to(Colour from, Colour to, int amount) {
    return mixed_channels(from, to, from.a, [&](int a, int b) { return a + scale_by(b - a, amount); });
}

}  // namespace

std::string undrawn_blend_name(BlendMode mode) {
    switch (mode) {
        case BlendMode::Hue: return "Hue";
        case BlendMode::Saturation: return "Saturation";
        case BlendMode::Colour: return "Color";
        case BlendMode::Luminosity: return "Luminosity";
        default: return mode > BlendMode::Divide ? "number " + std::to_string(static_cast<int>(mode)) : "";
    }
}

int scale_by(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

Colour blend_pixel(Colour backdrop, Colour source, int opacity, BlendMode mode) {
    const int alpha = scale_by(source.a, opacity);
    if (alpha == 0) return backdrop;
    if (backdrop.a == 0) return {source.r, source.g, source.b, static_cast<std::uint8_t>(alpha)};
    const Colour plain = laid_over(backdrop, source, alpha);
    if (mode == BlendMode::Normal) return plain;
    // The mode counts for as much as there is beneath it.
    const Colour mixed =
        mixed_channels(backdrop, source, source.a, [&](int b, int s) { return blend_channel(b, s, mode); });
    const Colour full = laid_over(backdrop, mixed, alpha);
    return faded_to(faded_to(plain, full, backdrop.a), full, scale_by(backdrop.a, alpha));
}

}  // namespace ledge
