#include <gmock/gmock.h>

#include <random>
#include <set>

#include "runtime/play/route/route.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/sim/actor_states.hpp"
#include "shared/sim/collision.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

// Each test is written facing right, and also runs on the mirrored level with mirrored inputs.
class Cinematic : public testing::TestWithParam<int> {
protected:
    void load(AsciiLevel::Rows rows, double step_grid = 16) {
        for (std::string& row : rows) {
            if (side > 0) break;
            std::reverse(row.begin(), row.end());
            for (char& tile : row) tile = tile == '/' ? '\\' : tile == '\\' ? '/' : tile;
        }
        AsciiLevel level(rows, Movement::Cinematic);
        level.edit(level.ids(Role::Start)[0], [&](Entity& start) { start.flip_x = side < 0; });
        level.project.tuning.step_grid = step_grid;
        Opened opened{level.project};
        add_kit_actors(opened);
        project = opened.project;
        restart();
    }

    void restart() {
        game.emplace(project);
        poses = {"stand"};
    }

    void tick(Input input) {
        input.x = static_cast<std::int16_t>(input.x * side);
        game->tick(input);
        if (poses.back() != name_of(game->player().pose)) poses.emplace_back(name_of(game->player().pose));
        ASSERT_FALSE(Space(*game->stage, game->state).blocks(game->player().box))
            << "in a wall during " << poses.back();
    }

    void play(const std::string& script) {
        for (const Input input : TestGame::inputs(script)) tick(input);
    }

    void run_to(int x) {
        for (int ticks = 0; ticks < 600 && feet().x < x; ++ticks) play("1 right");
    }

    PixelPos feet() const {
        return {side > 0 ? game->feet().x : game->stage->bounds().right() - game->feet().x, game->feet().y};
    }
    int facing() const { return game->player().facing * side; }

    std::vector<Frame>& frames_of(std::string_view name) {
        for (Shared<Sequence>& sequence : project.animations[0].edit().sequences) {
            if (sequence->name == name) return sequence.edit().frames;
        }
        throw Error("no such sequence");
    }

    const AsciiLevel::Rows flat = {"....................", "....................", "....................",
                                   "....1...............", "####################"};
    int side = GetParam();
    Project project;
    std::optional<TestGame> game;
    std::vector<std::string> poses;
};
INSTANTIATE_TEST_SUITE_P(Facing, Cinematic, testing::Values(1, -1),
                         [](const auto& facing) { return facing.param > 0 ? "Right" : "Left"; });

TEST_P(Cinematic, OneReplayPerformsEveryMoveAndReachesTheExit) {
    load({"#..............................#", "#..............................#", "#..............................#",
          "#..............................#", "#...........##########...##....#", "#...........##########...##....#",
          "#..1........##########...##..X.#", "######..##############...#######"});
    play("10 down; 5; 1 left; 20; 1 right; 20; 1 right grab; 30; 1 right grab; 30");
    EXPECT_EQ(feet(), (PixelPos{88, 112}));
    play("1 right jump; 50");
    EXPECT_EQ(feet(), (PixelPos{136, 112}));
    play("20 right; 40 left; 30; 1 right; 20; 80 right");
    EXPECT_EQ(feet().x, 192 - 5) << "flush with the wall";
    play("1 jump; 40");
    EXPECT_EQ(feet(), (PixelPos{187, 64 + 26}));
    play("1 up; 40");
    EXPECT_EQ(feet(), (PixelPos{200, 64}));
    run_to(348);
    play("1 right jump; 120 right");
    EXPECT_EQ(game->state.outcome, Outcome::Exited);
    EXPECT_EQ(game->state.deaths, 0);
    const std::set<std::string> elsewhere = {"climb", "push", "shoot", "die"};
    for (const ActorState& state : player_states(Movement::Cinematic)) {
        const std::string name(state.name);
        EXPECT_TRUE(elsewhere.contains(name) || std::count(poses.begin(), poses.end(), name) > 0) << name;
    }
}

