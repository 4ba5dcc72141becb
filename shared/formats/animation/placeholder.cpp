#include "shared/formats/animation/placeholder.hpp"

#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"

namespace ledge {
namespace {

constexpr Size kPlaceholderGlyph{6, 8};

std::string_view placeholder_caption(std::string_view value) {
    constexpr std::size_t kLongest = 3;
    const std::size_t end = value.find_last_of("0123456789") + 1;
    if (end == 0) return value.substr(0, kLongest);
    const std::size_t start = value.find_last_not_of("0123456789", end - 1) + 1;
    const std::size_t length = std::min(end - start, kLongest);
    return value.substr(end - length, length);
}

void stamp_placeholder_glyph(Image& card, char character, PixelPos place) {
    static const Image font = decode_image(kit_file("art/font.png"), "font.png");
    const int glyph = (character >= ' ' && character <= '~' ? character : '?') - ' ';
    const int columns = font.size.width / kPlaceholderGlyph.width;
    const PixelPos from{glyph % columns * kPlaceholderGlyph.width, glyph / columns * kPlaceholderGlyph.height};
    for (int y = 0; y < kPlaceholderGlyph.height; ++y) {
        for (int x = 0; x < kPlaceholderGlyph.width; ++x) {
            if (font.at(from.x + x, from.y + y).a > 0) card.at(place.x + x, place.y + y) = kWhite;
        }
    }
}

}  // namespace

Image placeholder_image(std::string_view value) {
    constexpr Colour kEdge{150, 164, 204, 255};
    constexpr Colour kFace{58, 66, 96, 255};
    constexpr PixelRect kCard{2, 0, 22, 28};
    constexpr PixelRect kNose{23, 5, 3, 3};
    Image card({26, 28});
    for (int y = 0; y < card.size.height; ++y) {
        for (int x = 0; x < card.size.width; ++x) {
            if (kCard.contains({x, y}) || kNose.contains({x, y}))
                card.at(x, y) = kCard.grown(-1).contains({x, y}) ? kFace : kEdge;
        }
    }
    const std::string_view caption = placeholder_caption(value);
    PixelPos place{(card.size.width + 1 - static_cast<int>(caption.size()) * kPlaceholderGlyph.width) / 2, 11};
    for (const char character : caption) {
        stamp_placeholder_glyph(card, character, place);
        place.x += kPlaceholderGlyph.width;
    }
    return card;
}

}  // namespace ledge
