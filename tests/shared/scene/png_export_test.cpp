#include "shared/scene/png_export.hpp"

#include <gmock/gmock.h>
#include <spng.h>

#include "tests/support/scratch.hpp"
#include "tests/support/swatch_scene.hpp"

namespace ledge {
namespace {

struct PngExport : testing::Test, SwatchScene {
    Scratch scratch;
    Progress progress;

    std::string exported(TileRect area) {
        OutputFiles files;
        ExportJob job{scene.project, assets, scene.shown_world(), area, scratch / "out.png", files, progress};
        write_world_png(job);
        files.commit();
        return read_file(job.target);
    }
};

// Unlike the product's reader, libspng checks every checksum.
Image decoded_strictly(const std::string& bytes, Size size) {
    Image image(size);
    spng_ctx* reader = spng_ctx_new(0);
    spng_set_png_buffer(reader, bytes.data(), bytes.size());
    EXPECT_EQ(spng_decode_image(reader, image.pixels.data(), size.area() * 4, SPNG_FMT_RGBA8, 0), 0);
    EXPECT_EQ(spng_decode_chunks(reader), 0);
    spng_ctx_free(reader);
    return image;
}

TEST_F(PngExport, APictureOfManyPartsReadsBackAsPainted) {
    world().cover({-30, -20, 160, 130});
    for (int step = 0; step < 130; ++step) put({step - 30, step - 20}, Cell::of(1, step % 3));
    const PixelRect area = picture_area(world());
    const std::string bytes = exported(world().bounds);
    EXPECT_TRUE(decoded_strictly(bytes, area.size()) == paint_scene(scene, images, assets, area));
    EXPECT_EQ(exported(world().bounds), bytes);
}

TEST_F(PngExport, ShadedArtIsPackedSmallWhicheverWayItIsShaded) {
    for (const bool across : {false, true}) {
        Image shaded({319, 192});
        for (int y = 0; y < shaded.size.height; ++y) {
            for (int x = 0; x < shaded.size.width; ++x) {
                const int level = across ? x + y * y * 7 : y + x * x * 7;
                shaded.at(x, y) = {static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(level * 3 / 2),
                                   static_cast<std::uint8_t>(x + y), 255};
            }
        }
        world().layers = {{.id = 1, .type = LayerType::Image, .image = add_image("shaded.png", shaded)}};
        const std::string bytes = exported(world().bounds);
        EXPECT_TRUE(decoded_strictly(bytes, {320, 192}) == paint_scene(scene, images, assets, {0, 0, 320, 192}));
        EXPECT_LT(bytes.size(), 20'000U);
    }
}

TEST_F(PngExport, AnAreaGivesJustThoseTiles) {
    put({3, 2}, kMarkedTile);
    const Image image = decode_image(exported({3, 2, 2, 1}), "");
    EXPECT_EQ(image.size, (Size{32, 16}));
    EXPECT_EQ(image.at(1, 0), kRed);
    EXPECT_EQ(image.at(16, 0), Colour{});
}

TEST_F(PngExport, AMissingSheetIsAnErrorAndLeavesNoFile) {
    put({0, 0}, kRedTile);
    scene.project.edit_tileset(1).image = "gone.png";
    EXPECT_THAT(error_of([&] { exported(world().bounds); }), testing::HasSubstr("gone.png"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST_F(PngExport, AHugePictureIsRefusedAtOnce) {
    world().add_screen({5000, 5000});
    EXPECT_THAT(error_of([&] { exported(world().bounds); }), testing::HasSubstr("export a screen or a selection"));
}

TEST_F(PngExport, ItCanBeCancelled) {
    progress.cancel();
    EXPECT_THROW(exported(world().bounds), Cancelled);
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace ledge
