#include "shared/formats/csv/csv_grid.hpp"

#include <gmock/gmock.h>

#include "shared/base/text.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

class CsvGrid : public testing::Test {
protected:
    Opened open(std::string_view text, const ImportOptions& options = {}) const {
        return imported_by(read_csv_grid, scratch.write("a.csv", text), options);
    }
    std::string exported(const Opened& opened) const {
        exported_by(write_csv_grids, opened, scratch / "out.csv");
        return read_file(scratch / "out.csv");
    }
    static Cell cell(const Opened& opened, TilePos at) {
        return cell_at(opened.project.worlds[0]->layers[0], opened.project.grid, at);
    }
    Scratch scratch;
};

TEST_F(CsvGrid, EveryWayOfSavingGivesTheSameLevel) {
    for (const char* text : {"0,2\n1,1",
                             "\xEF\xBB\xBF"
                             "0;2\r\n;\r\n1;1\r\n\r\n",
                             "\"0\",\"2\",\n1.0, 1,\n", ",2\n1,1\n"}) {
        const Opened opened = open(text);
        EXPECT_EQ(exported(opened), "0,2\n1,1\n") << text;
        EXPECT_EQ(opened.project.worlds[0]->layers[0].collision, LayerCollision::Solid);
    }
    EXPECT_EQ(exported(open(",1\n,\n1,1\n")), "0,1\n0,0\n1,1\n");
}

TEST_F(CsvGrid, TheEmptyValueIsAssumedAloudOrChosen) {
    EXPECT_THAT(text_of_notes(open("0,1").notes), HasSubstr("assumed that 0 is empty"));
    EXPECT_THAT(text_of_notes(open("0,-1").notes), HasSubstr("assumed that -1 is empty"));
    EXPECT_EQ(cell(open("-1,-2147483647"), {1, 0}), Cell::of(1, 1, kFlipX));
    const Opened chosen = open("0,9", {.empty_value = 9});
    EXPECT_EQ(cell(chosen, {0, 0}), Cell::of(1, 0));
    EXPECT_TRUE(cell(chosen, {1, 0}).empty());
    EXPECT_EQ(exported(chosen), "0,9\n");
}

TEST_F(CsvGrid, ASheetIsCountedFromOneOnlyIfItsLastTileShowsThat) {
    const ImportOptions sheet{.sheet = scratch.write("s.png", blank_png({32, 32}))};
    EXPECT_EQ(cell(open("0,3", sheet), {1, 0}), Cell::of(1, sheet_tile(1, 1)));
    EXPECT_EQ(cell(open("0,4", sheet), {1, 0}), Cell::of(1, sheet_tile(1, 1)));
    EXPECT_EQ(exported(open("1,0,4", sheet)), "1,0,4\n");
    EXPECT_THAT(error_of([&] { open("0,1\n0,5", sheet); }), HasSubstr("a.csv:2: 5 is not one of the 4 tiles"));
    EXPECT_THAT(error_of([&] { open("x,y\n0,5"); }), HasSubstr("a.csv:1: \"x\" is not a tile's number"));
}

TEST_F(CsvGrid, APaintedTileIsNeverWrittenAsTheEmptyValue) {
    Opened opened = open("0,1");
    set_cell(opened.project.worlds[0].edit().layers[0], opened.project.grid, {1, 0}, Cell::of(1, 0));
    EXPECT_EQ(exported(opened), "-1,0\n");
}

TEST_F(CsvGrid, TheFilesOfOneMapAreItsLayers) {
    Opened opened = open("1,1\n1,1");
    Progress progress;
    read_csv_grid(opened, scratch.write("a_ground.csv", "0,0\n1,1"), {}, progress);
    read_csv_grid(opened, scratch.write("a_2.csv", "0,0\n1,1"), {}, progress);
    ASSERT_EQ(opened.project.worlds.size(), 2);
    EXPECT_EQ(opened.project.worlds[0]->layers.at(1).collision, LayerCollision::Solid);
    exported(opened);
    EXPECT_EQ(read_file(scratch / "out_ground.csv"), "0,0\n1,1\n");
}

using CsvCorpus = CorpusTest;

TEST_F(CsvCorpus, EveryGridIsExportedWithTheSameNumbers) {
    std::vector<Path> files = corpus_files("maps", ".csv");
    files.push_back(corpus("maps/csv-flixel/FlxTilemapExt/assets/slopemap.txt"));
    for (const Path& file : files) {
        const Scratch scratch;
        ImportOptions options;
        if (is_file(file.parent_path() / "colortiles.png")) options.sheet = file.parent_path() / "colortiles.png";
        const std::string original = read_text(file);
        EXPECT_TRUE(looks_like_csv_grid(original)) << file;
        exported_by(write_csv_grids, imported_by(read_csv_grid, file, options), scratch / "a.csv");
        const std::string exported = read_file(scratch / "a.csv");
        EXPECT_EQ(split_lines(exported), split_lines(original)) << file;
    }
}

}  // namespace
}  // namespace ledge
