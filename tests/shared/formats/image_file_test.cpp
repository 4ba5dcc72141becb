#include "shared/formats/image_file.hpp"

#include <gmock/gmock.h>
#include <zlib.h>

#include "shared/formats/assets.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

// One pixel, with this many zero bytes as its data. Its checksums are not right, and are not read.
std::string one_pixel_png_holding(std::size_t zeros) {
    const std::vector<Bytef> data(zeros);
    std::string packed(zeros / 8 + 64, '\0');
    uLongf length = packed.size();
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length, data.data(), zeros, Z_BEST_SPEED);
    packed.resize(length);
    const std::string whole = encode_png(Image({1, 1}));
    std::string png = whole.substr(0, whole.find("IDAT") - 4);
    for (const int shift : {24, 16, 8, 0}) png += static_cast<char>(length >> shift);
    return png + "IDAT" + packed + "0000" + whole.substr(whole.rfind("IEND") - 4);
}

TEST(ImageFile, APngThatInflatesFarPastItsSizeIsRefused) {
    EXPECT_EQ(decode_image(one_pixel_png_holding(5), "a.png").size, (Size{1, 1}));
    EXPECT_THAT(error_of([] { decode_image(one_pixel_png_holding(65 << 20), "a.png"); }),
                testing::HasSubstr("more data than its limit"));
}

TEST(ImageFile, ApplesKindOfPngIsMeasuredToo) {
    const auto apple = [](std::size_t zeros, const char* said_before) {
        std::string png = one_pixel_png_holding(zeros);
        const std::size_t data = png.find("IDAT") + 4;
        png.erase(data, 2).insert(png.rfind("IEND") - 8, "  ");  // no header, in the same length
        return png.insert(png.rfind(said_before) - 4, std::string("\0\0\0\0CgBI0000", 12));
    };
    EXPECT_EQ(decode_image(apple(40 << 20, "IHDR"), "a.png").size.width, 1);
    EXPECT_THAT(error_of([&] { decode_image(apple(65 << 20, "IHDR"), "a.png"); }), testing::HasSubstr("more data"));
    EXPECT_THAT(error_of([&] { decode_image(apple(65 << 20, "IEND"), "a.png"); }), testing::HasSubstr("not a whole"));
}

TEST(ImageFile, APictureOfAnySizePastTheLimitIsToldSo) {
    const Scratch scratch;
    for (const char high_byte : {'\x41', '\x7F'}) {  // stb itself gives up on the second
        std::string png = encode_png(Image({1, 1}));
        png[18] = high_byte;
        png[22] = high_byte == '\x41' ? '\0' : high_byte;
        EXPECT_THAT(error_of([&] { image_size(scratch.write("a.png", png)); }), testing::HasSubstr("the limit is"));
        EXPECT_THAT(error_of([&] { read_image(scratch / "a.png"); }), testing::HasSubstr("the limit is"));
    }
}

TEST(ImageFile, OnePastTheLimitIsCopiedUnlessItsFileIsLarge) {
    const Scratch scratch;
    std::string png = encode_png(Image({1, 1}));
    png[18] = '\x41';
    Assets assets;
    const std::string name = assets.add_file(scratch.write("a.png", png));
    Notes notes;
    EXPECT_EQ(assets.read_media(name, notes), png);
    std::filesystem::resize_file(scratch / "a.png", 65 << 20);
    EXPECT_FALSE(assets.read_media(name, notes));
    EXPECT_THAT(notes.at(0).message, testing::HasSubstr("the picture is 16641 by 1"));
}

}  // namespace
}  // namespace ledge
