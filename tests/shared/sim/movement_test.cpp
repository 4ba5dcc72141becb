#include <gtest/gtest.h>

#include "shared/sim/collision.hpp"
#include "shared/sim/figures.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

// The start is in column 20 of 41, with ten tiles of air above.
AsciiLevel open_floor(Movement movement = Movement::Classic, Size tile = {16, 16}) {
    AsciiLevel::Rows rows(10, std::string(41, '.'));
    rows.back()[20] = '1';
    rows.emplace_back(41, '#');
    return AsciiLevel(rows, movement, tile);
}

struct Flight {
    int height = 0;
    int apex_tick = 0;
    int landing_tick = 0;
};

Flight jump_held_for(TestGame& game, int ticks) {
    const int floor = game.feet().y;
    Flight flight;
    do {
        game.tick(flight.landing_tick++ < ticks ? Input{0, Input::Jump} : Input{});
        if (floor - game.feet().y > flight.height)
            flight = {floor - game.feet().y, flight.landing_tick, flight.landing_tick};
    } while (!game.player().grounded && flight.landing_tick < 600);
    game.tick();
    return flight;
}

TEST(Running, StartsAtTheBottomMiddleOfTheStartAndReachesFullSpeedInTheTimeSet) {
    TestGame game(open_floor());
    EXPECT_EQ(game.feet(), (PixelPos{328, 160}));
    EXPECT_LT(game.play("6 right").player().speed_x, game.stage->rules().run.speed);
    EXPECT_EQ(game.play("1 right").player().speed_x, game.stage->rules().run.speed);
    const int from = game.feet().x;
    EXPECT_EQ(game.play("60 right").feet().x - from, 7 * 16);
    EXPECT_EQ(game.play("5").player().speed_x, 0);
    EXPECT_EQ(game.play("1 left").player().facing, -1);
}

TEST(Running, NeverStallsOrLeavesAFlatFloorFromAnySubPixelStartAtAnyTilt) {
    const TestGame start(open_floor());
    for (const int tilt : {1, 10, 50, 100, 333, 1000}) {
        for (Fixed remainder = 0; remainder < kFixedOne; remainder += kFixedOne / 8) {
            State right = start.state;
            State left = start.state;
            right.player.remainder_x = remainder;
            left.player.remainder_x = -remainder;
            for (int tick = 0; tick < 150; ++tick) {
                const std::int64_t before = std::int64_t{right.player.box.x} * kFixedOne + right.player.remainder_x;
                step(*start.stage, right, {static_cast<std::int16_t>(tilt)});
                step(*start.stage, left, {static_cast<std::int16_t>(-tilt)});
                ASSERT_GT(std::int64_t{right.player.box.x} * kFixedOne + right.player.remainder_x, before);
                ASSERT_TRUE(right.player.grounded && left.player.grounded);
                ASSERT_EQ(right.player.feet().x - 328, 328 - left.player.feet().x);
            }
            EXPECT_GT(right.player.feet().x, 328);
        }
    }
}

TEST(Running, KeepsItsPoseAtAWallAndMovesOnAsSoonAsTheWallGoes) {
    AsciiLevel level({"1..#..", "######"});
    TestGame game(level);
    game.play("60 right");
    EXPECT_EQ(game.player().box.right(), 48);
    EXPECT_EQ(game.player().pose, Pose::Run);
    level.put({3, 0}, '.');
    game.swap(level.project);
    EXPECT_GT(game.play("1 right").player().box.right(), 48);
}

TEST(Bounds, TheSidesAreWallsTheTopIsOpenAndBelowKills) {
    TestGame game(AsciiLevel({"1...", "#..."}));
    EXPECT_EQ(game.play("15 left jump").player().box.x, 0);
    EXPECT_LT(game.player().box.bottom(), 0);
    game.play("70 right");
    EXPECT_EQ(game.count(EventKind::Die), 1);
    EXPECT_EQ(game.play("60").feet(), (PixelPos{8, 16}));
}

