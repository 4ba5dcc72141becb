#include "shared/formats/animation/animation_file.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_export.hpp"
#include "shared/formats/animation/set_pictures.hpp"
#include "shared/formats/animation/sheet_packer.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/traced.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Transparent pixels are all alike.
Image without_hidden_colour(Image image) {
    for (Colour& pixel : image.pixels) pixel = pixel.a == 0 ? Colour{} : pixel;
    return image;
}

// Each picture of a source, on its untrimmed canvas.
std::vector<Image> source_pictures(const Path& file) {
    Assets assets;
    const AnimationSet set = import_animation(file, assets).set;
    SetPictures pictures(set, assets);
    std::vector<Image> images;
    for (const FramePicture& picture : pictures.of_source()) {
        Image canvas(picture.extent().size());
        copy_pixels(*picture.image, picture.art.region, canvas,
                    picture.art.placed(1).origin() - picture.extent().origin());
        images.push_back(without_hidden_colour(canvas));
    }
    return images;
}

void export_file(const Path& file, const Path& target, const std::string& name = "") {
    Assets assets;
    const AnimationSet set = import_animation(file, assets).set;
    export_animation(set, assets, {target, name, {file}});
}

struct DecodedGif {
    std::vector<Image> frames;
    std::vector<int> delays;
};

DecodedGif decode_gif(const Path& file) {
    const std::string bytes = read_file(file);
    const std::vector<stbi_uc> data(bytes.begin(), bytes.end());
    Size size;
    int count = 0;
    int* delays = nullptr;
    stbi_uc* pixels = stbi_load_gif_from_memory(data.data(), static_cast<int>(data.size()), &delays, &size.width,
                                                &size.height, &count, nullptr, 4);
    DecodedGif gif{{}, {delays, delays + count}};
    for (const stbi_uc* next = pixels; count > 0; --count) {
        Image frame(size);
        for (Colour& pixel : frame.pixels) pixel = {*next++, *next++, *next++, *next++};
        gif.frames.push_back(without_hidden_colour(frame));
    }
    stbi_image_free(pixels);
    stbi_image_free(delays);
    return gif;
}

class AnimationFiles : public testing::Test {
protected:
    AnimationFiles() {
        for (std::size_t index = 0; index < art.pixels.size(); ++index)
            art.pixels[index] = {static_cast<std::uint8_t>(index * 9), 7, 9, 255};
        scratch.write("Art/Hero.PNG", encode_png(art));
        scratch.write("wave.png", encode_png(art));
        scratch.write("sfx/step.wav", kit_file("sounds/step.wav"));
    }

    Scratch scratch;
    Image art{{8, 3}};
    Path file = scratch.write("hero.xml", R"(<sheet image="art\hero.png" width=4 height=3 pivotX=1 pivotY=3/>
        <animation name=turn><frame value=1 sound="sfx\step" duration=83/><frame value=Flip/><frame value=1 sound=thud duration=83/></animation>
        <animation name=wave><frame value=wave/><frame value=Goto parameter=turn/></animation>
        <animation name=lost><frame value=2/></animation>)");
};

TEST_F(AnimationFiles, FindsArtAndSoundsAndReportsWhatIsMissing) {
    Assets assets;
    const AnimationFile read = import_animation(file, assets);
    const auto size_of = [&](const std::string& asset) { return std::optional(image_size(assets.read(asset), asset)); };
    EXPECT_TRUE(read.own_format);
    EXPECT_EQ(frame_art(read.set, read.set.sequences[0]->frames[0], size_of),
              (FrameArt{"art/Hero.PNG", {4, 0, 4, 3}, {1, 3}}));
    EXPECT_EQ(frame_art(read.set, read.set.sequences[1]->frames[0], size_of),
              (FrameArt{"art/wave.png", {0, 0, 8, 3}, {4, 3}}));
    EXPECT_TRUE(assets.exists(frame_sound(read.set.sequences[0]->frames[0])));
    const auto problems = art_problems(read.set, assets, size_of);
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_THAT(problems[0].message, HasSubstr("thud"));
    EXPECT_EQ(read.lines.of(problems[1].place), 4);
}