TEST_P(Cinematic, ShootsItsWayThroughAWallAsHighAsItself) {
    for (const char low : {'B', '.', 'O'}) {
        for (const char high : {'B', 'O'}) {
            AsciiLevel::Rows rows = {"############", "....BB......", "....BB......", ".1..BB....X.", "############"};
            rows[2][4] = high;
            rows[3][4] = low;
            load(rows);
            Progress progress;
            EXPECT_EQ(find_route(project, 0, {}, progress).verdict, Verdict::Reached) << low << high;
            for (int shot = 0; shot < 6; ++shot) play("1 shoot; 40");
            EXPECT_EQ(game->count(EventKind::Break), low == '.' ? 3 : 4) << low << high;
            play("200 right");
            EXPECT_EQ(game->state.outcome, Outcome::Exited) << low << high;
        }
    }
}

TEST_P(Cinematic, ShootsAnEnemyBeforeABlockAtHeadHeight) {
    load({"............", "....B.......", ".1........E.", "############"});
    play("1 shoot; 60");
    EXPECT_EQ(game->count(EventKind::Enemy), 1);
    EXPECT_EQ(game->count(EventKind::Break), 0);
}

TEST_P(Cinematic, RunsAtThePaceOfItsOffsets) {
    load(flat);
    play("30 right");
    const int from = feet().x;
    play("60 right");
    EXPECT_EQ(feet().x - from, 80);
    play("30");
    EXPECT_THAT(poses, ElementsAre("stand", "start-run", "run", "stop", "stand"));
}

TEST_P(Cinematic, StopsAndStepsEndOnTheGrid) {
    for (const int grid : {16, 8, 4}) {
        load(flat, grid);
        for (int ticks = 1; ticks < 45; ++ticks) {
            restart();
            play(std::to_string(ticks) + " right; 30");
            const int stopped = feet().x;
            EXPECT_EQ((stopped - 8) % grid, 0) << ticks;
            EXPECT_GT(stopped, 72);
            play("1 right grab; 30");
            EXPECT_EQ(feet().x, stopped + 16);
        }
    }
}

TEST_P(Cinematic, AStepFromOffTheGridReturnsToIt) {
    load(flat);
    game->state.player.box.x += 5 * side;
    play("1 right grab; 30");
    EXPECT_EQ(feet().x, 88);
}

TEST_P(Cinematic, ACarefulStepNeverLeavesTheLedgeOrMeetsSpikes) {
    for (const char* floor : {"####....", "########"}) {
        load({"........", "........", floor[4] == '#' ? ".1..^..." : ".1......", floor});
        play("200 right grab; 30");
        EXPECT_EQ(feet(), (PixelPos{56, 48}));
        EXPECT_EQ(game->state.deaths, 0);
    }
}

TEST_P(Cinematic, AStopAtTheBrinkStaysOnTheLedge) {
    load({"..........", "..........", ".1........", "######...."});
    run_to(90);
    play("40");
    EXPECT_EQ(feet(), (PixelPos{88, 48}));
}

TEST_P(Cinematic, ATransitionFinishesFirstAndRemembersTheInput) {
    load(flat);
    play("1 left; 2; 1 jump; 7");
    EXPECT_THAT(poses, ElementsAre("stand", "turn"));
    EXPECT_EQ(facing(), 1);
    play("4");
    EXPECT_EQ(facing(), -1);
    EXPECT_EQ(poses.back(), "jump");

    restart();
    play("1 right grab; 4; 1 left; 60");
    EXPECT_THAT(poses, ElementsAre("stand", "step", "turn", "stand"));
    EXPECT_EQ(feet().x, 88);
}

TEST_P(Cinematic, AnActionYieldsAtOnce) {
    load(flat);
    play("1 right");
    EXPECT_EQ(feet().x, 73);
    play("30 right; 1 left");
    EXPECT_EQ(poses.back(), "running-turn");
    play("40 left");
    EXPECT_EQ(facing(), -1);
    EXPECT_EQ(poses.back(), "run");
}

