#include <gtest/gtest.h>

#include "shared/sim/figures.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

std::vector<Figure> figures_of(const TestGame& game, Role role) {
    std::vector<Figure> figures = figures_in(*game.stage, game.state, game.stage->bounds());
    std::erase_if(figures, [&](const Figure& figure) { return figure.role != role; });
    return figures;
}

PixelRect box_of_first(const TestGame& game, Role role) {
    return figures_of(game, role).at(0).box;
}

TEST(Spikes, KillOnTheSideThatTheirTileIsTurnedTo) {
    AsciiLevel level({"....", "1.^.", "####"});
    EXPECT_EQ(TestGame(level).play("30 right").count(EventKind::Die), 1);
    level.put({2, 1}, '.');
    level.put({2, 0}, '^', kFlipY);
    level.project.tuning.body_height = 1.4;
    EXPECT_EQ(TestGame(level).play("30 right").count(EventKind::Die), 0);
    EXPECT_EQ(TestGame(level).play("19 right; 9 jump").count(EventKind::Die), 1);
}

TEST(CrumblingBlocks, HoldForTheirTimeThenGoAndMayReturn) {
    AsciiLevel level({"1.", "~#", "..", "##"});
    level.project.tuning.crumble_return = 2;
    TestGame game(level);
    EXPECT_TRUE(game.play("30").player().grounded);
    EXPECT_GT(tile_wear_in(*game.stage, game.state, {0, 0, 2, 4}).at(0).worn, 0.9);
    EXPECT_EQ(game.play("30").feet().y, 48);
    EXPECT_TRUE(tile_wear_in(*game.stage, game.state, {0, 0, 2, 4}).at(0).gone);
    EXPECT_TRUE(tile_wear_in(*game.stage, game.play("100").state, {0, 0, 2, 4}).empty());
}

TEST(TimedBlocks, ComeAndGoAndNeverShutThePlayerIn) {
    TestGame game(AsciiLevel({"...", "#1#", "#T#", "###"}));
    EXPECT_EQ(game.play("89").feet().y, 32);
    EXPECT_EQ(game.play("30").feet().y, 48);
    EXPECT_EQ(figures_of(game, Role::TimedBlock).at(0).state, "active");
    EXPECT_EQ(game.play("61").feet().y, 32);
    EXPECT_EQ(game.count(EventKind::TimedBlock), 2);
}

TEST(Shots, FlyTheWayThePlayerFacesAndEndAtAWallOrAScreenAway) {
    TestGame game(AsciiLevel({"#..1" + std::string(40, '.'), std::string(44, '#')}));
    const int from = game.feet().x;
    int last = 0;
    for (game.play("1 shoot"); !game.state.shots.empty(); game.tick()) last = game.state.shots[0].box.x;
    EXPECT_NEAR(last - from, 320, 8);
    EXPECT_EQ(game.count(EventKind::Hit), 0);
    EXPECT_EQ(game.play("1 left shoot; 20").count(EventKind::Hit), 1);
    EXPECT_EQ(game.events.back().area.x, 16);
}

TEST(Shots, ThatAreLiveAreNeverReused) {
    TestGame game(AsciiLevel({"1" + std::string(40, '.'), std::string(41, '#')}));
    for (int press = 0; press < 6; ++press) game.play("1 shoot; 1");
    EXPECT_EQ(game.count(EventKind::Shoot), 3);
    EXPECT_EQ(game.state.shots.at(0).since, 1);
}

TEST(Shots, BreakBlocksTargetsAndEnemiesOneAtATime) {
    for (const Movement movement : {Movement::Classic, Movement::Xna}) {
        AsciiLevel level({"........", "1.B.O.E.", "########"}, movement);
        TestGame game(level.set(Role::Target, "score", "25").set(Role::Enemy, "speed", "0"));
        EXPECT_TRUE(game.play("1 shoot; 30").state.tile_gone({2, 1}));
        EXPECT_EQ(figures_of(game, Role::Target).size(), 1U);
        EXPECT_EQ(game.play("1 shoot; 30").state.score, 25);
        EXPECT_TRUE(figures_of(game, Role::Target).empty());
        EXPECT_EQ(game.count(EventKind::Break), 2);
        EXPECT_EQ(figures_of(game.play("1 shoot; 30"), Role::Enemy).at(0).state, "die");
        EXPECT_EQ(game.play("120 right").player().box.right(), 128);
    }
}

