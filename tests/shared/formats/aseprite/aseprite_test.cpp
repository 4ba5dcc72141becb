#include <gmock/gmock.h>

#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/aseprite/aseprite_file.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/traced.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string ase_words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
    return bytes;
}
std::string ase_sized(const std::string& body) {
    return ase_words({static_cast<int>(body.size()) + 4, 0}) + body;
}
std::string ase_text(const std::string& text) {
    return ase_words({static_cast<int>(text.size())}) + text;
}

std::string ase_layer(int flags = 1, int type = 0, int level = 0, int blend = 0, int opacity = 255) {
    return ase_sized(ase_words({0x2004, flags, type, level, 0, 0, blend, opacity, 0}) + ase_text("layer"));
}
// One opaque pixel.
std::string ase_cel(int layer, int red, int z_index = 0, int x = 0) {
    return ase_sized(ase_words({0x2005, layer, x, 0}) + '\xff' + ase_words({0, z_index, 0, 0}) + '\0' +
                     ase_words({1, 1, red, 0xff00}));
}
std::string ase_tags(const std::vector<FrameTag>& tags) {
    std::string body = ase_words({0x2018, static_cast<int>(tags.size()), 0, 0, 0, 0});
    for (const FrameTag& tag : tags) {
        body += ase_words({tag.from, tag.to}) + static_cast<char>(tag.direction) +
                ase_words({tag.repeat, 0, 0, 0, 0, 0}) + ase_text(tag.name);
    }
    return ase_sized(body);
}
std::string ase_frame(const std::vector<std::string>& chunks, int duration = 100) {
    std::string body = ase_words({0xF1FA, static_cast<int>(chunks.size()), duration, 0, 0, 0});
    for (const std::string& chunk : chunks) body += chunk;
    return ase_sized(body);
}
std::string ase_file(const std::vector<std::string>& frames, int flags = 1, int side = 1) {
    std::string bytes = ase_words({0, 0, 0xA5E0, static_cast<int>(frames.size()), side, side, 32, flags, 0, 70});
    bytes.resize(128);
    for (const std::string& frame : frames) bytes += frame;
    return bytes;
}

Colour ase_pixel(const std::vector<std::string>& chunks, int flags = 1) {
    Notes notes;
    return draw_aseprite(parse_aseprite(ase_file({ase_frame(chunks)}, flags), "a"), "a", notes).image.at(0, 0);
}

