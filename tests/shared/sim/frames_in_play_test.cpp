#include <gmock/gmock.h>

#include "shared/sim/cues.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

TEST(HitBoxes, StrikeWhatAShotWouldOnTheSideThatThePlayerFaces) {
    AsciiLevel level({"OB1E.", "#####"});
    level.project.tuning.shots = 0;
    level.set(Role::Enemy, "speed", "0").bind("shoot", {{.value = "0", .boxes = {{"Hit", {6, -10, 24, 4}}}}});
    TestGame game(level);
    game.play("1 shoot; 20");
    EXPECT_EQ(game.count(EventKind::Enemy), 1);
    EXPECT_EQ(game.count(EventKind::Break), 0);
    game.play("1 left; 1 shoot; 20");
    EXPECT_EQ(game.count(EventKind::Break), 2);
    EXPECT_EQ(game.count(EventKind::Shoot), 0);

    EXPECT_EQ(TestGame(level.set(Role::Enemy, "armoured", "true")).play("1 shoot; 20").count(EventKind::Enemy), 0);
}

TEST(HurtBoxes, TakeThePlaceOfTheBodyForAnEnemysTouch) {
    for (const int top : {-30, -10}) {
        AsciiLevel level({"....", "E.1.", "####"});
        level.bind("stand", {{.value = "0", .boxes = {{"hurt", {-4, top, 8, 8}}}}});
        EXPECT_EQ(TestGame(level).play("120").state.deaths > 0, top == -10);
    }
}

TEST(Cues, OfAThingComeOnceAFrameAndOnlyWithinEarshot) {
    AsciiLevel level({"1.G..................G", "######################"});
    level.bind("idle", {{.value = "0"},
                        {.value = "1", .sound = "ting.wav", .events = {"glint"}},
                        {.type = FrameType::Goto, .parameter = "idle"}});
    EXPECT_FALSE(things_have_cues(Stage(level.project, 0)));
    level.project.bindings.edit()[0].actor = "gem";
    TestGame game(level);
    EXPECT_TRUE(things_have_cues(*game.stage));
    for (int tick = 0; tick < 120; ++tick) {
        game.tick();
        add_cues_of_things(*game.stage, game.state, game.events);
    }
    EXPECT_EQ(game.count(EventKind::Sound), 10);
    EXPECT_EQ(game.count(EventKind::Frame), 10);
}

TEST(Cues, IncludeTheActionThatACommandSets) {
    AsciiLevel level({"1..", "###"});
    level.bind("run", {{.type = FrameType::SetAction, .parameter = "7"}, {.value = "0"}});
    TestGame game(level);
    ASSERT_EQ(game.play("5 right").count(EventKind::Action), 1);
    EXPECT_EQ(game.events[0].name, "7");
}

}  // namespace
}  // namespace ledge
