#include <gmock/gmock.h>

#include "editor/ui/play/overlays_part.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

Opened level_to_play() {
    AsciiLevel::Rows rows(9, std::string(60, '.'));
    rows.push_back("..1..G......C" + std::string(45, '.') + "X.");
    rows.emplace_back(60, '#');
    rows.emplace_back(60, '#');
    return {AsciiLevel(rows).project};
}

struct PlayTesting : testing::Test {
    UiDriver ui{level_to_play()};
    PlayPart& play = ui.part<PlayPart>();

    const Player& player() { return play.session()->state().player; }
    int position() { return play.session()->timeline().position(); }
    void hold(const char* key, int frames) {
        ui.key_down(key);
        ui.frames(frames);
        ui.key_up(key);
    }
    void build_wall(int column) {
        ui.desk().edit_world("Wall", [&](World& world) {
            for (int y = 0; y < 10; ++y) set_cell(world.layers[0], world.grid, {column, y}, Cell::of(1, 1));
        });
    }
};

TEST_F(PlayTesting, TheButtonPlaysAndStopsThoughAMenuHasItsName) {
    ui.click("Play");
    EXPECT_NE(play.session(), nullptr);
    ui.click("Stop");
    EXPECT_EQ(play.session(), nullptr);
}

TEST_F(PlayTesting, TheRewindButtonRewindsForAsLongAsItIsHeld) {
    ui.press("F5");
    hold("Right", 90);
    const int before = position();
    ui.move(ui.find("Rewind (hold)"));
    ui.mouse_down(0);
    ui.frames(30);
    ui.mouse_up(0);
    EXPECT_LT(position(), before - 20);
}

TEST_F(PlayTesting, F5PlaysAtOnceAndEscapeLeavesNoTrace) {
    const Camera view = ui.desk().camera;
    const std::uint64_t revision = ui.desk().history().revision();
    const bool unsaved = ui.desk().document().unsaved();
    ui.press("F5");
    ASSERT_NE(play.session(), nullptr);
    EXPECT_EQ(player().feet(), (PixelPos{40, 160}));
    hold("Right", 60);
    EXPECT_TRUE(ui.shows("Gems 1"));
    ui.press("Escape");
    EXPECT_EQ(play.session(), nullptr);
    EXPECT_EQ(ui.desk().history().revision(), revision);
    EXPECT_EQ(ui.desk().document().unsaved(), unsaved);
    EXPECT_EQ(ui.desk().camera, view);
}

TEST_F(PlayTesting, ShiftF5StartsAtTheCursorAndTheCameraScrollsToTheExit) {
    ui.move(ui.at_tile({30, 9}));
    ui.press("Shift+F5");
    EXPECT_EQ(player().feet(), (PixelPos{488, 160}));
    const double from = ui.desk().camera.centre.x;
    hold("D", 260);
    EXPECT_GT(ui.desk().camera.centre.x, from + 200);
    EXPECT_TRUE(ui.shows("Exit reached"));
    ui.click("Restart");
    EXPECT_EQ(player().feet(), (PixelPos{488, 160}));
}

TEST_F(PlayTesting, TheViewCanBeMovedUntilThePlayerMovesAgain) {
    ui.press("F5");
    const Vec2 followed = ui.desk().camera.centre;
    ui.drag(ui.find("canvas"), ui.find("canvas") - Vec2{300, 0}, 2);
    ui.frames(5);
    EXPECT_GT(ui.desk().camera.centre.x, followed.x + 50);
    hold("Left", 3);
    EXPECT_EQ(ui.desk().camera.centre, followed);
}

TEST_F(PlayTesting, GameKeysDoNotChooseTools) {
    const std::string tool = ui.desk().tool;
    ui.press("F5");
    for (const char* key : {"W", "A", "S", "D", "J", "K", "Space"}) ui.press(key);
    EXPECT_EQ(ui.desk().tool, tool);
    EXPECT_FALSE(player().grounded);
}

TEST_F(PlayTesting, TheMouseEditsARunningGameAsOrdinaryUndoSteps) {
    ui.press("F5");
    ui.press("E");
    ui.drag(ui.at_tile({2, 10}), ui.at_tile({2, 10}) + Vec2{2, 0});
    ui.frames(20);
    EXPECT_EQ(player().feet().y, 176);
    EXPECT_EQ(ui.desk().history().position(), 1U);
    const int before = position();
    ui.press("Ctrl+Z");
    EXPECT_EQ(player().feet().y, 160) << "the floor came back around the player";
    EXPECT_GT(position(), before);
}

TEST_F(PlayTesting, AMovedThingAndAChangedFrameAreTakenUpWhilePaused) {
    ui.press("F5");
    ui.press("F6");
    ui.desk().edit("Move and animate", [](Project& project) {
        Entity gem = *project.worlds[0]->entities.find(2);
        gem.position.x = 32;
        project.worlds[0].edit().put(gem);
        project.animations = {AnimationSet{.name = "hero", .sequences = {Sequence{"stand", {Frame{.value = "7"}}}}}};
        project.bindings.edit() = {{"player", "stand", "hero", "stand"}};
    });
    ui.frames();
    ui.press("F7");
    EXPECT_EQ(play.session()->state().gems, 1);
    EXPECT_EQ(player_figure(play.session()->stage(), play.session()->state()).frame->value, "7");
}

TEST_F(PlayTesting, PauseStepAndSlowMotion) {
    ui.press("F5");
    ui.click("Pause");
    const int paused_at = position();
    ui.frames(10);
    EXPECT_EQ(position(), paused_at);
    ui.click("Step a tick");
    EXPECT_EQ(position(), paused_at + 1);
    ui.press("Shift+F7");
    EXPECT_EQ(position(), paused_at);
    ui.press("F8");
    ui.press("F6");
    const int resumed_at = position();
    ui.frames(40);
    EXPECT_NEAR(position(), resumed_at + 10, 1);  // a part of a tick is carried over
}

