#include <gmock/gmock.h>

#include "editor/cli/commands.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/support/folder_contents.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

class ProjectCommands : public testing::Test {
protected:
    int ledge(const std::vector<std::string>& words) {
        std::vector<const char*> arguments{"ledge"};
        for (const std::string& word : words) arguments.push_back(word.c_str());
        testing::internal::CaptureStderr();
        const int status = run_command_line(static_cast<int>(arguments.size()), arguments.data());
        errors = testing::internal::GetCapturedStderr();
        return status;
    }
    // It must exit with 2, say this, and change no file.
    void expect_refused(const std::vector<std::string>& words, const std::string& cause) {
        const auto before = folder_contents(scratch.path());
        EXPECT_EQ(ledge(words), kExitBadInput);
        EXPECT_THAT(errors, HasSubstr(cause));
        EXPECT_EQ(folder_contents(scratch.path()), before);
    }

    Scratch scratch;
    std::string level = scratch.write("Level 1.TXT", "1.GX\n####\n");
    std::string game = scratch / "my game";
    std::string errors;
};

TEST_F(ProjectCommands, ImportsSeveralFilesAndExportsOneWorld) {
    const std::string other = scratch.write("cave.txt", "1X\n~~\n");
    EXPECT_EQ(ledge({"import", level, other, "-o", game, "--movement", "classic"}), kExitDone);
    EXPECT_EQ(errors, "");
    EXPECT_EQ(load_project(game).project.tuning.movement, Movement::Classic);
    EXPECT_EQ(ledge({"export", game, "--world", "cave", "-o", scratch / "new/out.txt"}), kExitDone);
    EXPECT_EQ(read_file(scratch / "new/out.txt"), read_file(other));
    EXPECT_EQ(ledge({"export", level, "--area", "2,0,2,2", "--format", "txt", "-o", scratch / "part"}), kExitDone);
    EXPECT_EQ(read_file(scratch / "part"), "GX\n##\n");
}

TEST_F(ProjectCommands, APathThroughAMissingFolderOverwritesNothing) {
    EXPECT_EQ(ledge({"new", game + "/project.ledge"}), kExitDone);
    EXPECT_EQ(load_project(game).project.name, "my game");
    expect_refused({"import", level, "-o", scratch / "none/../my game"}, "no such folder");
    expect_refused({"export", level, "-o", scratch / "none/../Level 1.TXT"}, "no such folder");
    EXPECT_FALSE(is_taken(scratch / "none"));
}

TEST_F(ProjectCommands, AnExportSparesEveryFileThatItsSourceIsMadeOf) {
    const std::string tileset = scratch.write("a.tsx", R"(<tileset name="a" tilewidth="8" tileheight="8"/>)");
    const std::string map = scratch.write("a.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="a.tsx"/></map>)");
    const std::string world = scratch.write("a.world", R"({"type": "world", "maps": [{"fileName": "a.tmx"}]})");
    const std::string legend = scratch.write("Level 1.legend", "^ = spikes\n");
    expect_refused({"export", world, "-o", map}, "its own source");
    expect_refused({"export", map, "--format", "tmx", "-o", tileset}, "its own source");
    expect_refused({"export", level, "--format", "txt", "-o", legend}, "its own source");
    EXPECT_EQ(ledge({"import", world, "-o", game}), kExitDone);
    EXPECT_FALSE(is_taken(game + "/source"));
}

TEST_F(ProjectCommands, AnExportFollowsNoLinkOutOfItsFolder) {
    make_folders(scratch / "out");
    make_folders(scratch / "elsewhere");
    std::filesystem::create_directory_symlink("../elsewhere", scratch / "out/art");
    EXPECT_EQ(ledge({"export", level, "-o", scratch / "out/a.tmx"}), kExitBadInput);
    EXPECT_THAT(errors, HasSubstr("a link leads"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch / "elsewhere"));
    EXPECT_EQ(ledge({"export", level, "-o", scratch / "out/a.tmx", "--force"}), kExitDone);
}