TEST(Jumping, RisesHigherTheLongerItIsHeldUpToTheHeightSet) {
    TestGame game(open_floor());
    int last = jump_held_for(game, 1).height;
    EXPECT_NEAR(last, 1.1 * 16, 2);
    for (const int ticks : {4, 8, 12, 22}) {
        const int height = jump_held_for(game, ticks).height;
        EXPECT_GT(height, last) << ticks;
        last = height;
    }
    EXPECT_EQ(last, 54);
    EXPECT_EQ(jump_held_for(game, 500).height, 54);
}

TEST(Jumping, NeedsANewPressAndTheGround) {
    EXPECT_EQ(TestGame(open_floor()).play("200 jump").count(EventKind::Jump), 1);
    EXPECT_EQ(TestGame(open_floor()).play("10 jump; 2; 10 jump").count(EventKind::Jump), 1);
}

TEST(Jumping, APressJustBeforeLandingCounts) {
    TestGame measured(open_floor());
    const int landing = jump_held_for(measured, 30).landing_tick;
    const auto jumps_with_press_at = [&](int tick) {
        return TestGame(open_floor()).play("30 jump;" + std::to_string(tick - 31) + "; 20 jump").count(EventKind::Jump);
    };
    EXPECT_EQ(jumps_with_press_at(landing - 5), 2);
    EXPECT_EQ(jumps_with_press_at(landing - 6), 1);
}

TEST(Jumping, WorksForTheCoyoteTimeAfterALedge) {
    for (const int wait : {0, 5, 6}) {
        TestGame game(AsciiLevel({"1.......", "##......", "........", "........", "........"}));
        while (game.player().grounded) game.play("1 right");
        game.play(std::to_string(wait) + " right; 1 jump");
        EXPECT_EQ(game.count(EventKind::Jump), wait < 6 ? 1 : 0) << wait;
    }
}

TEST(Jumping, SlidesRoundACornerThatItBarelyMeets) {
    const Stage stage(AsciiLevel({"....", "....", "#...", "....", "....", "####"}).project, 0);
    for (const auto& [overlap, passes] : {std::pair{4, true}, {5, false}}) {
        State state = start_state(stage, PixelPos{22 - overlap, 80});
        for (int tick = 0; tick < 20; ++tick) step(stage, state, {0, Input::Jump});
        EXPECT_EQ(state.player.box.y < 48, passes) << overlap;
    }
}

TEST(XnaPreset, MatchesTheStarterKitAtAnyTileSize) {
    for (const Size tile : {Size{16, 16}, Size{40, 32}, Size{70, 70}, Size{21, 33}}) {
        TestGame game(open_floor(Movement::Xna, tile));
        EXPECT_NEAR(game.player().box.width, 0.625 * tile.width, 1);
        EXPECT_NEAR(game.player().box.height, 1.6 * tile.height, 0.5);
        const Flight flight = jump_held_for(game, 60);
        EXPECT_NEAR(flight.height, 4.2 * tile.height, 0.5);
        EXPECT_EQ(flight.apex_tick, 19);
        EXPECT_EQ(flight.landing_tick, 39);
        int from = game.play("10 right").feet().x;
        EXPECT_NEAR(game.play("60 right").feet().x - from, 4.7 * tile.width, 1);
        from = game.play("6 right jump").feet().x;
        EXPECT_NEAR(game.play("30 right jump").feet().x - from, 7.5 * tile.width / 2, 1);
    }
}

TEST(OneWayTiles, LetThePlayerUpThroughThemAndDownOnlyByDropping) {
    TestGame game(AsciiLevel({"...", "...", "---", "...", ".1.", "###"}));
    EXPECT_EQ(game.play("40 jump; 20 down").feet().y, 32);
    EXPECT_EQ(game.play("1 down jump; 40").feet().y, 80);
    EXPECT_EQ(game.count(EventKind::Jump), 1);
    EXPECT_LT(game.play("5 down jump").feet().y, 80);
}

TEST(Ladders, AreClimbedToTheTopStoodOnAndClimbedDown) {
    TestGame game(AsciiLevel({".....", "##H##", "##H##", "..H..", "1.H..", "#####"}));
    game.play("17 right; 10; 20 up");
    EXPECT_EQ(game.player().pose, Pose::Climb);
    EXPECT_EQ(game.feet().x, 40);
    const PixelPos hanging = game.feet();
    EXPECT_EQ(game.play("30").feet(), hanging);
    EXPECT_EQ(game.play("60 up").feet(), (PixelPos{40, 16}));
    EXPECT_TRUE(game.player().grounded);
    EXPECT_EQ(game.play("80 down").feet(), (PixelPos{40, 80}));
    EXPECT_TRUE(game.player().grounded && !game.player().climbing);
    EXPECT_EQ(game.play("10 up; 1 jump").count(EventKind::Jump), 1);
}

