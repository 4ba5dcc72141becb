// A small scene for tests of drawing, whose tiles are easy to recognise by their colours.
#pragma once

#include "shared/formats/assets.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/scene/image_cache.hpp"
#include "shared/scene/scene.hpp"

namespace ledge {

// One tile layer, then one entity layer. The sheet has 16 px tiles, with magenta in every gap around them.
struct SwatchScene {
    static constexpr Colour kRed{255, 0, 0, 255};
    static constexpr Colour kGreen{0, 255, 0, 255};
    static constexpr Colour kBlue{0, 0, 255, 255};
    static constexpr Cell kRedTile = Cell::of(1, sheet_tile(0, 0));
    static constexpr Cell kGreenTile = Cell::of(1, sheet_tile(1, 0));
    static constexpr Cell kMarkedTile = Cell::of(1, sheet_tile(2, 0));    // blue, but for a red pixel at 1,0
    static constexpr Cell kBlinkingTile = Cell::of(1, sheet_tile(3, 0));  // red, then green, for 100 ms each

    Scene scene;
    Assets assets;
    ImageCache images;

    explicit SwatchScene(Size screens = {1, 1}) {
        Image sheet({69, 18});
        std::fill(sheet.pixels.begin(), sheet.pixels.end(), Colour{255, 0, 255, 255});
        const Colour colours[] = {kRed, kGreen, kBlue, kBlue};
        for (int tile = 0; tile < 4; ++tile) {
            for (int y = 1; y <= 16; ++y) std::fill_n(&sheet.at(1 + 17 * tile, y), 16, colours[tile]);
        }
        sheet.at(36, 1) = kRed;
        Tileset tileset{.image = add_image("sheet.png", sheet), .image_size = sheet.size, .margin = 1, .spacing = 1};
        tileset.tiles[kBlinkingTile.tile()].animation = {{kRedTile.tile(), 100}, {kGreenTile.tile(), 100}};
        scene.project.add_tileset(tileset);
        scene.project.worlds.emplace_back();
        world().cover({0, 0, 20 * screens.width, 12 * screens.height});
        world().add_layer(LayerType::Tiles, "Tiles");
        world().add_layer(LayerType::Entities, "Entities");
    }

    std::string add_image(const std::string& name, const Image& image) {
        return assets.add_bytes(name, encode_png(image));
    }
    World& world() { return scene.project.worlds[0].edit(); }
    Layer& tiles() { return world().layers[0]; }
    void put(TilePos at, Cell cell) { set_cell(tiles(), world().grid, at, cell); }
    void fill(Cell cell) {
        const auto full = std::make_shared<ScreenTiles>(ScreenTiles{std::vector<Cell>(240, cell)});
        for (const ScreenPos at : world().screens.positions()) tiles().tiles.put(at, full);
    }
};

}  // namespace ledge