TEST(Enemies, PatrolBetweenWallsAndLedgesWaitingBeforeTheyTurn) {
    TestGame game(AsciiLevel({"1.#E.....", "#.#####.."}, Movement::Xna));
    EXPECT_EQ(box_of_first(game.play("60"), Role::Enemy).x, 48 + 25);
    EXPECT_EQ(box_of_first(game.play("55"), Role::Enemy).right(), 112);
    EXPECT_EQ(figures_of(game.play("28"), Role::Enemy).at(0).facing, 1);
    EXPECT_EQ(figures_of(game.play("3"), Role::Enemy).at(0).facing, -1);
    EXPECT_EQ(box_of_first(game.play("125"), Role::Enemy).x, 48);
}

TEST(Enemies, WalkOverSlopesKillOnTouchAndMayBeArmoured) {
    AsciiLevel level({".........", "E./#\\...1", "#########"});
    TestGame game(level.set(Role::Enemy, "armoured", "true"));
    game.play("215; 1 left shoot; 30");
    EXPECT_EQ(game.count(EventKind::Hit), 1);
    EXPECT_EQ(game.play("60").count(EventKind::Die), 1);
}

TEST(Actors, RestWhenThePlayerIsFarAndCarryOnFromThere) {
    TestGame game(AsciiLevel({"#E...#1" + std::string(80, '.'), std::string(87, '#')}));
    EXPECT_TRUE(game.play("400 right").state.actors.empty());
    const PixelRect resting = box_of_first(game, Role::Enemy);
    EXPECT_NE(resting.x, 16);
    EXPECT_EQ(box_of_first(game.play("100"), Role::Enemy), resting);
    EXPECT_EQ(game.play("400 left").state.actors.size(), 1U);
    EXPECT_EQ(figures_of(game, Role::Enemy).size(), 1U);
}

TEST(Crates, ArePushedDraggedStoodOnAndFall) {
    TestGame game(AsciiLevel({"........", "..1C....", "######..", "########"}));
    game.play("20; 30 right");
    EXPECT_EQ(game.player().pose, Pose::Push);
    const int pushed = box_of_first(game, Role::Crate).x;
    EXPECT_NEAR(pushed, 48 + 22, 2);
    EXPECT_EQ(game.player().box.right(), pushed);
    EXPECT_LT(box_of_first(game.play("20 left grab"), Role::Crate).x, pushed - 10);
    EXPECT_EQ(game.player().box.right(), box_of_first(game, Role::Crate).x);
    EXPECT_EQ(game.player().facing, 1);
    EXPECT_EQ(TestGame(game).play("6 right jump; 8 right; 30").feet().y, 16);
    EXPECT_EQ(box_of_first(game.play("70 right"), Role::Crate).bottom(), 48);
    EXPECT_GE(game.count(EventKind::Crate), 2);
}

TEST(Crates, CarryWhatIsOnThemAndCrushEnemiesButNotThePlayer) {
    TestGame stack(AsciiLevel({".C....", "1C....", "######"}));
    const std::vector<Figure> crates = figures_of(stack.play("40 right"), Role::Crate);
    EXPECT_EQ(crates.at(0).box.x, crates.at(1).box.x);
    EXPECT_GT(crates[0].box.x, 32);

    TestGame drop(AsciiLevel({"C#C", ".#.", "1#E", "###"}));
    EXPECT_EQ(drop.play("60").count(EventKind::Enemy), 1);
    EXPECT_EQ(drop.count(EventKind::Die), 0);
    EXPECT_EQ(box_of_first(drop, Role::Crate).bottom(), drop.player().box.y);
}