TEST(Slopes, AreWalkedUpAndDownWithoutLeavingTheGround) {
    for (const Size tile : {Size{16, 16}, Size{40, 32}, Size{8, 16}, Size{21, 21}}) {
        for (const Movement movement : {Movement::Classic, Movement::Xna}) {
            TestGame game(AsciiLevel({".................", ".................", "..../#\\...ab#cd..",
                                      "1../###\\ab#####cd", "#################"},
                                     movement, tile));
            for (const std::int16_t tilt : {1000, -1000, 400}) {
                int top = INT32_MAX;
                for (int tick = 0; tick < 560; ++tick) {
                    game.tick({tilt});
                    ASSERT_TRUE(game.player().grounded) << tile.width << " at " << game.feet().x << " tilt " << tilt;
                    top = std::min(top, game.feet().y);
                }
                EXPECT_EQ(top, 2 * tile.height);
                EXPECT_EQ(tilt > 0 ? 17 * tile.width - game.player().box.right() : game.player().box.x, 0);
            }
        }
    }
}

TEST(Slopes, TurnWithTheirTileAndHoldTheSpriteOnTheirSurface) {
    AsciiLevel level({"....", "....", "1..#", "####"});
    level.put({2, 2}, '\\', kFlipX);
    TestGame game(level);
    while (game.feet().x < 40) game.play("1 x=0.3");
    EXPECT_EQ(player_figure(*game.stage, game.state).feet, (PixelPos{40, 39}));
    EXPECT_EQ(game.play("30 right").feet().y, 32);

    level.put({2, 2}, '/', kFlipY);
    const Stage ceiling(level.project, 0);
    const Space space(ceiling, game.state);
    EXPECT_TRUE(space.blocks({33, 32, 1, 1}));
    EXPECT_FALSE(space.blocks({32, 47, 14, 1}));
}

TEST(Layers, CollideByTileWhollyOrNotAtAll) {
    AsciiLevel level({"1H..", "####"});
    level.world().layers[0].collision = LayerCollision::Solid;
    EXPECT_EQ(TestGame(level).play("30 right").player().box.right(), 16);
    level.world().layers[0].collision = LayerCollision::Scenery;
    EXPECT_EQ(TestGame(level).play("40").count(EventKind::Die), 1);
}

TEST(FastBodies, MeetFloorsOneWayTilesAndSpikesAtFiveTilesATick) {
    for (const char letter : {'#', '-', '^'}) {
        for (int depth = 150; depth < 156; ++depth) {
            AsciiLevel::Rows rows(200, ".");
            rows[0] = "1";
            rows[depth] = letter;
            rows.back() = "#";
            AsciiLevel level(rows);
            level.project.tuning.fall_speed = 300;
            level.project.tuning.fall_time = 0.05;
            TestGame game(level);
            EXPECT_EQ(game.play("10").player().speed_y, 80 * kFixedOne);
            game.play("40");
            EXPECT_TRUE(letter == '^' ? game.count(EventKind::Die) == 1 : game.feet().y == depth * 16)
                << letter << depth;
        }
    }
}

TEST(Starting, InAWallOrBeingPaintedOverMovesThePlayerToTheNearestFreeSpot) {
    AsciiLevel level({"......", "####..", "####..", "######"});
    const Stage stage(level.project, 0);
    EXPECT_EQ(start_state(stage, PixelPos{8, 32}).player.feet(), (PixelPos{8, 16}));
    EXPECT_EQ(start_state(stage, PixelPos{56, 48}).player.feet(), (PixelPos{70, 48}));
    EXPECT_EQ(start_state(stage, PixelPos{9000, 48}).player.box.right(), 96);

    level.put({5, 2}, '1');
    TestGame game(level);
    level.put({5, 2}, '#');
    game.swap(level.project);
    EXPECT_EQ(game.feet(), (PixelPos{74, 48}));
}