TEST_F(ProjectCommands, XmlIsReadInTheEncodingThatItDeclares) {
    const std::string map = scratch.write("a.tmx",
                                          "<?xml version='1.0' encoding='Windows-1252'?><map width='1' "
                                          "height='1' tilewidth='8' tileheight='8'><group name='\x80\xE9'/></map>");
    EXPECT_EQ(ledge({"import", map, "-o", game}), kExitDone);
    EXPECT_EQ(load_project(game).project.worlds[0]->layers[0].name, "€é");
}

TEST_F(ProjectCommands, ConflictMarkersAreNamedInGridsAndInputFiles) {
    const std::string grid = scratch.write("a.csv", "1,2\n<<<<<<< HEAD\n");
    expect_refused({"import", grid, "-o", game}, "a.csv:2: git left conflict markers");
    const std::string input = scratch.write("run.txt", "5 right\n<<<<<<< HEAD\n");
    expect_refused({"play", level, "--trace", "--input", input}, "run.txt:2: git left conflict markers");
}

TEST_F(ProjectCommands, AVastBlankGridIsRefused) {
    const std::string map = scratch.write("far.tmx", R"(<map infinite="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="a.png" width="8" height="8"/></tileset>
        <layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
        <chunk x="900000" y="900000" width="1" height="1">1</chunk></data></layer></map>)");
    expect_refused({"export", map, "-o", scratch / "far.csv"}, "far.csv: a grid of");
}

TEST_F(ProjectCommands, NeverOverwritesAProjectOrASourceUnasked) {
    EXPECT_EQ(ledge({"new", game}), kExitDone);
    expect_refused({"new", game, "--template", "cinematic"}, "--force");
    expect_refused({"import", level, "-o", game}, "--force");
    expect_refused({"export", level, "-o", level}, "own source");
    expect_refused({"export", game, "-o", game + "/art/tiles.png"}, "own source");
    expect_refused({"export", level, "--format", "tmx", "-o", game + "/worlds/Meadow.xml"}, "project's file");
    EXPECT_EQ(ledge({"import", level, "-o", game, "--force"}), kExitDone);
    EXPECT_EQ(load_project(game).project.worlds.at(0)->name, "Level 1");
    EXPECT_FALSE(is_taken(game + "/worlds/Meadow.xml"));
}

TEST_F(ProjectCommands, BadInputAndUsageExitWithTwoAndLeaveNothing) {
    const std::string bad = scratch.write("bad.txt", "1.\n#?\n");
    expect_refused({"import", level, bad, "-o", game}, "bad.txt:2: '?'");
    expect_refused({"import", scratch / "absent.tmx", "-o", game}, "no such file");
    expect_refused({"import", scratch.write("notes.doc", "hello"), "-o", game}, "does not know this kind of file");
    expect_refused({"export", level, "-o", scratch / "out.doc"}, "--format");
    expect_refused({"export", level, "--world", "cave", "-o", scratch / "out.txt"}, "choose from Level 1");
    expect_refused({"export", level, "--screen", "9,9", "-o", scratch / "out.txt"}, "outside the world");
    expect_refused({"new", game, "--template", "odd"}, "--template");
    expect_refused({"export", level}, "--output");
    EXPECT_FALSE(is_taken(game));
}

TEST_F(ProjectCommands, PlacementsGoOutAndComeBackById) {
    const std::string csv = scratch / "things.csv";
    ASSERT_EQ(ledge({"import", level, "-o", game}), kExitDone);
    EXPECT_EQ(ledge({"export", game, "--format", "placements", "-o", csv}), kExitDone);
    EXPECT_THAT(read_file(csv), HasSubstr("2,gem,32,0,0"));
    EXPECT_EQ(ledge({"place", game, scratch.write("things.csv", "id,x\n77,1\n2,16\n")}), kExitDone);
    EXPECT_THAT(errors, HasSubstr("things.csv:2: warning"));
    EXPECT_EQ(load_project(game).project.worlds[0]->entities.find(2)->position.x, 16);
    expect_refused({"place", game, scratch.write("things.csv", "id,x\n2,0\n1,far\n")}, "things.csv:3");
    expect_refused({"place", level, csv}, "not a project");
}

}  // namespace
}  // namespace ledge
