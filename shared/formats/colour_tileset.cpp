#include "shared/formats/colour_tileset.hpp"

#include <cmath>

#include "shared/base/limits.hpp"
#include "shared/formats/image_file.hpp"

namespace ledge {

Tileset colour_tileset(Assets& assets, const std::string& name, Size tile, const std::vector<Colour>& colours) {
    const int count = std::max(1, static_cast<int>(colours.size()));
    const int columns = std::max(std::min(count, 8), static_cast<int>(std::sqrt(count)));
    const Size size{columns * tile.width, (count + columns - 1) / columns * tile.height};
    if (std::max(size.width, size.height) > kMaxImageSide || size.area() > kMaxImagePixels / 4) {
        throw Error("\"" + name + "\" has too many different values to draw a tile for each; use fewer");
    }
    Image sheet(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const std::size_t index = y / tile.height * columns + x / tile.width;
            if (index >= colours.size()) continue;
            // A darker lower right edge keeps neighbouring blocks apart.
            const bool edge = (x + 1) % tile.width == 0 || (y + 1) % tile.height == 0;
            const auto shade = [&](std::uint8_t value) {
                return static_cast<std::uint8_t>(edge ? value * 7 / 8 : value);
            };
            const Colour colour = colours[index];
            sheet.at(x, y) = {shade(colour.r), shade(colour.g), shade(colour.b), colour.a};
        }
    }
    const std::string image = assets.add_bytes("art/" + safe_file_name(name) + ".png", encode_png(sheet));
    return {.name = name, .tile_size = tile, .image = image, .image_size = size};
}

}  // namespace ledge
