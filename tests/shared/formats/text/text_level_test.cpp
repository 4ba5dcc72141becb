#include "shared/formats/text/text_level.hpp"

#include <gmock/gmock.h>

#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

struct TextLevels {
    Opened read(std::string_view text, std::string_view legend = "") {
        Opened opened;
        const Path legend_file = legend.empty() ? Path() : scratch.write("legend.txt", legend);
        read_text_level(opened, scratch.write("level.txt", text), {.legend = legend_file}, progress);
        return opened;
    }
    std::string written(const Opened& opened) {
        OutputFiles files;
        const World& world = *opened.project.worlds[0];
        ExportJob job{opened.project, opened.assets, &world, world.bounds, scratch / "out.txt", files, progress};
        write_text_level(job);
        files.commit();
        return read_file(job.target);
    }
    std::string round_trip(std::string_view text, std::string_view legend = "") {
        Opened opened = read(text, legend);
        save_project(opened, scratch / "project", {.replace_project = true, .flush = Flush::No});
        return written(load_project(scratch / "project"));
    }

    Scratch scratch;
    Progress progress;
};

struct TextLevel : testing::Test, TextLevels {};
struct TextLevelCorpus : CorpusTest, TextLevels {};

TEST_F(TextLevel, KeepsEveryCharacterAndShortLines) {
    const std::string level = "..X..X.:\nABCD\n\n.1 G -~~\n##--#\n";
    EXPECT_EQ(round_trip(level), level);
    const Opened opened = read(level);
    EXPECT_EQ(opened.project.worlds[0]->bounds, (TileRect{0, 0, 8, 5}));
    EXPECT_EQ(opened.project.tuning, tuning_preset(Movement::Xna));
}

TEST_F(TextLevel, KeepsTheCharactersOfALegend) {
    const std::string level = "1é=W#G\nww^v_:\n";
    EXPECT_EQ(round_trip(level,
                         "# mine\r\né = key\n= = ladder\nW=SOLID\n\nw = solid\n^ = spikes # ouch\n'v' = spikes\n"
                         "_ = empty\n# = one way\nG = door\n"),
              level);
}

TEST_F(TextLevel, TakesFilesAsPeopleSaveThem) {
    const Project clean = read(".1X\n###\n").project;
    for (const char* text : {".1X\n###", "\xEF\xBB\xBF.1X\r\n###\r\n", ".1X  \r###\t\r\r", "\n\n.1X\n###\n \n"}) {
        EXPECT_TRUE(read(text).project == clean) << text;
    }
}

TEST_F(TextLevel, NamesTheLineAndTheCauseOfAFault) {
    EXPECT_THAT(error_of([&] { read("\n..\n.?"); }), HasSubstr("level.txt:3: '?' in column 2 is not in the legend"));
    EXPECT_THAT(error_of([&] { read(" \n"); }), HasSubstr("empty"));
    EXPECT_THAT(error_of([&] { read("..\n<<<<<<< HEAD"); }), HasSubstr("level.txt:2: git left conflict markers"));
    EXPECT_THAT(error_of([&] { read("1", "\n? = lava"); }), HasSubstr("legend.txt:2: \"lava\" is not a kind"));
    EXPECT_THAT(error_of([&] { read(std::string(50'000, '.') + std::string(50'000, '\n') + "#"); }),
                HasSubstr("limit"));
}

TEST_F(TextLevel, ShowsEditsAndAMovedEnemyKeepsItsLetter) {
    Opened opened = read("C.\n1W..\n", "W = solid");
    World& world = opened.project.worlds[0].edit();
    Entity enemy = *world.entities.find(1);
    enemy.position.x += 32;
    world.put(enemy);
    set_cell(world.layers[0], world.grid, {1, 1}, {});
    set_cell(world.layers[0], world.grid, {3, 1}, Cell::of(1, kit_tile(TileKind::Solid)));
    EXPECT_EQ(written(opened), "..C\n1..#\n");
}

TEST_F(TextLevel, AnyWorldExportsWithALegendThatReadsItBack) {
    const std::string first = written(project_from_template(Movement::Classic));
    EXPECT_THAT(read_file(scratch / "out.legend"), HasSubstr("^ = spikes"));
    Opened again;
    read_text_level(again, scratch / "out.txt", {}, progress);
    EXPECT_EQ(written(again), first);
}

TEST_F(TextLevelCorpus, EveryLevelComesBackTheSame) {
    for (const char* name : {"0.txt", "1.txt", "2.txt", "scrolling_tutorial.txt"}) {
        const std::string level = read_text(corpus("xna") / name);
        const std::string back = round_trip(level);
        EXPECT_EQ(split_lines(back), split_lines(level)) << name;
    }
}

}  // namespace
}  // namespace ledge
