#include <gmock/gmock.h>

#include "editor/cli/commands.hpp"
#include "runtime/play/saved_runs.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/image_file.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

struct Printed {
    int status;
    std::string text;
};

template <class Options>
Printed printed_by(const Options& command) {
    testing::internal::CaptureStdout();
    const int status = run(command);
    return {status, testing::internal::GetCapturedStdout()};
}

TEST(Checking, ReportsTheVerdictWhatIsOutOfReachAndWritesAPicture) {
    const Scratch scratch;
    const Path level = scratch.write("walled.txt", "###......\n#G#......\n###......\n1.......X\n#########\n");
    const Printed good = printed_by(CheckCommand{.source = {{level}}, .json = true, .picture = scratch / "reach.png"});
    EXPECT_EQ(good.status, kExitDone);
    EXPECT_THAT(good.text, HasSubstr(R"("exit": "reached")"));
    EXPECT_THAT(good.text, HasSubstr("the gem at tile 1,1 was not reached"));
    EXPECT_EQ(image_size(read_file(scratch / "reach.png"), "reach.png"), (Size{9 * 16, 5 * 16}));
}

TEST(Checking, FailsAndWritesNoRouteWhenThereIsNoneOrTheBudgetRunsOut) {
    const Scratch scratch;
    const Path level = scratch.write("gap.txt", "1............X\n##...........#\n");
    const Printed none = printed_by(CheckCommand{.source = {{level}}, .route = scratch / "route.txt"});
    EXPECT_EQ(none.status, kExitProblems);
    EXPECT_THAT(none.text, HasSubstr("exit not-found"));
    EXPECT_FALSE(is_file(scratch / "route.txt"));
    EXPECT_THAT(printed_by(CheckCommand{.source = {{level}}, .budget = 100}).text, HasSubstr("exit undecided"));
    EXPECT_NE(error_of([&] { run(CheckCommand{.source = {{level}}, .route = level}); }), "");
}

TEST(Checking, ReportsTheSavedRunsThatNoLongerFinish) {
    const Scratch scratch;
    const Path level = scratch.write("short.txt", "1...X\n#####\n");
    ASSERT_EQ(printed_by(ImportCommand{{{level}}, scratch / "game"}).status, kExitDone);
    const CheckCommand check{.source = {{scratch / "game"}}};
    const Project project = open_source(check.source).project;
    std::filesystem::create_directory(runs_folder(scratch / "game"));
    scratch.write("game/runs/good.txt", saved_run_text(project, parse_input_file("90 right", "good")));
    scratch.write("game/runs/stroll.txt", saved_run_text(project, parse_input_file("5 right", "stroll")));
    EXPECT_EQ(printed_by(check).status, kExitDone);

    scratch.write("game/runs/stale.txt", "10 right\n");
    const Printed stale = printed_by(check);
    EXPECT_EQ(stale.status, kExitProblems);
    EXPECT_THAT(stale.text, HasSubstr("stale.txt: the run does not reach the exit"));
    EXPECT_THAT(stale.text, HasSubstr("saved runs that finish: 1 of 2"));
}

using CheckCorpus = CorpusTest;

TEST_F(CheckCorpus, EachXnaLevelGetsARouteThatReplaysToTheExit) {
    const Scratch scratch;
    for (const char* name : {"0.txt", "1.txt", "2.txt", "scrolling_tutorial.txt"}) {
        const Source source{{corpus("xna") / name}};
        ASSERT_EQ(printed_by(CheckCommand{.source = source, .route = scratch / "route.txt"}).status, kExitDone) << name;
        const Printed trace = printed_by(PlayCommand{.source = source, .input = scratch / "route.txt", .trace = true});
        EXPECT_THAT(std::string(split_lines(trace.text).back()), HasSubstr("exit")) << name;
    }
}

}  // namespace
}  // namespace ledge
