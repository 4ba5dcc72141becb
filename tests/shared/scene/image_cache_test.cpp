#include "shared/scene/image_cache.hpp"

#include <gmock/gmock.h>

#include "shared/formats/image_file.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

TEST(ImageCache, TheLastGoodImageStaysWhileAFileIsHalfWritten) {
    const Scratch scratch;
    const Assets assets(scratch.path());
    scratch.write("a.png", encode_png(Image({4, 4})));
    ImageCache images;
    const auto first = images.get(assets, "a.png");
    const std::string wider = encode_png(Image({64, 4}));
    for (const std::size_t length : {std::size_t{0}, wider.size() / 2}) {
        scratch.write("a.png", wider.substr(0, length));
        EXPECT_THAT(images.poll(assets), testing::IsEmpty());
        EXPECT_EQ(images.get(assets, "a.png"), first);
    }
    scratch.write("a.png", wider);
    EXPECT_THAT(images.poll(assets), testing::ElementsAre("a.png"));
    EXPECT_EQ(images.get(assets, "a.png")->size.width, 64);
    EXPECT_EQ(images.revision(), 1U);
}

TEST(ImageCache, AMissingImageIsPickedUpWhenItAppears) {
    const Scratch scratch;
    const Assets assets(scratch.path());
    ImageCache images;
    EXPECT_EQ(images.get(assets, "a.png"), nullptr);
    EXPECT_THAT(images.problem("a.png"), testing::HasSubstr("a.png"));
    scratch.write("a.png", encode_png(Image({4, 4})));
    images.poll(assets);
    EXPECT_NE(images.get(assets, "a.png"), nullptr);
    EXPECT_EQ(images.problem("a.png"), "");
}

}  // namespace
}  // namespace ledge