TEST_F(AnimationFiles, ALoneFileSavesWithPathsThatWorkEvenWhileItsSheetIsAway) {
    std::filesystem::rename(scratch / "Art", scratch / "away");
    Assets assets;
    const AnimationSet set = import_animation(file, assets).set;
    save_animation_file(set, assets, scratch / "deeper/copy.xml");
    std::filesystem::rename(scratch / "away", scratch / "Art");
    const AnimationSet saved = read_sequences(scratch / "deeper/copy.xml").set;
    EXPECT_TRUE(is_file(path_named_in(scratch / "deeper/copy.xml", saved.sheet->image)));
    EXPECT_EQ(saved.sequences[0]->frames[0].sound, "../sfx/step.wav");
    EXPECT_EQ(saved.sequences[0]->frames[2].sound, "thud");
}

TEST_F(AnimationFiles, LeftIsTheExactMirrorOfRightInAGif) {
    export_file(file, scratch / "turn.gif", "turn");
    const DecodedGif gif = decode_gif(scratch / "turn.gif");
    ASSERT_EQ(gif.frames.size(), 2U);
    EXPECT_THAT(gif.delays, ElementsAre(80, 90));
    ASSERT_EQ(gif.frames[0].size, (Size{6, 3}));
    EXPECT_EQ(gif.frames[0].at(2, 0), art.at(4, 0));
    Image mirrored(gif.frames[0].size);
    copy_pixels(gif.frames[0], {0, 0, 6, 3}, mirrored, {}, true);
    EXPECT_EQ(gif.frames[1], mirrored);
}

TEST_F(AnimationFiles, AnXmlExportStandsAloneWithWhatItsSequenceLeadsTo) {
    export_file(file, scratch / "out/wave.xml", "wave");
    const AnimationSet set = read_sequences(scratch / "out/wave.xml").set;
    EXPECT_EQ(set.sequences.size(), 2U);
    EXPECT_EQ(decode_image(read_file(scratch / "out" / set.sheet->image), ""), art);
}

TEST_F(AnimationFiles, ASheetExportKeepsPivotsAndPacksEachPictureOnce) {
    export_file(file, scratch / "sheet.png", "turn");
    Assets assets;
    const AnimationSet set = import_animation(scratch / "sheet.json", assets).set;
    const std::vector<FramePicture> shown = SetPictures(set, assets).of(*set.sequences.at(0));
    ASSERT_EQ(shown.size(), 2U);
    EXPECT_EQ(shown[0].art, (FrameArt{"art/sheet.png", {0, 0, 4, 3}, {1, 3}}));
    EXPECT_EQ(shown[1].art, shown[0].art);
    EXPECT_EQ(shown[1].duration, 83);
}

TEST_F(AnimationFiles, AnExportNeverOverwritesWhatItReadsAndLeavesNothingIfItFails) {
    EXPECT_THAT(error_of([&] { export_file(file, file); }), HasSubstr("overwrite"));
    EXPECT_THAT(error_of([&] { export_file(file, scratch / "wave.png"); }), HasSubstr("overwrite"));
    EXPECT_THAT(error_of([&] { export_file(file, scratch / "out/a.gif", "nod"); }), HasSubstr("turn, wave, lost"));
    EXPECT_THAT(error_of([&] { export_file(file, scratch / "out/a.bmp"); }), HasSubstr(".gif"));
    EXPECT_FALSE(is_taken(scratch / "out") || is_taken(scratch / "wave.json"));
}

class AnimationCorpus : public CorpusTest {
protected:
    static std::vector<Path> sprite_files() {
        std::vector<Path> files;
        for (const char* extension : {".ase", ".aseprite", ".json"}) {
            for (const Path& file : corpus_files("sprites", extension)) files.push_back(file);
        }
        return files;
    }
    Scratch scratch;
};

