#include "runtime/play/play_session.hpp"

#include <gmock/gmock.h>

#include "runtime/play/game_camera.hpp"
#include "runtime/play/game_scene.hpp"
#include "runtime/play/ghost_trail.hpp"
#include "runtime/play/jump_arcs.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

AsciiLevel session_level() {
    return AsciiLevel({"........................................", "........................................",
                       "........................................", "........................................",
                       ".1..G..C........B...G.........E.........", "########################################"});
}

const char* const kSessionScript = "20 right; 15 right jump; 40 right; 1 shoot; 30 left; 25 right jump; 90 right shoot";

// The hash at every tick, from the one at which it began.
std::vector<std::uint64_t> play_on_timeline(Timeline& timeline, const std::string& script) {
    std::vector<std::uint64_t> hashes{state_hash(timeline.state())};
    for (const Input input : TestGame::inputs(script)) {
        timeline.advance(input);
        hashes.push_back(state_hash(timeline.state()));
    }
    return hashes;
}

TEST(Timeline, SeekingGivesTheVeryStateOfEachTick) {
    Timeline timeline(session_level().project, 0);
    const auto hashes = play_on_timeline(timeline, kSessionScript);
    for (int tick = timeline.length(); tick >= 0; --tick) {
        timeline.seek(tick);
        ASSERT_EQ(state_hash(timeline.state()), hashes[tick]) << tick;
    }
}

TEST(Timeline, PlayingOnFromThePastDropsTheOldFuture) {
    Timeline timeline(session_level().project, 0);
    play_on_timeline(timeline, "200 right");
    timeline.seek(10);
    play_on_timeline(timeline, "100 left");
    timeline.seek(105);
    EXPECT_EQ(timeline.length(), 110);
    EXPECT_EQ(state_hash(timeline.state()), state_hash(TestGame(session_level()).play("10 right; 95 left").state));
}

TEST(Timeline, ThePastKeepsItsPathAfterAnEditAndTheFutureMeetsTheEdit) {
    AsciiLevel level({"..............", ".1............", "##############"});
    Timeline timeline(level.project, 0);
    play_on_timeline(timeline, "60 right");
    const PixelPos beyond = timeline.state().player.feet();
    level.put({4, 1}, '#');
    timeline.edit(level.project);
    play_on_timeline(timeline, "10 right");
    EXPECT_THAT(timeline.edit_ticks(), testing::ElementsAre(60));

    timeline.seek(59);
    EXPECT_NEAR(timeline.state().player.feet().x, beyond.x, 2);
    timeline.seek(0);
    play_on_timeline(timeline, "60 right");
    EXPECT_EQ(timeline.state().player.box.right(), 64);
}

TEST(Timeline, AnExitLeadsOnAndRewindingComesBack) {
    AsciiLevel level({".1.X.", "#####"});
    level.project.worlds.push_back(level.project.worlds[0]);
    level.project.worlds[1].edit().name = "second";
    level.set(Role::Exit, "world", "second");
    Timeline timeline(level.project, 0);
    play_on_timeline(timeline, "200 right");
    EXPECT_TRUE(timeline.over());
    EXPECT_EQ(timeline.stage()->world_index(), 1U);
    timeline.seek(3);
    EXPECT_EQ(timeline.stage()->world_index(), 0U);

    std::swap(level.project.worlds[0], level.project.worlds[1]);
    timeline.edit(level.project);
    EXPECT_EQ(timeline.stage()->world().name, "level");
}

TEST(PlaySession, OneInputLogGivesTheSameStatesAtAnyFrameRate) {
    Timeline expected(session_level().project, 0);
    const auto hashes = play_on_timeline(expected, kSessionScript);
    const std::vector<double> rates[] = {{30}, {60}, {144}, {7, 200, 61, 19, 1000}};
    for (const std::vector<double>& rate : rates) {
        PlaySession session(session_level().project, 0, expected.run());
        InputLatch idle;
        double seconds = 0;
        for (std::size_t frame = 0; session.replaying(); ++frame) {
            seconds += 1 / rate[frame % rate.size()];
            session.play_for(1 / rate[frame % rate.size()], idle);
            ASSERT_EQ(state_hash(session.state()), hashes[session.timeline().position()]);
        }
        EXPECT_NEAR(seconds, expected.length() / 60.0, 0.15);
    }
}

TEST(PlaySession, ATapShorterThanATickStillJumpsAndSounds) {
    AsciiLevel level = session_level();
    level.project.sounds.edit()["jump"] = "hop.wav";
    PlaySession session(level.project, 0);
    InputLatch controls;
    controls.hold({0, Input::Jump});
    session.play_for(0.001, controls);
    controls.hold({});
    session.play_for(0.05, controls);
    EXPECT_FALSE(session.state().player.grounded);
    EXPECT_THAT(session.take_sounds(), testing::ElementsAre("hop.wav"));
    EXPECT_THAT(session.particles().alive(), testing::Not(testing::IsEmpty()));
    session.seek(0);
    EXPECT_THAT(session.particles().alive(), testing::IsEmpty());
}