TEST_P(Cinematic, JumpAndForwardNeedNotBePressedTogether) {
    for (const char* script : {"3 jump; 1 jump right; 60", "3 right; 1 jump right; 60"}) {
        load(flat);
        play(script);
        EXPECT_THAT(poses, Contains("standing-jump"));
        EXPECT_GE(feet().x, 120);
        EXPECT_EQ(game->count(EventKind::Jump), 1);
        EXPECT_EQ(game->count(EventKind::Land), 1);
    }
}

TEST_P(Cinematic, AJumpUnderALowCeilingStillCrossesTheGap) {
    load({"########", "........", "..1.....", "###..###"});
    play("1 right jump; 60");
    EXPECT_EQ(feet(), (PixelPos{88, 48}));
}

TEST_P(Cinematic, ARunningJumpClearsThreeTilesFromAnywhereNearTheEdge) {
    load({"................", "................", "................", ".1..............", "#######...######"});
    for (int x = 96; x <= 118; x += 4) {
        restart();
        run_to(x);
        play("1 right jump; 40 right; 30");
        EXPECT_EQ(feet().y, 64) << x;
        EXPECT_GT(feet().x, 160) << x;
        EXPECT_THAT(poses, Not(Contains("grab"))) << x;
    }
}

TEST_P(Cinematic, AShortJumpCatchesTheFarLedge) {
    load({"..........", "..........", "..........", "..1.......", "###...####", "###...####", "###...####"});
    play("1 right jump; 70 right");
    EXPECT_EQ(poses.back(), "hang");
    EXPECT_EQ(feet(), (PixelPos{91, 90}));
    play("40 up");
    EXPECT_EQ(feet(), (PixelPos{104, 64}));
}

TEST_P(Cinematic, ClimbsLedgesOfUpToThreeTiles) {
    for (int height = 1; height <= 4; ++height) {
        AsciiLevel::Rows rows(7, "......");
        for (int row = 0; row < height; ++row) rows[6 - row] = "...###";
        rows[6][2] = '1';
        rows.emplace_back("######");
        load(rows);
        play("90 up");
        EXPECT_EQ(feet(), height < 4 ? (PixelPos{56, 112 - 16 * height}) : (PixelPos{40, 112})) << height;
    }
}

TEST_P(Cinematic, HoldingUpClimbsLedgeAfterLedgeAndThenStands) {
    load({".....", ".....", "....#", "....#", "....#", "...##", "...##", "..1##", "#####"});
    play("300 up");
    EXPECT_EQ(feet(), (PixelPos{72, 32}));
    EXPECT_EQ(game->count(EventKind::Jump), 2);
}

TEST_P(Cinematic, HangsFromAMovingElevatorAndClimbsOntoIt) {
    for (const Vec2 way : {Vec2{64, 0}, {-64, 0}, {0, -64}, {48, -48}, {-48, -48}}) {
        for (const char* one_way : {"false", "true"}) {
            AsciiLevel::Rows rows(10, std::string(16, '.'));
            rows[6][8] = '=';
            rows[9] = std::string(16, '#');
            rows[8][7] = '1';
            load(rows);
            World& world = project.worlds[0].edit();
            Entity elevator = *entities_with_role(project, world, Role::Elevator).at(0);
            elevator.properties = {{"path", points_text(std::vector<Vec2>{{way.x * side, way.y}})},
                                   {"speed", "3"},
                                   {"wait", "0"},
                                   {"one-way", one_way},
                                   {"running", "false"}};
            world.put(elevator);
            restart();
            play("1 jump; 50");
            ASSERT_EQ(poses.back(), "hang");
            game->state.note(Change::Kind::Flipped, elevator.id);
            game->state.note(Change::Kind::Phase, elevator.id);
            play("200");
            EXPECT_EQ(poses.back(), "hang") << way.x << "," << way.y << " " << one_way;
            play("1 up; 200");
            EXPECT_THAT(poses, ElementsAre("stand", "jump", "grab", "hang", "climb-up", "stand"))
                << way.x << "," << way.y << " " << one_way;
            EXPECT_EQ(game->feet().y, solid_box(game->state, *game->stage->thing(elevator.id)).y);
        }
    }
}