TEST(Crates, ThinnerThanTheirMoveDoNotPushThemselves) {
    const auto thin = [](AsciiLevel level, Vec2 size) {
        level.edit(2, [&](Entity& crate) {
            crate.position.y += crate.size.y - size.y;
            crate.size = size;
        });
        return level;
    };
    TestGame pushed(thin(AsciiLevel({"1C........", "##########"}), {1, 16}));
    pushed.play("40 right");
    EXPECT_EQ(box_of_first(pushed, Role::Crate).x, pushed.player().box.right());
    EXPECT_GT(pushed.player().box.right(), 20);

    TestGame dropped(thin(AsciiLevel({"1.C", "#..", "#..", "#..", "###"}), {16, 1}));
    EXPECT_EQ(box_of_first(dropped.play("60"), Role::Crate).bottom(), 64);

    AsciiLevel lift = thin(AsciiLevel({"...", "...", "1.C", "#.="}), {16, 1});
    TestGame lifted(lift.set(Role::Elevator, "path", "0,-32").set(Role::Elevator, "speed", "30"));
    lifted.play("3");
    EXPECT_EQ(box_of_first(lifted, Role::Crate).bottom(), box_of_first(lifted, Role::Elevator).y);
    EXPECT_LT(box_of_first(lifted, Role::Crate).bottom(), 48);
}

TEST(Springs, ThrowThePlayerToTheirHeightWithNoButtonHeld) {
    AsciiLevel level({"1S.", "###"});
    TestGame game(level.set(Role::Spring, "height", "7"));
    int top = 16;
    for (game.play("8 right"); game.player().speed_y < 0; game.tick()) top = game.feet().y;
    EXPECT_NEAR(16 - top, 7 * 16, 1);
    EXPECT_EQ(game.count(EventKind::Spring), 1);
}

TEST(Gems, ScoreOnceAndExitsEndTheWorldOrLeadToAnother) {
    AsciiLevel level({"1GG.X", "#####"});
    level.project.worlds.push_back(level.project.worlds[0]);
    level.project.worlds[1].edit().name = "Cellar";
    TestGame last(level);
    EXPECT_EQ(last.play("20 right; 20 left; 100 right").state.score, 20);
    EXPECT_TRUE(figures_of(last, Role::Gem).empty());
    EXPECT_EQ(last.count(EventKind::Exit), 1);
    EXPECT_FALSE(next_world(*last.stage, last.state));

    TestGame game(level.set(Role::Exit, "world", "cellar"));
    ASSERT_EQ(next_world(*game.stage, game.play("100 right").state), 1U);
    const State next = enter_world(Stage(level.project, 1), game.state);
    EXPECT_EQ(next.score, 20);
    EXPECT_EQ(next.outcome, Outcome::Playing);
}

TEST(Doors, OpenOnlyToAKeyOfTheirLock) {
    AsciiLevel level({"K.1.D.", "######"});
    EXPECT_EQ(TestGame(level).play("60 right").player().box.right(), 64);
    EXPECT_EQ(TestGame(level).play("30 left; 90 right").player().box.right(), 96);
    level.set(Role::Door, "lock", "Red");
    EXPECT_EQ(TestGame(level).play("30 left; 90 right").player().box.right(), 64);
    level.set(Role::Key, "lock", "red");
    EXPECT_EQ(TestGame(level).play("30 left; 90 right").count(EventKind::Door), 1);
}

TEST(Switches, ToggleWorkOnceOrAreHeldDown) {
    const auto gate_is_open_after = [](const char* mode, const char* script) {
        AsciiLevel level({"1.s...|", "#######"});
        return figures_of(TestGame(level.set(Role::Switch, "mode", mode)).play(script), Role::Gate).at(0).faded;
    };
    EXPECT_FALSE(gate_is_open_after("toggle", "5"));
    EXPECT_TRUE(gate_is_open_after("toggle", "35 right"));
    EXPECT_FALSE(gate_is_open_after("toggle", "35 right; 60 left"));
    EXPECT_TRUE(gate_is_open_after("once", "35 right; 60 left"));
    EXPECT_TRUE(gate_is_open_after("hold", "18 right; 30"));
    EXPECT_FALSE(gate_is_open_after("hold", "35 right"));

    AsciiLevel level({"1Cs#|", "#####"});
    EXPECT_TRUE(figures_of(TestGame(level.set(Role::Switch, "mode", "hold")).play("60 right; 60 left"), Role::Gate)
                    .at(0)
                    .faded);
}