TEST_F(AnimationCorpus, TheArticleOpensAsTyped) {
    const AnimationFile read = read_sequences(corpus("sequences/article.xml"));
    EXPECT_THAT(traced(read.set, "TURN", 5), ElementsAre("10,0,0,1", "11,0,0,1", "12,0,0,1", "13,0,0,1", "1,0,0,-1"));
    EXPECT_TRUE(read.notes.empty());
}

TEST_F(AnimationCorpus, TheTableTracesAsExpected) {
    const AnimationSet set = read_sequences(corpus("sequences/table.S")).set;
    const std::string expected = read_text(corpus("sequences/table.expected.csv"));
    const auto lines = split_lines(expected);
    ASSERT_GT(lines.size(), 40U);
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const auto cells = split(lines[line], ',');
        const auto step = static_cast<std::size_t>(*parse_integer(cells[1]));
        EXPECT_EQ(traced(set, cells[0], step).back(), lines[line].substr(cells[0].size() + cells[1].size() + 2))
            << lines[line];
    }
}

TEST_F(AnimationCorpus, EverySequenceAndLabelTracesTheSameAfterExportToXml) {
    std::vector<Path> files = corpus_files("sequences", ".xml");
    files.push_back(corpus("sequences/table.S"));
    for (const Path& file : files) {
        const AnimationSet set = read_sequences(file).set;
        export_file(file, scratch / "out.xml");
        const AnimationSet again = read_sequences(scratch / "out.xml").set;
        EXPECT_EQ(again.sequences, set.sequences) << file;
        for (const Shared<Sequence>& sequence : set.sequences) {
            EXPECT_EQ(traced(again, sequence->name), traced(set, sequence->name)) << file << sequence->name;
        }
    }
}

TEST_F(AnimationCorpus, AsepriteFramesMatchThePicturesBesideThem) {
    int compared = 0;
    for (const Path& file : corpus_files("sprites/asefile", ".aseprite")) {
        const std::vector<Image> pictures = source_pictures(file);
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            const std::string suffix =
                pictures.size() == 1 && file.stem() != "indexed" ? "" : "_0" + std::to_string(index + 1);
            const Path expected = file.parent_path() / (file.stem().string() + suffix + ".png");
            if (!is_file(expected)) continue;
            EXPECT_TRUE(pictures[index] == without_hidden_colour(decode_image(read_file(expected), ""))) << expected;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 17);
}

TEST_F(AnimationCorpus, AsepritesTwoFormatsAgree) {
    for (const std::string name :
         {"peachy/examples/countAndColours", "peachy/examples/man", "peachy/examples/sound", "peachy/examples/spinner",
          "peachy/examples/faces", "kayahr/kayahr", "ggez/boonga"}) {
        const Path stem = corpus("sprites") / ("aseprite-json-" + name);
        const auto either = [&](const char* a, const char* b) {
            return Path(stem.string() + (is_file(stem.string() + a) ? a : b));
        };
        const Path binary = either(".aseprite", ".ase");
        const Path json = either(".json", ".aseprite.json");
        EXPECT_TRUE(source_pictures(binary) == source_pictures(json)) << name;
        EXPECT_EQ(read_sequences(binary).set.source_record->tags, read_sequences(json).set.source_record->tags) << name;
    }
}

TEST_F(AnimationCorpus, EverySpriteFileSurvivesASheetExport) {
    for (const Path& file : sprite_files()) {
        export_file(file, scratch / "sheet.png");
        EXPECT_TRUE(source_pictures(scratch / "sheet.json") == source_pictures(file)) << file;
        EXPECT_EQ(read_sequences(scratch / "sheet.json").set.sequences, read_sequences(file).set.sequences) << file;
    }
}

}  // namespace
}  // namespace ledge