TEST_P(Cinematic, HangsWhereThereIsNoRoomToClimbAndLetsGo) {
    load({"...###", "......", "...###", "...###", "..1###", "######"});
    play("90 up");
    EXPECT_EQ(poses.back(), "hang");
    play("1 down; 40");
    EXPECT_EQ(feet(), (PixelPos{43, 80}));
}

TEST_P(Cinematic, FallsWhenTheLedgeItHoldsGoes) {
    load({"......", "......", "...###", "...###", "..1###", "######"});
    play("1 jump; 50");
    ASSERT_EQ(poses.back(), "hang");
    World& world = project.worlds[0].edit();
    for (int x = 0; x < 6; ++x) set_cell(world.layers[0], world.grid, {x, 2}, {});
    game->swap(project);
    play("40");
    EXPECT_EQ(feet().y, 80);
}

TEST_P(Cinematic, ClimbsUpAndDropsThroughAOneWayFloor) {
    load({"......", "......", "------", "......", "..1...", "######"});
    play("90 up");
    EXPECT_EQ(feet().y, 32);
    play("5 down; 1 down jump; 60");
    EXPECT_EQ(feet().y, 80);
}

TEST_P(Cinematic, AFallEndsATransition) {
    load({"......", "......", "..1...", "######", "......", "......", "######"});
    play("1 left; 2");
    World& world = project.worlds[0].edit();
    for (int x = 0; x < 6; ++x) set_cell(world.layers[0], world.grid, {x, 3}, {});
    game->swap(project);
    play("60");
    EXPECT_THAT(poses, ElementsAre("stand", "turn", "fall", "land", "stand"));
}

TEST_P(Cinematic, UsesLaddersSlopesCratesAndSprings) {
    load({"......", "......", "..H###", "..H###", "..H###", ".1H###", "######"});
    play("1 right; 30; 120 up; 1 right; 30");
    EXPECT_EQ(feet(), (PixelPos{56, 32}));

    load({"............", "............", "............", "..../##\\....", ".1./####\\...", "############"});
    play("125 right");
    EXPECT_THAT(poses, ElementsAre("stand", "start-run", "run"));
    EXPECT_EQ(feet().y, 80);

    load({"........", "........", ".1.C....", "########"});
    play("200 right");
    EXPECT_EQ(feet().x, 128 - 16 - 5);
    play("30 left grab");
    EXPECT_EQ(poses.back(), "push");
    EXPECT_LT(feet().x, 100);

    load({"........", "........", "........", "........", "........", ".....###", ".....###", ".1..S###", "########"});
    play("150 right");
    EXPECT_EQ(feet().y, 80);
}

TEST_P(Cinematic, AnEditedOffsetMovesThePlayerOnTheNextFrame) {
    load(flat);
    play("30 right");
    for (Frame& frame : frames_of("run")) frame.offset.x *= 2;
    game->swap(project);
    const int from = feet().x;
    play("3 right");
    EXPECT_EQ(feet().x - from, 8);
}

TEST_P(Cinematic, ATurnWithOffsetsAndNoFlipMovesAndStillTurns) {
    load(flat);
    frames_of("turn") = {{.value = "1", .stoppable = false, .offset = {3, 0}},
                         {.value = "2", .stoppable = false, .offset = {4, 0}}};
    restart();
    play("1 left; 30");
    EXPECT_EQ(feet().x, 79);
    EXPECT_EQ(facing(), -1);
}