TEST(Switches, StopAnElevatorWhereItIsAndStartItFromThere) {
    AsciiLevel level({"=.......", "1.s.....", "########"});
    TestGame game(level.set(Role::Elevator, "path", "100,0"));
    const int stopped = box_of_first(game.play("35 right"), Role::Elevator).x;
    EXPECT_GT(stopped, 0);
    EXPECT_EQ(box_of_first(game.play("100"), Role::Elevator).x, stopped);
    while (game.count(EventKind::Switch) < 2) game.play("1 left");
    EXPECT_NEAR(box_of_first(game.play("10"), Role::Elevator).x, stopped + 8, 1);
}

TEST(Checkpoints, BringBackThePlayerAndTheWorldAsItWasButKeepTheScore) {
    TestGame game(AsciiLevel({"1.P.G.B.^", "#########"}));
    game.play("25 right; 1 shoot; 60 right");
    EXPECT_EQ(game.count(EventKind::Die), 1);
    EXPECT_TRUE(game.state.tile_gone({6, 0}));
    game.play("60");
    EXPECT_EQ(game.feet(), (PixelPos{40, 16}));
    EXPECT_FALSE(game.state.tile_gone({6, 0}));
    EXPECT_EQ(game.play("60 right").state.score, 10);
    EXPECT_EQ(figures_of(game, Role::Checkpoint).at(0).state, "active");
}

TEST(Checkpoints, NeverBringThePlayerBackOntoAnEnemy) {
    AsciiLevel level({"1.P.....E", "#########"});
    level.edit(3, [](Entity& enemy) { enemy.flip_x = true; });
    TestGame game(level);
    EXPECT_EQ(game.play("195; 20 right").count(EventKind::Checkpoint), 1);
    EXPECT_EQ(game.play("150").count(EventKind::Die), 1);
}

TEST(Things, OfAbsurdSizesAndFieldsStillPlay) {
    for (int role = 1; role < kRoleCount; ++role) {
        AsciiLevel level({"1...", "####"});
        level.world().put({.id = 7, .position = {20, -4e8}, .size = {4e8, 4e8 + 16}, .role = static_cast<Role>(role)});
        for (const char* field : {"speed", "wait", "height", "on", "off", "score"}) {
            level.set(static_cast<Role>(role), field, role % 2 == 0 ? "1e300" : "many");
        }
        level.set(Role::Switch, "mode", "hold").set(Role::Elevator, "path", "1e30,-1e30 3,4");
        TestGame game(level);
        EXPECT_GT(game.play("60 right").state.tick, 0) << role;
        EXPECT_FALSE(figures_in(*game.stage, game.state, game.stage->bounds().grown(4000)).empty()) << role;
    }
}

TEST(TimeLimit, EndsTheGame) {
    AsciiLevel level({"1.", "##"});
    level.world().time_limit = 2;
    TestGame game(level);
    EXPECT_EQ(game.play("119").state.outcome, Outcome::Playing);
    EXPECT_EQ(game.play("9").state.outcome, Outcome::TimeUp);
    EXPECT_EQ(game.count(EventKind::Die), 1);
}

AsciiLevel lift_level(const std::string& path, double pixels_a_tick, bool one_way) {
    AsciiLevel::Rows rows(40, std::string(12, '.'));
    rows[37].replace(4, 3, "1CC");
    rows[38][4] = '=';
    AsciiLevel level(rows);
    return level.resize(Role::Elevator, {48, 8})
        .set(Role::Elevator, "path", path)
        .set(Role::Elevator, "wait", "0")
        .set(Role::Elevator, "speed", std::to_string(pixels_a_tick * 60 / 16))
        .set(Role::Elevator, "one-way", one_way ? "1" : "0");
}

TEST(Elevators, RisingOneWayKeepAStandingOrLandingPlayerGrounded) {
    for (const double speed : {0.25, 1.0, 4.0}) {
        for (int drop = 0; drop < 24; ++drop) {
            TestGame game(lift_level("0,-600", speed, true));
            game.state = start_state(*game.stage, PixelPos{72, 38 * 16 - drop});
            for (int tick = 0; tick < 30 && !game.player().grounded; ++tick) game.tick();
            for (int tick = 0; tick < 40; ++tick) {
                ASSERT_TRUE(game.play("1").player().grounded) << speed << " from " << drop;
                ASSERT_EQ(game.feet().y, box_of_first(game, Role::Elevator).y);
            }
        }
    }
}

