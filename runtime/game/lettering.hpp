// Writes over a scene in the built-in pixel font, within the title-safe area of its view.
#pragma once

#include "shared/scene/scene.hpp"

namespace ledge {

class Lettering {
public:
    enum class Align { Left, Centre, Right };

    // `font` is the asset of the kit's font.
    Lettering(Scene& scene, std::string font);

    // In the font's pixels, from the view's top left. A television may cut off the outer twentieth of each side.
    PixelRect safe_area() const { return safe_area_; }
    static constexpr int kLineHeight = 11;

    // It is written smaller, or else cut short, where it would not fit across the safe area.
    void write(std::string_view words, int top, Align align, Colour colour, int size = 1);
    // Darkens the whole view.
    void veil(double opacity);

private:
    void write_glyphs(const std::string& glyphs, PixelPos at, Colour colour, int size);

    Scene& scene_;
    std::string font_;
    Vec2 corner_;
    Vec2 view_;
    int scale_;  // world pixels to one of the font's
    PixelRect safe_area_;
};

}  // namespace ledge
