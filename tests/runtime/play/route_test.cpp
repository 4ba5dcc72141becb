#include <gtest/gtest.h>

#include "runtime/play/route/easier_worlds.hpp"
#include "runtime/play/route/survey.hpp"
#include "runtime/play/trace.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/random_level.hpp"

namespace ledge {
namespace {

Route route_in(const AsciiLevel& level, const RouteOptions& options = {}) {
    Progress progress;
    Route route = find_route(level.project, 0, options, progress);
    if (route.verdict == Verdict::Reached && !options.goal) {
        const InputFile saved = parse_input_file(input_file_text(route.run), "route");
        EXPECT_EQ(replay(Stage(level.project, 0), saved).outcome, Outcome::Exited);
    }
    return route;
}

std::string_view verdict_in(const AsciiLevel& level) {
    return name_of(route_in(level).verdict);
}

Survey survey_of(const AsciiLevel& level) {
    Progress progress;
    return survey_world(level.project, 0, {}, progress);
}

TEST(RouteSearch, SaysHowNearThePlayerGets) {
    EXPECT_EQ(route_in(AsciiLevel({"#######", "1...D.X", "#######"})).reason,
              "the player gets no nearer than tile 3, 1, beside a door");
}

struct Mechanic {
    const char* name;
    AsciiLevel::Rows rows;
    char letter;
    char instead;
    void (*set_up)(AsciiLevel&) = nullptr;
};

void send_across(AsciiLevel& level) {
    level.set(Role::Elevator, "path", "96,0");
}

AsciiLevel& advancing(AsciiLevel& level) {
    level.edit(level.ids(Role::Enemy).at(0), [](Entity& enemy) { enemy.flip_x = true; });
    return level;
}

std::vector<Mechanic> mechanics() {
    const auto stand_guard = [](AsciiLevel& level) { advancing(level).set(Role::Enemy, "armoured", "true"); };
    const auto cannot_jump = [](AsciiLevel& level) { level.project.tuning.jump_height = 0; };
    const auto wait_for_switch = [](AsciiLevel& level) { send_across(level.set(Role::Elevator, "running", "false")); };
    return {
        {"one-way", {"...X", "...#", "...#", "---#", "...#", "1..#", "####"}, '-', '.'},
        {"dropping", {"1..", "#-#", "..X", "###"}, '-', '#'},
        {"slopes",
         {".....X", "....b#", "1./###", "######"},
         '/',
         '#',
         [](AsciiLevel& level) {
             level.project.tuning.jump_height = 0;
             level.put({3, 1}, 'a');
         }},
        {"ladders", {"..X", ".H#", ".H#", ".H#", ".H#", "1H#", "###"}, 'H', '.'},
        {"springs", {"...X", "...#", "...#", "...#", "...#", "1S.#", "####"}, 'S', '.'},
        {"hazards", {"#####", "1.G.X", "#####"}, 'G', '^'},
        {"elevators", {"##########", "1........X", "#=.......#"}, '=', '.', send_across},
        {"timed blocks", {"#########", "1.......X", "##TTTTT##"}, 'T', '.'},
        {"crumbling bridges", {"1.......X", "##~~~~~##"}, '~', '.', cannot_jump},
        {"crumbling floors", {"1..", "#~#", "..X", "###"}, '~', '#'},
        {"breakable blocks", {"######", "1.BB.X", "######"}, 'B', '#'},
        {"targets", {"#####", "1.O.X", "#####"}, 'O', '#'},
        {"keys", {"#######", "K..1.DX", "#######"}, 'K', '.'},
        {"gates", {"#######", "s..1.|X", "#######"}, 's', '.'},
        {"switched elevators", {"############", "s.1........X", "###=.......#"}, 's', '.', wait_for_switch},
        {"dodging enemies", {"###G####", "###G####", "1....E.X", "########"}, 'G', '#', stand_guard},
        {"pushed crates",
         {".............X", ".............#", ".............#", ".............#", "1.C..........#", "##############"},
         'C',
         '.'},
        {"dragged crates",
         {"............X", "............#", "............#", "............#", "C.1.........#", "#############"},
         'C',
         '.'},
        {"crates on plates",
         {"########", "s.C.1.|X", "########"},
         'C',
         '.',
         [](AsciiLevel& level) { level.set(Role::Switch, "mode", "hold"); }},
    };
}

TEST(RouteSearch, EachMechanicIsReachedWithItAndNotFoundWithoutIt) {
    for (Mechanic mechanic : mechanics()) {
        for (const char* expected : {"reached", "not-found"}) {
            AsciiLevel level(mechanic.rows);
            if (mechanic.set_up != nullptr) mechanic.set_up(level);
            const Route route = route_in(level);
            EXPECT_EQ(name_of(route.verdict), expected) << mechanic.name << ": " << route.reason;
            for (std::string& row : mechanic.rows) std::ranges::replace(row, mechanic.letter, mechanic.instead);
        }
    }
}

TEST(RouteSearch, ShootsAnEnemyThatCannotBePassed) {
    AsciiLevel level({"########", "1....E.X", "########"});
    EXPECT_EQ(verdict_in(advancing(level)), "reached");
    level.project.tuning.shots = 0;
    EXPECT_EQ(verdict_in(level), "not-found");
}

// Several run-ups and every tick to jump on, with no rounding. Up catches and climbs a ledge, for a hero who can.
bool brute_force_finishes(const AsciiLevel& level) {
    const Stage stage(level.project, 0);
    for (int shift = 0; shift < 4; ++shift) {
        State running = start_state(stage, start_place(stage) + PixelPos{shift, 0});
        for (int tick = 0; tick < 120 && running.player.alive; ++tick) {
            for (const int buttons : {+Input::Jump, Input::Jump | Input::Up}) {
                State jumping = running;
                for (int flight = 0; flight < 240 && jumping.player.alive; ++flight) {
                    step(stage, jumping, {kFullTilt, static_cast<std::uint8_t>(flight < 50 ? buttons : Input::Up)});
                }
                if (jumping.outcome == Outcome::Exited) return true;
            }
            step(stage, running, {kFullTilt});
        }
    }
    return false;
}

// The cinematic hero moves by its sequences.
AsciiLevel with_hero(AsciiLevel level) {
    Opened opened{level.project};
    add_kit_actors(opened);
    level.project = opened.project;
    return level;
}

AsciiLevel gap_level(int tiles, Movement movement) {
    const std::string gap(tiles, '.');
    return AsciiLevel({"......" + gap + "...", "1....." + gap + "..X", "######" + gap + "###"}, movement);
}

AsciiLevel ledge_level(int tiles, Movement movement) {
    AsciiLevel::Rows rows{".........", "........X"};
    rows.insert(rows.end(), tiles, "......###");
    rows.back()[0] = '1';
    rows.emplace_back("#########");
    return AsciiLevel(rows, movement);
}

TEST(RouteSearch, ReachesTheWidestGapAndHighestLedgeThatBruteForceClearsAndNoMore) {
    for (const Movement movement : {Movement::Classic, Movement::Xna, Movement::Cinematic}) {
        for (const auto make : {gap_level, ledge_level}) {
            int tiles = 1;
            while (brute_force_finishes(with_hero(make(tiles + 1, movement)))) ++tiles;
            EXPECT_EQ(verdict_in(with_hero(make(tiles, movement))), "reached") << name_of(movement) << tiles;
            EXPECT_EQ(verdict_in(with_hero(make(tiles + 1, movement))), "not-found") << name_of(movement) << tiles;
        }
    }
}

TEST(RouteSearch, FindsTheExitWheneverRandomPlayDoes) {
    int finished = 0;
    for (unsigned seed = 0; seed < 3000; ++seed) {
        Dice dice(seed);
        AsciiLevel::Rows rows = random_rows(dice, {16, 9}, "######--^H/\\B~", "GECSPKDs|=TO", dice.below(5));
        rows[dice.below(8)][6 + dice.below(10)] = 'X';
        AsciiLevel level(rows, seed % 2 == 0 ? Movement::Classic : Movement::Xna);
        send_elevators(dice, level);
        if (replay(Stage(level.project, 0), {random_play(dice, 2000)}).outcome != Outcome::Exited) continue;
        ++finished;
        EXPECT_EQ(verdict_in(level), "reached") << seed;
    }
    EXPECT_GT(finished, 1000);
}

TEST(RouteSearch, ForAPersonChangesInputNoFasterThanAsked) {
    const Route route = route_in(gap_level(5, Movement::Classic), {.hold_ticks = kHumanHoldTicks});
    ASSERT_EQ(route.verdict, Verdict::Reached);
    int held = 0;
    for (std::size_t tick = 0; tick + 1 < route.run.inputs.size(); ++tick) {
        ++held;
        if (route.run.inputs[tick] == route.run.inputs[tick + 1]) continue;
        EXPECT_GE(std::exchange(held, 0), kHumanHoldTicks);
    }
}

TEST(RouteSearch, GoesToAnySpotAndShowsHowFarItGotWhenThereIsNoWay) {
    const AsciiLevel level = gap_level(12, Movement::Classic);
    const Route route = route_in(level);
    EXPECT_EQ(route.verdict, Verdict::NotFound);
    EXPECT_GE(route.end.x, 6 * 16);
    EXPECT_EQ(route.end.y, 32);
    EXPECT_EQ(route_in(level, {.goal = PixelRect{128, 0, 16, 16}}).verdict, Verdict::Reached);
    EXPECT_EQ(route_in(level, {.start = PixelPos{296, 32}}).verdict, Verdict::Reached);
    EXPECT_EQ(route_in(AsciiLevel({"1.", "##"})).reason, "the world has no exit");
}

TEST(RouteSearch, IsUndecidedWhenItsBudgetOrMemoryRunsOutAndCanBeCancelled) {
    const AsciiLevel level = gap_level(12, Movement::Classic);
    const Route poor = route_in(level, {.budget = 5000});
    EXPECT_EQ(poor.verdict, Verdict::Undecided);
    EXPECT_LE(poor.nodes, 5010);
    EXPECT_EQ(route_in(level, {.memory = 100'000}).reason, "the search filled its memory");
    Progress cancelled;
    cancelled.cancel();
    EXPECT_THROW(find_route(level.project, 0, {}, cancelled), Cancelled);
}

TEST(RouteSearch, ClimbsALongLadderInFewNodes) {
    AsciiLevel::Rows rows(300, "..H");
    rows.front() = "..X";
    rows.back() = "1.H";
    rows.emplace_back("###");
    EXPECT_LT(route_in(AsciiLevel(rows)).nodes, 20'000);
}

TEST(RouteSearch, HurriesAgainstATimeLimit) {
    AsciiLevel level({"..............................", "1.....#.......#.......#......X", std::string(30, '#')});
    level.world().time_limit = 4.3;
    EXPECT_EQ(verdict_in(level), "reached");
    level.world().time_limit = 1;
    EXPECT_NE(verdict_in(level), "reached");
}

AsciiLevel surveyed_level() {
    return AsciiLevel({"G..................#.G",  //
                       "...................#..",  //
                       "...................#..",  //
                       "........G..........#..",  //
                       "........#..........#..",  //
                       "...................#..",  //
                       "..............1...X#..",  //
                       "#..########^##########",  //
                       "#..###################",  //
                       "#..###################",  //
                       "#..###################",  //
                       "######################"});
}

TEST(Surveys, MarkWhereThePlayerGoesWhatIsOutOfReachAndTraps) {
    AsciiLevel level = surveyed_level();
    for (int row = 0; row < 12; ++row) level.put({19, row - 9}, '#');
    const Survey survey = survey_of(level);
    ASSERT_TRUE(survey.complete);
    EXPECT_EQ(survey.map.at({8, 3}), ReachMap::Stand | ReachMap::Fly);
    EXPECT_EQ(survey.map.at({15, 3}), ReachMap::Fly);
    EXPECT_EQ(survey.map.at({20, 6}), 0);
    ASSERT_EQ(survey.unreached.size(), 2U);
    EXPECT_EQ(survey.unreached[0].box.origin(), PixelPos{});
    EXPECT_EQ(survey.unreached_screens, (std::vector<ScreenPos>{{1, 0}}));
    EXPECT_EQ(survey.traps, (std::vector<TileRect>{{1, 10, 2, 1}}));

    level.put({1, 10}, '^');
    EXPECT_TRUE(survey_of(level).traps.empty());
}

TEST(Surveys, FindATrapOneTileWideWhereverItIs) {
    for (int column = 2; column < 9; ++column) {
        AsciiLevel::Rows rows(7, std::string(12, '#'));
        rows[0] = "1..........X";
        for (int row = 1; row < 6; ++row) rows[row][column] = '.';
        const AsciiLevel level(rows);
        const Survey survey = survey_of(level);
        EXPECT_EQ(survey.traps, (std::vector<TileRect>{{column, 5, 1, 1}})) << column;
        Progress progress;
        EXPECT_EQ(brief_survey(level.project, 0, {}, progress, survey.route).traps, survey.traps) << column;
    }
}

TEST(Surveys, ListWhatAChangeOfTuningPutsOutOfReach) {
    AsciiLevel level = surveyed_level();
    const Survey before = survey_of(level);
    EXPECT_TRUE(losses_between(before, before).empty());
    level.project.tuning.jump_height = 1.5;
    const Losses losses = losses_between(before, survey_of(level));
    EXPECT_FALSE(losses.exit);
    ASSERT_EQ(losses.landmarks.size(), 1U);
    EXPECT_EQ(losses.landmarks[0].box.origin(), (PixelPos{128, 48}));
    EXPECT_TRUE(std::ranges::any_of(losses.ledges, [](TileRect row) { return row.contains({8, 3}); }));
}

TEST(Surveys, CountALedgeByItsOwnTiles) {
    AsciiLevel level({"..............", "..............", "..............", "...###..--....", "..............",
                      "1............X", "##############"});
    const Survey before = survey_of(level);
    level.project.tuning.jump_height = 1.5;
    EXPECT_EQ(losses_between(before, survey_of(level)).ledges, (std::vector<TileRect>{{3, 2, 3, 1}, {8, 2, 2, 1}}));
}

TEST(Surveys, OfTheScreensInViewShowAnEditFarFromTheStart) {
    AsciiLevel level({std::string(200, '.'), "1" + std::string(198, '.') + "X", std::string(200, '#')});
    const Survey before = survey_of(level);
    for (int row = -8; row < 2; ++row) level.put({170, row}, '#');
    for (const Survey* earlier : {&before, static_cast<const Survey*>(nullptr)}) {
        Progress progress;
        const ReachMap map = survey_area(level.project, 0, {}, {8, 0, 1, 1}, earlier, progress);
        EXPECT_NE(map.at({169, 1}) & ReachMap::Stand, 0);
        EXPECT_EQ(map.at({171, 1}), 0);
    }
}

AsciiLevel cluttered_level(const std::string& ending, Movement movement) {
    const std::string sky(24, '.');
    return with_hero(AsciiLevel(
        {sky + std::string(ending.size(), '.'), "1.C.B..C.BB.E...C..B.C.." + sky.substr(0, ending.size() - 1) + "X",
         "######~~######~~########" + ending},
        movement));
}

TEST(RouteSearch, SaysNotFoundAmongCratesAndBlocksThatCannotHelp) {
    for (const Movement movement : {Movement::Classic, Movement::Xna, Movement::Cinematic}) {
        const Route route = route_in(cluttered_level("............#", movement), {.budget = 3'000'000});
        EXPECT_EQ(name_of(route.verdict), "not-found") << name_of(movement) << ": " << route.reason;
    }
}

TEST(RouteSearch, SaysAtOnceThatAnExitIsWalledOff) {
    AsciiLevel level({"............###", "1.C.=.E.C.T.#X#", "###############"});
    send_across(level);
    const Route route = route_in(level);
    EXPECT_EQ(route.verdict, Verdict::NotFound);
    EXPECT_LT(route.nodes, 300'000);
    EXPECT_GT(route.end.x, 10 * 16);
}

TEST(RouteSearch, ReachesInTheEasierWorldWhereverRandomPlayStandsInTheRealOne) {
    int tried = 0;
    for (unsigned seed = 0; seed < 600; ++seed) {
        Dice dice(seed);
        const AsciiLevel level = with_hero(
            AsciiLevel(random_rows(dice, {16, 9}, "###-^H/\\BB~~", "CCCCESKD", 6), static_cast<Movement>(seed % 3)));
        const Stage stage(level.project, 0);
        Progress progress;
        const std::optional<Project> easier = with_floors_for_loose_things(stage, progress);
        const Player last = replay(stage, {random_play(dice, 1500)}).player;
        if (!easier || !last.alive || !last.grounded) continue;
        ++tried;
        EXPECT_EQ(find_route(*easier, 0, {.goal = last.box}, progress).verdict, Verdict::Reached) << seed;
    }
    EXPECT_GT(tried, 100);
}

TEST(RouteSearch, StrikesWithAHitBoxWhereThereAreNoShots) {
    AsciiLevel level({"########", "1..B.E.X", "########"});
    level.project.tuning.shots = 0;
    advancing(level).bind("shoot", {{.value = "0", .boxes = {{"hit", {6, -10, 12, 4}}}}});
    EXPECT_EQ(verdict_in(level), "reached");
}

TEST(RouteSearch, SparesACrumblingBridgeForTheWayBack) {
    const std::string air = ".D" + std::string(26, '.');
    const AsciiLevel level(
        {std::string(28, '#'), air, air, air, air, "XD.1......................K.", "####~~~~~~~~~~~~~~~~~~~~####"});
    EXPECT_EQ(verdict_in(level), "reached");
}

}  // namespace
}  // namespace ledge
