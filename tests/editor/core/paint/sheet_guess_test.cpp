#include "editor/core/paint/sheet_guess.hpp"

#include <gtest/gtest.h>

#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "tests/support/corpus.hpp"

namespace ledge {
namespace {

std::tuple<int, int, int> guessed_cut(const Image& picture) {
    const Tileset sheet = guess_sheet(picture, {16, 16});
    return {sheet.tile_size.width, sheet.margin, sheet.spacing};
}

TEST(SheetGuess, ABlankSheetIsCutAsItsSizeSuggests) {
    EXPECT_EQ(guessed_cut(Image({256, 320})), std::tuple(16, 0, 0));
    EXPECT_EQ(guessed_cut(Image({360, 162})), std::tuple(18, 0, 0));
    EXPECT_EQ(guessed_cut(Image({398, 178})), std::tuple(18, 0, 2));
    EXPECT_EQ(guessed_cut(Image({203, 186})), std::tuple(16, 0, 1));
    EXPECT_EQ(guessed_cut(Image({265, 199})), std::tuple(32, 1, 1));
    EXPECT_EQ(guessed_cut(Image({1, 1})), std::tuple(16, 0, 0));
}

TEST(SheetGuess, TheArtTellsTheSizeWhereSeveralWouldFit) {
    const Image kit = decode_image(kit_file("art/tiles.png"), "tiles.png");
    for (const int times : {1, 2, 3}) {
        Image enlarged({kit.size.width * times, kit.size.height * times});
        for (int y = 0; y < enlarged.size.height; ++y) {
            for (int x = 0; x < enlarged.size.width; ++x) enlarged.at(x, y) = kit.at(x / times, y / times);
        }
        EXPECT_EQ(guessed_cut(enlarged), std::tuple(16 * times, 0, 0));
    }
}

using SheetsOfTheCorpus = CorpusTest;

TEST_F(SheetsOfTheCorpus, AreCutAsTheirMapsSay) {
    for (const auto& [file, cut] :
         {std::pair{"bevy_ecs_tiled/demo_platformer/kenney_platformer-pack-redux/Spritesheets/spritesheet_tiles.png",
                    std::tuple{128, 0, 0}},
          {"game-hat-chooses-the-wizard/gfx/tile_sheet.png", {8, 0, 0}},
          {"game-mrrescue/data/tiles.png", {16, 0, 0}},
          {"rs-tiled/tilesheet.png", {32, 0, 0}},
          {"tiled-examples/buch-outdoor.png", {16, 0, 0}},
          {"tiled-examples/sewer_tileset.png", {24, 0, 0}},
          {"tileson/margin-space-tileset.png", {16, 3, 1}}}) {
        EXPECT_EQ(guessed_cut(decode_image(read_file(corpus("maps") / file), file)), cut) << file;
    }
}

}  // namespace
}  // namespace ledge