TEST(Elevators, KeepTheirRidersInPlaceOverAHundredCycles) {
    for (const bool one_way : {false, true}) {
        TestGame game(lift_level("37,-11 -20,-50", 2.7, one_way));
        for (int tick = 0; tick < 100 * game.stage->thing(4)->period + 17; ++tick) step(*game.stage, game.state, {});
        const PixelPos lift = box_of_first(game, Role::Elevator).origin();
        EXPECT_EQ(game.feet() - lift, (PixelPos{8, 0}));
        EXPECT_EQ(game.state.actors.at(0).feet() - lift, (PixelPos{24, 0}));
        EXPECT_EQ(game.state.actors.at(1).feet() - lift, (PixelPos{40, 0}));
    }
}

TEST(Elevators, PushAndThenCrushOnceFromEachSide) {
    const std::pair<AsciiLevel::Rows, const char*> squeezes[] = {{{"=.1.#", "#####"}, "48,0"},
                                                                 {{"#.1.=", "#####"}, "-48,0"},
                                                                 {{"=", ".", "1", "#"}, "0,32"},
                                                                 {{"#", ".", "1", "="}, "0,-32"},
                                                                 {{"=.1C.#", "######"}, "48,0"}};
    for (const auto& [rows, path] : squeezes) {
        AsciiLevel level(rows);
        TestGame game(level.set(Role::Elevator, "path", path));
        for (int tick = 0; tick < 65; ++tick) {
            const PixelPos from = game.feet();
            const PixelPos moved = game.play("1").feet() - from;
            ASSERT_LE(std::abs(moved.x) + std::abs(moved.y), 1) << path;
        }
        EXPECT_EQ(game.count(EventKind::Crush), 1) << path;
        EXPECT_EQ(game.count(EventKind::Die), 1) << path;
    }
}

TEST(Elevators, CarryThePlayerAndSleepingCratesManyScreensFromHome) {
    AsciiLevel level({"1" + std::string(119, '.'), "=" + std::string(119, '.')});
    EXPECT_EQ(
        TestGame(level.set(Role::Elevator, "path", "1800,0").set(Role::Elevator, "speed", "30")).play("230").feet(),
        (PixelPos{1808, 16}));

    AsciiLevel far({std::string(90, '.') + "C...", std::string(90, '.') + "=...", "1" + std::string(93, '.'),
                    std::string(94, '#')});
    TestGame game(far.set(Role::Elevator, "path", "40,-20"));
    game.play("700 right");
    EXPECT_EQ(game.state.actors.at(0).box.moved({0, 16}), box_of_first(game, Role::Elevator));
}

TEST(Editing, DuringPlayMovesOnlyTheActorsThatWereEdited) {
    AsciiLevel level({"1C......C..", "###########"});
    TestGame game(level);
    const int pushed = box_of_first(game.play("40 right"), Role::Crate).x;
    level.edit(3, [](Entity& crate) { crate.position.x += 16; });
    game.swap(level.project);
    EXPECT_EQ(figures_of(game, Role::Crate).at(0).box.x, pushed);
    EXPECT_EQ(figures_of(game, Role::Crate).at(1).box.x, 144);
    level.world().entities.erase(2);
    game.swap(level.project);
    EXPECT_EQ(figures_of(game, Role::Crate).size(), 1U);
}

TEST(Editing, KeepingAnArrangementWritesTheCratesPlacesIntoTheLevel) {
    const AsciiLevel level({"1C......C..", "###########"});
    TestGame game(level);
    EXPECT_TRUE(keep_arrangement(*game.stage, game.state).worlds[0].same(level.project.worlds[0]));
    const PixelRect pushed = box_of_first(game.play("40 right"), Role::Crate);
    const Project kept = keep_arrangement(*game.stage, game.state);
    EXPECT_EQ(kept.worlds[0]->entities.find(2)->box(), pushed);
    EXPECT_EQ(kept.worlds[0]->entities.find(3)->box().x, 128);
    game.swap(kept);
    EXPECT_EQ(box_of_first(game, Role::Crate), pushed);
}

}  // namespace
}  // namespace ledge
