#include <gmock/gmock.h>

#include "editor/cli/commands.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

class AnimCommand : public testing::Test {
protected:
    Scratch scratch;
    Path file = scratch.write("moves.XML", R"(
        <animation name="spin, fast"><frame value=a xOffSet=-2 sound=tap.wav stoppable=false duration=900/>
        <frame value=Flip yOffSet=3 sound=whoosh.wav/><frame name=end value=b xOffSet=5 sound=tap.wav/></animation>
        <animation name=doomed><frame value=c/><frame name=loop value=Goto parameter=loop/></animation>)");
};

TEST_F(AnimCommand, TracesARowForEachSpriteShown) {
    testing::internal::CaptureStdout();
    EXPECT_EQ(run(AnimTraceCommand{file, "Spin, Fast", 9}), kExitDone);
    EXPECT_EQ(testing::internal::GetCapturedStdout(),
              "step,sequence,value,x,y,facing,stoppable,sounds\n"
              "1,\"spin, fast\",a,-2,0,1,0,tap.wav\n"
              "2,\"spin, fast\",b,-7,3,-1,1,whoosh.wav tap.wav\n");
}

TEST_F(AnimCommand, ATraceThatFailsPrintsNoRows) {
    testing::internal::CaptureStdout();
    const std::string loop = error_of([&] { run(AnimTraceCommand{file, "doomed", 2}); });
    const std::string unknown = error_of([&] { run(AnimTraceCommand{file, "hop", 2}); });
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
    EXPECT_THAT(loop, testing::HasSubstr("loop with no sprite"));
    EXPECT_THAT(unknown, testing::HasSubstr("\"hop\""));
}

TEST_F(AnimCommand, ExportsPlaceholdersWhereThereIsNoArt) {
    EXPECT_EQ(run(AnimExportCommand{file, "end", scratch / "sheet.PNG"}), kExitDone);
    EXPECT_TRUE(is_file(scratch / "sheet.PNG"));
    EXPECT_THAT(read_file(scratch / "sheet.json"), testing::HasSubstr("spin, fast"));
}

}  // namespace
}  // namespace ledge
