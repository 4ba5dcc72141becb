#include <gmock/gmock.h>

#include "runtime/play/trace.hpp"
#include "shared/base/text.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

TEST(InputFiles, AreReadAsPeopleTypeThemAndWrittenBackTidily) {
    const Scratch folder;
    const InputFile file =
        read_input_file(folder.write("run.txt",
                                     "\xEF\xBB\xBF# World: Cave #2\r\n#start: -5, 16\r\n\r\n  2\tRight  JUMP # "
                                     "go\r\n1\r\n0 up\r\n3 x = -0,1 grab\r\n1 left right"));
    EXPECT_EQ(input_file_text(file), "# world: Cave #2\n# start: -5,16\n2 right jump\n1\n3 x=-0.1 grab\n1\n");
    EXPECT_EQ(parse_input_file(input_file_text(file), "again"), file);
    EXPECT_EQ(parse_input_file("1 x=-0.00001", "tiny").inputs.at(0).x, -1);
}

TEST(InputFiles, NameTheLineAndTheCauseOfAMistake) {
    const std::pair<const char*, const char*> mistakes[] = {{"right 30", "not a count"},
                                                            {"-1", "not a count"},
                                                            {"1.5 left", "not a count"},
                                                            {"3 hop", "'hop' is not a button"},
                                                            {"3 x=2", "from -1 to 1"},
                                                            {"3 x=nan", "from -1 to 1"},
                                                            {"3 x", "from -1 to 1"},
                                                            {"3 left x=1", "both steer"},
                                                            {"99999999999 left", "longer than a day"}};
    for (const auto& mistake : mistakes) {
        const std::string error = error_of([&] { parse_input_file(std::string("1\n") + mistake.first, "run.txt"); });
        EXPECT_THAT(error, testing::AllOf(testing::StartsWith("run.txt:2: "), testing::HasSubstr(mistake.second)));
    }
}

TEST(Traces, HaveARowATickAndEndAtTheExit) {
    AsciiLevel level({"1GX", "###"});
    level.bind("run", {{.value = "0", .events = {"exit, now"}}});
    std::string trace;
    write_trace(Stage(level.project, 0), {TestGame::inputs("1; 100 right")},
                [&](std::string_view piece) { trace += piece; });
    const std::vector<std::string_view> rows = split_lines(trace);
    EXPECT_EQ(rows[0], "tick,x,y,facing,ground,sequence,events,score");
    EXPECT_EQ(rows[1], "1,8,16,1,1,stand,,0");
    EXPECT_EQ(rows[2], "2,8,16,1,1,run,\"frame:exit,_now\",0");
    EXPECT_THAT(trace, testing::HasSubstr(",run,gem,10\n"));
    EXPECT_EQ(rows.back(), "15,28,16,1,1,run,exit,10");
}

}  // namespace
}  // namespace ledge