TEST(Starting, WithNoStartIsAtTheFirstPlaceToStandAndAPointIsTheFeet) {
    AsciiLevel level({"#.....", "#^....", "######"}, Movement::Classic, {16, 16}, {-40, 7});
    EXPECT_EQ(TestGame(level).feet(), (PixelPos{-38 * 16 + 8, 9 * 16}));
    level.world().put({.id = 9, .position = {-570, 144}, .shape = Shape::Point, .role = Role::Start});
    EXPECT_EQ(TestGame(level).feet(), (PixelPos{-570, 144}));
    EXPECT_GT(TestGame(Project{}).play("200").count(EventKind::Respawn), 0);
}

TEST(TileDivider, IsExactOverTheWholeWorld) {
    for (const int side : {1, 2, 3, 7, 16, 21, 70, 1000, 1023, 1024}) {
        const TileDivider divide(side);
        for (const int around : {0, (1 << 30) - 5000, 5000 - (1 << 30), 1 << 29}) {
            for (int value = around - 2048; value < around + 2048; ++value)
                ASSERT_EQ(divide(value), floor_div(value, side));
        }
    }
}

Frame moving_frame(int pixels, bool stoppable = false) {
    return {.value = "0", .stoppable = stoppable, .offset = {pixels, 0}};
}

TEST(BoundFrames, MoveThePlayerThroughCollision) {
    for (const bool walled : {false, true}) {
        AsciiLevel level({walled ? "1.#...." : "1......", "#######"});
        level.bind("shoot", {moving_frame(4), moving_frame(8), moving_frame(40), moving_frame(8)});
        EXPECT_EQ(TestGame(level).play("1 shoot; 40").player().box.right(), walled ? 32 : 14 + 60);
    }
}

TEST(BoundFrames, ThatAreNotStoppableFinishFirstAndRememberAPress) {
    AsciiLevel level = open_floor();
    level.bind("shoot", {moving_frame(0), moving_frame(0)});
    TestGame game(level);
    game.play("1 shoot; 1 right jump; 9 right");
    EXPECT_EQ(game.feet(), (PixelPos{328, 160}));
    EXPECT_EQ(game.player().pose, Pose::Shoot);
    EXPECT_EQ(game.play("4 right").count(EventKind::Jump), 1);
}

TEST(BoundFrames, ATurnPlaysWhenThePlayerReversesWithOrWithoutAFlip) {
    for (const bool flips : {true, false}) {
        AsciiLevel level = open_floor(Movement::Xna);
        std::vector<Frame> frames{moving_frame(2), moving_frame(3)};
        if (flips) frames.push_back({.type = FrameType::Flip});
        frames.push_back({.type = FrameType::Goto, .parameter = "stand"});
        level.bind("stand", {{.value = "1"}}).bind("turn", frames);
        TestGame game(level);
        game.play("12 left");
        EXPECT_EQ(game.player().pose, Pose::Turn);
        EXPECT_EQ(game.player().facing, 1);
        EXPECT_EQ(game.feet().x, 333);
        game.play("3 left");
        EXPECT_EQ(game.player().pose, Pose::Run);
        EXPECT_EQ(game.player().facing, -1);
    }
}

TEST(BoundFrames, SoundOncePerEntryAndShowAnEditOnTheNextTick) {
    AsciiLevel level = open_floor();
    level.bind("run",
               {{.value = "a", .sound = "step.wav"}, {.value = "b"}, {.type = FrameType::Goto, .parameter = "run"}});
    TestGame game(level);
    EXPECT_EQ(game.play("20 right").count(EventKind::Sound), 2);
    level.project.animations[0].edit().sequences[0].edit().frames[1].value = "c";
    game.swap(level.project);
    EXPECT_EQ(player_figure(*game.stage, game.state).frame->value, "c");
    EXPECT_EQ(game.stage->cast().part(Pose::Run).frame_after(1'200'000 + 5)->value, "a");
    EXPECT_EQ(game.stage->cast().part(Pose::Run).frame_after(1'200'000 + 6)->value, "c");
}

}  // namespace
}  // namespace ledge