TEST(Aseprite, PlaysTagsInEachDirection) {
    const auto order = [](TagDirection direction, int repeat) {
        return FrameTag{"", 1, 3, direction, repeat}.frames();
    };
    EXPECT_THAT(order(TagDirection::Forward, 2), ElementsAre(1, 2, 3, 1, 2, 3));
    EXPECT_THAT(order(TagDirection::Reverse, 0), ElementsAre(3, 2, 1));
    EXPECT_THAT(order(TagDirection::PingPong, 0), ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(order(TagDirection::PingPong, 1), ElementsAre(1, 2, 3));
    EXPECT_THAT(order(TagDirection::PingPong, 3), ElementsAre(1, 2, 3, 2, 1, 2, 3));
    EXPECT_THAT(order(TagDirection::PingPongReverse, 0), ElementsAre(3, 2, 1, 2));
}

TEST(Aseprite, OrdersCelsByZIndexAndLeavesOutWhatIsHidden) {
    EXPECT_EQ(ase_pixel({ase_layer(), ase_layer(), ase_cel(1, 2), ase_cel(0, 1)}).r, 2);
    EXPECT_EQ(ase_pixel({ase_layer(), ase_layer(), ase_cel(0, 1, 1), ase_cel(1, 2)}).r, 1);
    EXPECT_EQ(ase_pixel({ase_layer(), ase_layer(), ase_cel(0, 1), ase_cel(1, 2, -1)}).r, 1);
    EXPECT_EQ(ase_pixel({ase_layer(), ase_layer(0, 1), ase_layer(1, 0, 1), ase_cel(0, 1), ase_cel(2, 2)}).r, 1);
    EXPECT_EQ(ase_pixel({ase_layer(), ase_layer(65), ase_cel(0, 1), ase_cel(1, 2)}).r, 1);
    EXPECT_EQ(ase_pixel({ase_layer(), ase_sized(ase_words({0x7777, 1})), ase_cel(0, 1, 0, -1)}).a, 0);
}

TEST(Aseprite, TakesOpacityOnlyWhereTheHeaderSaysItIsValid) {
    const std::vector<std::string> layer = {ase_layer(1, 0, 0, 0, 100), ase_cel(0, 1)};
    EXPECT_EQ(ase_pixel(layer, 0).a, 255);
    EXPECT_EQ(ase_pixel(layer, 1).a, 100);
    const std::vector<std::string> group = {ase_layer(1, 1, 0, 0, 100), ase_layer(1, 0, 1), ase_layer(1, 0, 1),
                                            ase_cel(1, 1), ase_cel(2, 9)};
    EXPECT_EQ(ase_pixel(group, 1).a, 255);
    EXPECT_EQ(ase_pixel(group, 3), (Colour{9, 0, 0, 100}));
}

TEST(Aseprite, BlendsOrNamesTheMode) {
    EXPECT_EQ(ase_pixel({ase_layer(), ase_layer(1, 0, 0, 16), ase_cel(0, 100), ase_cel(1, 50)}).r, 150);
    Notes notes;
    draw_aseprite(parse_aseprite(ase_file({ase_frame({ase_layer(1, 0, 0, 12)})}), "a"), "a", notes);
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_THAT(notes[0].message, HasSubstr("Hue"));
}

TEST(Aseprite, RefusesWhatIsCutShortOrHuge) {
    const std::string whole = ase_file({ase_frame({ase_layer(), ase_cel(0, 1)}, 0)});
    EXPECT_EQ(parse_aseprite(whole, "a").pictures[0].duration, 70);
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_NE(error_of([&] { parse_aseprite(whole.substr(0, length), "a"); }), "") << length;
    }
    EXPECT_THAT(error_of([] { parse_aseprite(ase_file({ase_frame({})}, 1, 16000), "a"); }), HasSubstr("limit"));
}

TEST(Aseprite, RefusesByTheSizesThatItDeclaresBeforeItUnpacksAny) {
    const Scratch scratch;
    const auto refusal = [&](int cels) {
        const std::string damaged = ase_sized(ase_words({0x2005, 0, 0, 0}) + '\xff' + ase_words({2, 0, 0, 0}) + '\0' +
                                              ase_words({4096, 4096, 0}));
        std::vector<std::string> chunks(cels + 1, damaged);
        chunks.front() = ase_layer();
        return error_of([&] { read_aseprite(scratch.write("a.ase", ase_file({ase_frame(chunks)}))); });
    };
    EXPECT_THAT(refusal(2), HasSubstr("damaged"));
    EXPECT_THAT(refusal(3), HasSubstr("limit of 128 MB"));
}

class AsepriteReload : public testing::Test {
protected:
    // Each frame is one pixel of that much red.
    void draw(const std::vector<int>& reds, const std::vector<FrameTag>& tags, int duration = 100) {
        std::vector<std::string> frames = {ase_frame({ase_layer(), ase_tags(tags), ase_cel(0, reds[0])}, duration)};
        for (std::size_t index = 1; index < reds.size(); ++index)
            frames.push_back(ase_frame({ase_cel(0, reds[index])}, duration));
        scratch.write("hero.aseprite", ase_file(frames));
    }

