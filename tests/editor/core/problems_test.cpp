#include "editor/core/problems.hpp"

#include <gmock/gmock.h>

#include "editor/core/screens/seams.hpp"
#include "editor/core/transfer/import.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> kinds_of_problem(const Project& project, const Assets& assets = {}) {
    std::vector<std::string> kinds;
    for (const Problem& problem : find_problems(project, assets)) kinds.push_back(problem.kind);
    return kinds;
}

// Two screens. The left is a room with a doorway at its right, and the right one begins with `facing`.
AsciiLevel two_rooms(char facing) {
    AsciiLevel::Rows rows(12, "#..................#" + std::string(1, facing) + "..................#");
    rows.front() = rows.back() = std::string(40, '#');
    rows[9][19] = rows[10][19] = '.';
    rows[10][2] = '1';
    rows[10][30] = 'X';
    return AsciiLevel(rows);
}

TEST(Problems, TheTemplatesHaveNone) {
    for (const Movement movement : {Movement::Classic, Movement::Cinematic}) {
        const Opened opened = project_from_template(movement);
        for (const Problem& problem : find_problems(opened.project, opened.assets)) ADD_FAILURE() << problem.message;
    }
}

TEST(Problems, NoStartNoExitAndASecondStart) {
    EXPECT_THAT(kinds_of_problem(AsciiLevel({"...", "###"}).project), ElementsAre("no-start", "no-exit"));
    EXPECT_THAT(kinds_of_problem(AsciiLevel({"11X", "###"}).project), ElementsAre("extra-start"));
}

TEST(Problems, ABrokenLinkPointsAtItsOwner) {
    AsciiLevel level({"1s|X", "####"});
    EXPECT_THAT(kinds_of_problem(level.project), IsEmpty());
    level.world().entities.erase(3);
    const std::vector<Problem> problems = find_problems(level.project, {});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].kind, "broken-link");
    EXPECT_EQ(problems[0].entity, 2U);
    EXPECT_EQ(problems[0].area, (PixelRect{16, 0, 16, 16}));
}

TEST(Problems, ThingsThatCanNeverDoAnything) {
    AsciiLevel lift({"1=X", "###"});
    EXPECT_THAT(kinds_of_problem(lift.project), ElementsAre("no-path"));
    lift.edit(2, [](Entity& it) { it.properties = {{"path", "0,-32", PropertyType::Path}}; });
    EXPECT_THAT(kinds_of_problem(lift.project), IsEmpty());
    EXPECT_THAT(kinds_of_problem(lift.set(Role::Elevator, "running", "false").project), ElementsAre("no-switch"));

    AsciiLevel gate({"1s|GX", "#####"});
    gate.edit(2, [](Entity& it) { it.properties = {{"targets", id_text(4), PropertyType::Reference}}; });
    EXPECT_THAT(kinds_of_problem(gate.project), ElementsAre("no-targets", "no-switch"));
}

TEST(Problems, ExitsNeedTheirWorldAndDoorsTheirKey) {
    AsciiLevel level({"1KDX", "####"});
    level.set(Role::Exit, "world", "LEVEL").set(Role::Key, "lock", "Red").set(Role::Door, "lock", "red ");
    EXPECT_THAT(kinds_of_problem(level.project), IsEmpty());
    level.set(Role::Exit, "world", "moon").set(Role::Door, "lock", "blue");
    EXPECT_THAT(kinds_of_problem(level.project), ElementsAre("no-world", "no-key"));
}

TEST(Problems, MissingFilesAndLostJumps) {
    AsciiLevel level({"1X", "##"});
    level.project.edit_tileset(1).image = "art/gone.png";
    level.bind("stand", {{.value = "1"}, {.type = FrameType::Goto, .parameter = "nowhere"}});
    const std::vector<Problem> problems = find_problems(level.project, {});
    ASSERT_GE(problems.size(), 2U);
    EXPECT_EQ(problems[0].tileset, 1);
    EXPECT_EQ(problems[1].animation, 0U);
    EXPECT_EQ(problems[1].frame, FramePlace::at(0, 1));
}

TEST(Problems, ASetWithNoArtIsOneProblem) {
    AsciiLevel level({"1X", "##"});
    level.bind("stand", {{.value = "a"}, {.value = "b"}, {.value = "c"}});
    EXPECT_THAT(kinds_of_problem(level.project), ElementsAre("animation"));
}

TEST(Problems, ManyOfAKindAreCounted) {
    const std::vector<Problem> problems = find_problems(AsciiLevel({"1X" + std::string(130, 'D')}).project, {});
    ASSERT_EQ(std::ssize(problems), kMostProblemsOfAKind);
    EXPECT_THAT(problems.back().message, testing::HasSubstr("30 more"));
}

TEST(Seams, ADoorwayMustLeadSomewhere) {
    EXPECT_THAT(kinds_of_problem(two_rooms('.').project), IsEmpty());
    AsciiLevel walled = two_rooms('#');
    const std::vector<Problem> problems = find_problems(walled.project, {});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].message, "the opening in the right side of screen 0, 0 meets a wall");
    EXPECT_EQ(problems[0].area, (PixelRect{19 * 16, 9 * 16, 16, 32}));

    walled.world().screens.erase({1, 0});
    EXPECT_THAT(find_problems(walled.project, {})[0].message, testing::HasSubstr("leads to no screen"));
}

TEST(Seams, ADeadEndOnASeamMattersOnlyWhereTheCameraFlips) {
    AsciiLevel level = two_rooms('#');
    for (int y = 1; y < 11; ++y) level.put({19, y}, '.');
    EXPECT_EQ(bad_seams(level.project, level.world(), kAllScreens).size(), 1U);
    EXPECT_THAT(kinds_of_problem(level.project), IsEmpty());
    level.world().camera = CameraMode::Flip;
    EXPECT_THAT(kinds_of_problem(level.project), ElementsAre("bad-seam"));
}

using SeamsOfTheCorpus = CorpusTest;

TEST_F(SeamsOfTheCorpus, LevelsCutAtArbitraryPlacesAreQuiet) {
    int worlds = 0;
    for (const auto& [folder, extension] : {std::pair{"xna", ".txt"}, {"maps", ".tmx"}, {"maps", ".ldtk"}}) {
        for (const Path& file : corpus_files(folder, extension)) {
            Opened opened;
            error_of([&] { opened = open_source({{file}}); });
            for (const Shared<World>& world : opened.project.worlds) {
                ++worlds;
                for (const BadSeam& seam : bad_seams(opened.project, *world, kAllScreens)) {
                    EXPECT_FALSE(seam.suspect) << file << ": " << describe(seam);
                }
            }
        }
    }
    EXPECT_GT(worlds, 50);
}

}  // namespace
}  // namespace ledge