TEST_F(PlayTesting, HoldingBackspaceRewindsAndPlayGoesOnInTheEditedLevel) {
    ui.press("F5");
    hold("Right", 60);
    build_wall(4);
    hold("Backspace", 90);
    EXPECT_EQ(play.session()->state().gems, 0);
    hold("Right", 60);
    EXPECT_EQ(player().box.right(), 64);
}

TEST_F(PlayTesting, ATenMinuteTimelineIsScrubbedAndPlayedOnFromAnyPoint) {
    play.play({TestGame::inputs("40 right; 35960")});
    auto& session = const_cast<PlaySession&>(*play.session());  // ten minutes of frames would take too long
    InputLatch idle;
    while (session.replaying()) session.play_tick(idle);
    ui.frames(2);
    ui.click("Timeline");
    EXPECT_NEAR(position(), 18000, 100);
    EXPECT_TRUE(play.paused());
    ui.drag(ui.find("Timeline"), {0, ui.find("Timeline").y});
    EXPECT_EQ(position(), 0);
    ui.press("F6");
    hold("Left", 30);
    EXPECT_LT(player().feet().x, 40);
    EXPECT_LT(session.timeline().length(), 60);
}

TEST_F(PlayTesting, TheGhostTrailFollowsAnEditOnTheNextFrame) {
    ui.press("F5");
    ui.key_down("Right");
    hold("Space", 50);
    ui.key_up("Right");
    ui.press("Escape");
    EXPECT_TRUE(ui.has("Ghost trail line"));
    const auto highest = [&] {
        int top = 1000;
        for (const TrailPoint& point : play.ghost()->points()) top = std::min(top, point.feet.y);
        return top;
    };
    const int before = highest();
    ui.desk().edit("Tune", [](Project& project) { project.tuning.jump_height += 2; });
    ui.frames(1);
    EXPECT_NEAR(highest(), before - 32, 2);
    build_wall(4);
    ui.frames(1);
    EXPECT_EQ(play.ghost()->points().back().feet.x, 58);
    ui.click("Ghost trail of the last run");
    EXPECT_FALSE(ui.has("Ghost trail line"));
}

TEST_F(PlayTesting, OverlaysShowArcsFromTheCursorAndThePlayersState) {
    ui.click("Jump arcs from the cursor");
    ui.move(ui.at_tile({30, 9}));
    const auto& arcs = ui.part<PlayOverlaysPart>().arcs();
    ASSERT_EQ(arcs.size(), 5U);
    EXPECT_NEAR(arcs[0].feet.front().x, 488, 2);
    ui.click("Collision boxes");
    ui.press("F5");
    EXPECT_TRUE(ui.has("Collision outlines"));
    EXPECT_TRUE(ui.has("stand, on the ground"));
}

TEST_F(PlayTesting, TuningDuringPlayChangesTheArcAndTheJumpInOneUndoStep) {
    ui.press("F5");
    ui.click("Tuning");
    EXPECT_TRUE(ui.shows("3.4 tiles high"));
    ui.fill("Jump: Height value", "6,5");
    ui.press("Enter");
    EXPECT_TRUE(ui.shows("6.5 tiles high"));
    hold("Space", 20);
    EXPECT_LT(player().feet().y, 160 - 6 * 16);
    const Vec2 slider = ui.find("Jump: Height");
    ui.drag(slider, slider - Vec2{40, 0});
    EXPECT_LT(ui.project().tuning.jump_height, 5);
    EXPECT_EQ(ui.desk().history().position(), 2U);
}

TEST_F(PlayTesting, KeepThisArrangementIsOneUndoStep) {
    ui.press("F5");
    hold("Right", 150);
    ui.frames(20);
    const int pushed_to = player().box.right();
    ui.click("Keep this arrangement");
    EXPECT_NEAR(ui.world().entities.find(3)->position.x, pushed_to, 1);
    EXPECT_GT(pushed_to, 200);
    ui.press("Ctrl+Z");
    EXPECT_EQ(ui.world().entities.find(3)->position.x, 192);
}

TEST_F(PlayTesting, ASavedRunReplaysToTheSameStateAndCanBeTakenOver) {
    ui.desk().document().save_as(ui.scratch() / "game");
    ui.press("F5");
    hold("Right", 50);
    ui.press("F6");
    const std::uint64_t hash = state_hash(play.session()->state());
    const int length = position();
    ui.click("Save the run…");
    ui.fill("Name", "first go");
    ui.click("Save");
    EXPECT_EQ(read_input_file(ui.scratch() / "game/runs/first go.txt").world, "level");
    ui.press("Escape");

    ui.menu("Play", "Replay first go");
    ui.frames(length + 10);
    EXPECT_TRUE(play.paused());
    EXPECT_EQ(state_hash(play.session()->state()), hash);

    ui.menu("Play", "Replay the last run");
    hold("Left", length);
    EXPECT_LT(player().feet().x, 40);
    EXPECT_FALSE(play.paused());
}

TEST_F(PlayTesting, AnEmptiedOrDeletedWorldDoesNoHarm) {
    ui.press("F3");
    ui.press("F4");
    ui.press("F5");
    ui.desk().edit_world("Empty it", [](World& world) { world = {.name = world.name}; });
    hold("Right", 30);
    ui.desk().edit("Delete it", [](Project& project) { project.worlds.clear(); });
    ui.frames(2);
    ui.press("F5");
    EXPECT_EQ(play.session(), nullptr);
    EXPECT_THAT(ui.desk().dialogs, testing::IsEmpty());
}

}  // namespace
}  // namespace ledge