    // The designer's work on the first drawing, saved and opened again.
    void SetUp() override {
        draw({10, 20, 30, 40}, {{"run", 0, 2}, {"hop", 3, 3}});
        set = import_animation(scratch / "hero.aseprite", assets).set;
        std::vector<Frame>& frames = set.sequences[0].edit().frames;
        frames[0].offset.x = 1;
        frames[1].offset.x = 10;
        frames[1].duration = 55;
        frames[2].offset.x = 100;
        frames.insert(frames.begin() + 2, {.type = FrameType::Flip});
        save_animation_file(set, assets, scratch / "set/hero.xml");
        assets = {};
        set = import_animation(scratch / "set/hero.xml", assets).set;
    }

    Scratch scratch;
    Assets assets;
    AnimationSet set;
};

TEST_F(AsepriteReload, ChangesNothingIfTheSourceIsTheSame) {
    const auto before = set.sequences;
    EXPECT_TRUE(reload_animation_source(set, assets).empty());
    EXPECT_EQ(set.sequences, before);
}

TEST_F(AsepriteReload, OffsetsAndCommandsFollowTheirPicturesPastAnInsertedOne) {
    draw({10, 15, 20, 30, 40, 50}, {{"run", 0, 3}, {"leap", 4, 4}, {"new", 5, 5}}, 80);
    reload_animation_source(set, assets);
    EXPECT_THAT(traced(set, "run", 5), ElementsAre("0,1,0,1", "1,1,0,1", "2,11,0,1", "3,-89,0,-1", "0,-90,0,-1"));
    EXPECT_EQ(set.sequences[0]->frames[0].duration, 80);
    EXPECT_EQ(set.sequences[0]->frames[2].duration, 55);
    ASSERT_EQ(set.sequences.size(), 3U);
    EXPECT_THAT(traced(set, "hop", 1), ElementsAre("4,0,0,1"));
    EXPECT_EQ(set.sequences[2]->name, "new");
}

TEST_F(AsepriteReload, RedrawnPicturesKeepTheirOffsets) {
    draw({41, 11, 21, 31}, {{"hop", 0, 0}, {"run", 1, 3}});
    reload_animation_source(set, assets);
    EXPECT_THAT(traced(set, "run", 3), ElementsAre("1,1,0,1", "2,11,0,1", "3,-89,0,-1"));
}

TEST_F(AsepriteReload, ReorderedPicturesTakeTheirOffsetsAlong) {
    draw({20, 10, 30, 40}, {{"run", 0, 2, TagDirection::Forward, 1}, {"hop", 3, 3}});
    reload_animation_source(set, assets);
    EXPECT_THAT(traced(set, "run"), ElementsAre("0,10,0,1", "1,11,0,1", "2,-89,0,-1"));
}

TEST_F(AsepriteReload, ADeletedPicturesOffsetStaysAndIsReported) {
    draw({10, 30, 40}, {{"run", 0, 1}, {"hop", 2, 2}});
    EXPECT_EQ(reload_animation_source(set, assets).size(), 1U);
    EXPECT_THAT(traced(set, "run", 2), ElementsAre("0,1,0,1", "1,-89,0,-1"));
}

TEST_F(AsepriteReload, AProjectFindsItsSourceAfterBothHaveMoved) {
    Opened opened;
    scratch.write("work/art/hero.aseprite", read_file(scratch / "hero.aseprite"));
    opened.project.animations.emplace_back(import_animation(scratch / "work/art/hero.aseprite", opened.assets).set);
    save_project(opened, scratch / "work/game");
    std::filesystem::rename(scratch / "work", scratch / "moved");
    opened = load_project(scratch / "moved/game");
    EXPECT_EQ(animation_source_file(*opened.project.animations[0], opened.assets), scratch / "moved/art/hero.aseprite");
}

TEST_F(AsepriteReload, AHalfWrittenSourceLeavesTheSetAsItWas) {
    const AnimationSet before = set;
    scratch.write("hero.aseprite", read_file(scratch / "hero.aseprite").substr(0, 150));
    EXPECT_THAT(error_of([&] { reload_animation_source(set, assets); }), HasSubstr("cut short"));
    EXPECT_EQ(set, before);
}

}  // namespace
}  // namespace ledge