TEST_P(Cinematic, AnyStateMayBeLeftUnbound) {
    load({"..........", "..........", "..........", "......####", "..1...####", "##########"});
    const Project whole = project;
    for (const ActorState& state : player_states(Movement::Cinematic)) {
        if (state.name == "run" || state.name == "jump") continue;
        project = whole;
        std::erase_if(project.bindings.edit(), [&](const Binding& binding) { return binding.state == state.name; });
        restart();
        play("5 left; 30; 20 right; 30; 5 down; 1 right grab; 40; 60 right; 10; 90 up");
        EXPECT_EQ(feet().y, 48) << state.name;
    }
}

TEST_P(Cinematic, RandomPlayMirrorsAndStaysOutOfWalls) {
    const auto play_at_random = [&] {
        load({"#..................#", "#..................#", "#...---....H##.....#", "#..........H.......#",
              "#......#...H...##..#", "#.1.../#...H.C.##.S#", "#########.##########", "####################"});
        std::mt19937 random(GetParam() + 7);
        for (int move = 0; move < 600 && !HasFatalFailure(); ++move) {
            const auto often = random();
            const Input input{static_cast<std::int16_t>((static_cast<int>(random() % 3) - 1) * kFullTilt),
                              static_cast<std::uint8_t>(often & random() & 31)};
            for (auto ticks = 1 + random() % 25; ticks > 0; --ticks) tick(input);
        }
        return std::pair(feet(), poses);
    };
    const auto first = play_at_random();
    side = -side;
    EXPECT_EQ(play_at_random(), first);
}

TEST(CinematicPreset, SwapsTheKitHeroButNotTheUsersOwn) {
    Opened opened = project_from_template(Movement::Classic);
    const Project classic = opened.project;
    use_preset(opened.project, opened.assets, Movement::Cinematic);
    EXPECT_TRUE(Stage(opened.project, 0).cinematic());
    use_preset(opened.project, opened.assets, Movement::Classic);
    EXPECT_THAT(*opened.project.bindings, testing::UnorderedElementsAreArray(*classic.bindings));

    opened.project.bindings.edit().push_back({"player", "turn", "mine", "spin"});
    use_preset(opened.project, opened.assets, Movement::Cinematic);
    EXPECT_FALSE(Stage(opened.project, 0).cinematic());
    TestGame game(opened.project);
    const int from = game.feet().x;
    EXPECT_GT(game.play("20 right").feet().x, from) << "a hero with no offsets still moves";
}

TEST(CinematicPreset, TheKitHeroSuitsOtherTileSizes) {
    for (const int side : {8, 18, 32, 70}) {
        Opened opened{AsciiLevel({"..........", "..........", "..........", "........##", "........##", "..1.....##",
                                  "###..#####"},
                                 Movement::Cinematic, {side, side})
                          .project};
        add_kit_actors(opened);
        TestGame game(opened.project);
        EXPECT_EQ(game.play("1 right jump; 50").feet(), (PixelPos{side * 11 / 2, side * 6})) << side;
        EXPECT_EQ(game.play("60 right; 90 up").feet().y, side * 3) << side;
    }
}

TEST(CinematicPreset, TheRouteSearchFinishesTheTemplate) {
    const Project project = project_from_template(Movement::Cinematic).project;
    Progress progress;
    const Route route = find_route(project, 0, {.budget = 1'000'000}, progress);
    ASSERT_EQ(route.verdict, Verdict::Reached) << route.reason;
    TestGame game(project);
    for (const Input input : route.run.inputs) game.tick(input);
    EXPECT_EQ(game.state.outcome, Outcome::Exited);
}

TEST(CinematicPreset, TheTemplateCanBeFinishedByHand) {
    TestGame game(project_from_template(Movement::Cinematic).project);
    game.play("70 right grab; 1 right jump; 50; 70 right; 90 up; 115 right; 1 right jump; 160 right; 90 up; 60 right");
    EXPECT_EQ(game.state.outcome, Outcome::Exited) << game.feet().x << "," << game.feet().y;
    EXPECT_EQ(game.state.deaths, 0);
}

}  // namespace
}  // namespace ledge