TEST(GameScene, ABrokenBlockLeavesThePictureButNotTheProject) {
    const AsciiLevel level({".1..B.", "######"});
    PlaySession session(level.project, 0, {TestGame::inputs("1 shoot; 20")});
    InputLatch idle;
    while (session.replaying()) session.play_tick(idle);
    Scene scene{.project = level.project, .camera = {{48, 16}, 1, {200, 100}}};
    ImageCache images;
    GameScene().dress(scene, session, images, {});
    EXPECT_TRUE(cell_at(scene.shown_world()->layers[0], {}, {4, 0}).empty());
    EXPECT_FALSE(cell_at(session.stage().world().layers[0], {}, {4, 0}).empty());
    EXPECT_GT(scene.sprites.size(), 5U) << "the player and debris";
}

TEST(GameScene, ATimedBlockBlinksOnlyJustBeforeItGoes) {
    AsciiLevel level({".1..T.", "######"});
    level.set(Role::TimedBlock, "on", "2").set(Role::TimedBlock, "off", "1");
    PlaySession session(level.project, 0);
    InputLatch idle;
    ImageCache images;
    std::vector<int> changes;
    for (double opacity = 1; session.state().tick < 2 * kTicksPerSecond; session.play_tick(idle)) {
        Scene scene{.project = level.project, .camera = {{48, 16}, 1, {200, 100}}};
        GameScene().dress(scene, session, images, {});
        if (scene.sprites.at(0).opacity != opacity) changes.push_back(session.state().tick);
        opacity = scene.sprites.at(0).opacity;
    }
    EXPECT_THAT(changes, testing::ElementsAre(80, 90, 100, 110));
}

AsciiLevel three_screens_across() {
    AsciiLevel::Rows rows(11, std::string(60, '.'));
    rows.back()[1] = '1';
    rows.emplace_back(60, '#');
    return AsciiLevel(rows);
}

TEST(GameCamera, ItFollowsWithMarginsAndStaysInTheWorld) {
    TestGame game(three_screens_across());
    GameCamera camera;
    const auto left_edge = [&] { return camera.look(*game.stage, game.state, {960, 576}, 3).to_world({}).x; };
    EXPECT_EQ(left_edge(), 0);
    game.play("200 right; 20");
    const double followed = left_edge();
    EXPECT_GT(followed, 100);
    game.play("10 left");
    EXPECT_EQ(left_edge(), followed);
    game.play("600 right");
    EXPECT_EQ(left_edge(), 640);
}

TEST(GameCamera, ItFlipsAWholeScreenAtATime) {
    AsciiLevel level = three_screens_across();
    level.world().camera = CameraMode::Flip;
    TestGame game(level);
    GameCamera camera;
    for (int tick = 0; tick < 600; ++tick) {
        game.tick({kFullTilt});
        ASSERT_EQ(camera.look(*game.stage, game.state, {960, 576}, 3).to_world({}).x, game.feet().x / 320 * 320);
    }
}

TEST(GhostTrail, ItIsThePathThatTheInputsTakeNow) {
    AsciiLevel level({"..........", ".1........", "#####..###"});
    GhostTrail ghost({TestGame::inputs("70 right"), "level"}, 0);
    const auto deaths = [&] {
        ghost.restart(level.project);
        ghost.work();
        return std::count_if(ghost.points().begin(), ghost.points().end(),
                             [](const TrailPoint& point) { return point.mark == TrailPoint::Mark::Death; });
    };
    EXPECT_EQ(deaths(), 1);
    level.put({5, 2}, '#');
    level.put({6, 2}, '#');
    EXPECT_EQ(deaths(), 0);
    EXPECT_TRUE(ghost.settled());
    EXPECT_EQ(ghost.points().back().feet, TestGame(level).play("70 right").feet());
}

TEST(JumpArcs, TheyAreMirroredReachTheTunedHeightAndMeetTheLevel) {
    AsciiLevel level = three_screens_across();
    const auto rise = [](const JumpArc& arc) {
        return arc.feet.front().y - std::min_element(arc.feet.begin(), arc.feet.end())->y;
    };
    const auto open = jump_arcs_from(Stage(level.project, 0), {480, 100});
    EXPECT_EQ(open[1].feet.front(), (PixelPos{480, 176}));
    EXPECT_EQ(480 - open[1].feet.back().x, open[3].feet.back().x - 480);
    EXPECT_NEAR(rise(open[4]), level.project.tuning.jump_height * 16, 1.5);
    EXPECT_EQ(rise(jump_arcs_on_level_ground(level.project, {})[0]), rise(open[3]));
    for (const int x : {29, 30}) level.put({x, 8}, '#');
    EXPECT_LT(rise(jump_arcs_from(Stage(level.project, 0), {480, 176})[4]), 20);
}

}  // namespace
}  // namespace ledge
