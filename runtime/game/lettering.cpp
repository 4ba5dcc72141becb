#include "runtime/game/lettering.hpp"

#include <cmath>

namespace ledge {
namespace {

constexpr Size kGlyph{6, 8};
constexpr int kGlyphsToARow = 16;
constexpr Size kViewForScaleOne{320, 180};
constexpr Colour kInk{16, 14, 28, 255};

// The font has only ASCII. Any other character becomes one question mark.
std::string glyphs_of(std::string_view words) {
    std::string glyphs;
    for (const char byte : words) {
        const bool continues_a_character = (byte & 0xC0) == 0x80;
        if (!continues_a_character) glyphs += byte >= ' ' && byte <= '~' ? byte : '?';
    }
    return glyphs;
}

}  // namespace

Lettering::Lettering(Scene& scene, std::string font)
    : scene_(scene),
      font_(std::move(font)),
      corner_{std::round(scene.camera.to_world({}).x), std::round(scene.camera.to_world({}).y)},
      view_{scene.camera.viewport.width / scene.camera.zoom, scene.camera.viewport.height / scene.camera.zoom},
      scale_(std::max(
          1, static_cast<int>(std::min(view_.x / kViewForScaleOne.width, view_.y / kViewForScaleOne.height)))) {
    const Size size{static_cast<int>(view_.x) / scale_, static_cast<int>(view_.y) / scale_};
    const Size margin{(size.width + 19) / 20, (size.height + 19) / 20};
    // A pixel more is kept for the letters' dark edge.
    safe_area_ =
        PixelRect{margin.width, margin.height, size.width - 2 * margin.width, size.height - 2 * margin.height}.grown(
            -1);
}

void Lettering::write(std::string_view words, int top, Align align, Colour colour, int size) {
    std::string glyphs = glyphs_of(words);
    const auto room = [&] {
        return static_cast<std::size_t>(std::max(0, safe_area_.width - size) / (kGlyph.width * size));
    };
    while (size > 1 && glyphs.size() > room()) --size;
    glyphs.resize(std::min(glyphs.size(), room()));
    const int spare = safe_area_.width - size - static_cast<int>(glyphs.size()) * kGlyph.width * size;
    const PixelPos at{safe_area_.x + spare * static_cast<int>(align) / 2, top};
    for (const PixelPos edge : {PixelPos{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {size, size}})
        write_glyphs(glyphs, at + edge, kInk, size);
    write_glyphs(glyphs, at, colour, size);
}

void Lettering::write_glyphs(const std::string& glyphs, PixelPos at, Colour colour, int size) {
    for (const char glyph : glyphs) {
        const int index = glyph - ' ';
        const PixelRect region{index % kGlyphsToARow * kGlyph.width, index / kGlyphsToARow * kGlyph.height,
                               kGlyph.width, kGlyph.height};
        scene_.sprites.push_back({.image = font_,
                                  .region = region,
                                  .corner = corner_ + Vec2{1.0 * at.x, 1.0 * at.y} * scale_,
                                  .size = Vec2{kGlyph.width, kGlyph.height} * (size * scale_),
                                  .tint = colour});
        at.x += kGlyph.width * size;
    }
}

void Lettering::veil(double opacity) {
    scene_.sprites.push_back({.corner = corner_, .size = view_ + Vec2{1, 1}, .tint = kInk, .opacity = opacity});
}

}  // namespace ledge
