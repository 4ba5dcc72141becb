#include <gmock/gmock.h>

#include "editor/core/animation/level_site.hpp"
#include "editor/core/animation/set_edits.hpp"
#include "editor/core/animation/studio.hpp"
#include "shared/formats/animation/animation_xml.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

struct AnimationPreview : testing::Test {
    void open(const std::string& xml) {
        project.animations.emplace_back(read_animation_xml(xml, "set.xml"));
        studio.follow(project);
    }
    const Take& take() const { return studio.playhead.take(); }
    std::string showing() const { return studio.player().cue(studio.playhead.pose()->place).frame->value; }
    // How often a frame is entered in so many milliseconds of playing.
    int entries(FramePlace place, int milliseconds) {
        int count = 0;
        for (int time = 0; time < milliseconds; time += 10) {
            for (const FramePlace entered : studio.playhead.advance(0.01)) count += entered == place ? 1 : 0;
        }
        return count;
    }

    static constexpr const char* kTurn = R"(
        <animation name=turn><frame value=10 xOffSet=3 sound=a.wav/><frame value=11 xOffSet=4/>
          <frame type=Command value=Flip/><frame type=Command value=Goto parameter=stand xOffSet=2/><frame name=aside value=12/></animation>
        <animation name=stand><frame value=1/><frame type=Command value=Goto parameter=stand/></animation>)";
    Project project;
    Studio studio;
};

TEST_F(AnimationPreview, TheTotalIsOnePassAndLeftMirrorsRight) {
    open(kTurn);
    EXPECT_EQ(take().first_pass, 2U);
    EXPECT_EQ(take().travel, (PixelPos{5, 0}));
    EXPECT_EQ(take().poses.back().facing, -1);
    studio.setup.facing = -1;
    studio.follow(project);
    EXPECT_EQ(take().travel, (PixelPos{-5, 0}));
    EXPECT_EQ(take().poses.back().facing, 1);
}

TEST_F(AnimationPreview, ScrubbingAddsNoMovementAndEntersNothing) {
    open(kTurn);
    for (int time = 0; time < 50; ++time) {
        studio.scrub(time * 977 % 2000);
        studio.follow(project);
        EXPECT_TRUE(studio.playhead.advance(0.1).empty());
    }
    studio.scrub(150 * kSequenceTimePerMillisecond);
    studio.follow(project);
    EXPECT_EQ(studio.playhead.pose()->feet, (PixelPos{7, 0}));
    EXPECT_EQ(studio.place().frame, 1);
}

TEST_F(AnimationPreview, SoundsAndFlipsFireOncePerEntryAcrossAPauseAndAnEdit) {
    open(kTurn);
    studio.playhead.rewind();
    studio.play();
    EXPECT_EQ(entries(FramePlace::at(0, 0), 50), 1);
    studio.pause();
    studio.follow(project);
    studio.play();
    change_frames(studio.in(project), 0, {1}, [](Frame& frame) { frame.offset.x = 6; });
    studio.follow(project);
    EXPECT_EQ(entries(FramePlace::at(0, 0), 100), 0);
    EXPECT_EQ(entries(FramePlace::at(0, 2), 1000), 1);
}

TEST_F(AnimationPreview, SpeedScalesTime) {
    open(kTurn);
    studio.play();
    studio.playhead.speed = 0.25;
    entries({}, 380);
    EXPECT_EQ(showing(), "10");
    entries({}, 50);
    EXPECT_EQ(showing(), "11");
}

TEST_F(AnimationPreview, EveryFrameCanBeLookedAtEvenOneThatTheStartSkips) {
    open(kTurn);
    studio.step(-1);
    studio.follow(project);
    EXPECT_EQ(showing(), "12");
    studio.step(1);
    studio.follow(project);
    EXPECT_EQ(showing(), "10");
}

TEST_F(AnimationPreview, AConditionChoosesTheBranch) {
    project.animations.emplace_back(AnimationSet{
        .sequences = {Sequence{"a", {{.type = FrameType::GotoIf, .parameter = "b", .condition = "up"}, {.value = "1"}}},
                      Sequence{"b", {{.value = "2"}}}}});
    studio.follow(project);
    EXPECT_EQ(showing(), "1");
    studio.setup.conditions = {"up"};
    studio.follow(project);
    EXPECT_EQ(showing(), "2");
}

TEST_F(AnimationPreview, SequencesThatOnlyJumpToEachOtherShowNothingAndDoNotHang) {
    open(
        "<animation name=a><frame type=Command value=Goto parameter=b/></animation>"
        "<animation name=b><frame type=Command value=Goto parameter=a/></animation>");
    studio.play();
    EXPECT_EQ(entries(FramePlace::at(0), 100), 0);
    EXPECT_EQ(studio.playhead.pose(), nullptr);
}

TEST_F(AnimationPreview, TheChoiceStaysWithItsSequenceWhenOthersComeAndGo) {
    open(kTurn);
    studio.choose(FramePlace::at(1, 1));
    studio.follow(project);
    add_sequence(studio.in(project), "new", 0);
    studio.follow(project);
    EXPECT_EQ(studio.sequence()->name, "stand");
    project.animations.clear();
    studio.follow(project);
    EXPECT_EQ(studio.frame(), nullptr);
}

TEST_F(AnimationPreview, OffsetsStopFlushAtAWallAndTravelSixtyInTheOpenInPreviewAndPlayAlike) {
    for (const bool wall : {false, true}) {
        AsciiLevel level({"..........", wall ? ".1.#......" : ".1........", "##########"});
        level.bind("shoot", {{.offset = {4, 0}}, {.offset = {8, 0}}, {.offset = {40, 0}}, {.offset = {8, 0}}});
        const LevelSite site = level_site(level.project, 0, {});
        studio = {};
        studio.setup.feet = site.feet;
        studio.set_mover(site.mover);
        studio.follow(level.project);
        EXPECT_EQ(take().travel.x, wall ? 48 - site.body.width / 2 - site.feet.x : 60);
        EXPECT_EQ(take().poses[2].blocked, wall);
        EXPECT_EQ(TestGame(level).play("1 shoot; 60").feet(), site.feet + take().travel);
    }
}

}  // namespace
}  // namespace ledge
