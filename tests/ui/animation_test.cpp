#include <gmock/gmock.h>

#include <random>

#include "editor/core/animation/set_edits.hpp"
#include "editor/ui/animation/animation_part.hpp"
#include "editor/ui/play/play_part.hpp"
#include "shared/formats/animation/animation_xml.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kWalkXml = R"(<!-- by hand -->
<animation name=WALK>
  <frame value=1 xOffSet=30/><frame name=stride value=2 xOffSet=30 mood=brisk/><frame value=3 xOffSet=30/>
  <frame type=Command value=Goto parameter=stride/>
</animation>
<animation name=START><frame value=9/><frame type=Command value=Goto parameter=WALK/></animation>)";

struct AnimationUi : testing::Test {
    AnimationUi() {
        ui.press("Ctrl+2");
        ui.frames(2);
    }
    void import_walk() {
        ui.drop({ui.scratch().write("walk.xml", kWalkXml).string()});
        ui.frames(2);
        ui.click("Frame 1");
    }
    const Studio& studio() { return ui.part<AnimationPart>().studio(); }
    const Frame& frame(std::size_t index) { return studio().sequence()->frames[index]; }
    std::vector<std::string> values() {
        std::vector<std::string> found;
        for (const Frame& each : studio().sequence()->frames)
            found.push_back(is_jump(each) ? ">" + each.parameter : each.value);
        return found;
    }
    void enter(std::string_view field, std::string_view words) {
        ui.fill(field, words);
        ui.press("Enter");
    }
    void click_with(int modifiers, std::string_view name) {
        ui.hold_modifiers(modifiers);
        ui.click(name);
        ui.hold_modifiers(0);
    }
    void choose_file_with(std::string_view action, const Path& file) {
        ui.desk().choose_file = [file](const FileRequest& request) { request.chosen({file}); };
        ui.desk().run(action);
        ui.frames(2);
    }
    // Window pixels to a pixel of a placeholder.
    double preview_zoom() { return (ui.mark_of("Figure").max.y - ui.mark_of("Figure").min.y) / 28.0; }

    UiDriver ui{project_from_template(Movement::Classic)};
};

TEST_F(AnimationUi, ATurnBuiltFromASheetAndBoundMovesThePlayer) {
    ui.click("Sets and files");
    ui.click("New set");
    ui.drop({ui.scratch().write("fox.png", kit_file("art/hero.png")).string()});
    ui.click("Done");
    enter("Sequence", "pirouette");
    ui.click("Sprite 8");
    click_with(Modifier::Shift, "Sprite 10");
    ui.drag(ui.find("Sprite 9"), ui.find("Timeline"));
    ASSERT_THAT(values(), ElementsAre("8", "9", "10"));
    enter("Movement x", "5");
    ui.click("Stoppable");
    ui.click("Command");
    ui.click("Add Flip");
    EXPECT_TRUE(ui.shows("Moves 15 px"));
    ui.click("Bindings");
    ui.click("Bind the current sequence to turn");

    ui.press("F5");
    ui.frames(10);
    const auto player = [&] { return ui.part<PlayPart>().session()->state().player; };
    const int start = player().feet().x;
    ui.key_down("Left");
    ui.frames(2);
    ui.key_up("Left");
    ui.frames(40);
    EXPECT_EQ(player().feet().x, start + 15);
    EXPECT_EQ(player().facing, -1);
}

TEST_F(AnimationUi, AnEditShowsInTheRunningPlayTest) {
    ui.press("F5");
    ui.frames(2);
    ui.press("Ctrl+2");
    ui.click("Frame 1");
    ui.press("Ctrl+A");
    enter("Sprite", "30");
    ui.click("Back to the game");
    const PlaySession& session = *ui.part<PlayPart>().session();
    const Player& player = session.state().player;
    EXPECT_EQ(session.stage().cast().part(player.pose).player->shown(player.cursor)->value, "30");
}

TEST_F(AnimationUi, DraggedFramesReorderInOneStepAndTheGotoKeepsItsTarget) {
    import_walk();
    const std::size_t steps = ui.desk().history().size();
    click_with(Modifier::Control, "Frame 2");
    ui.drag(ui.find("Frame 2"), ui.find("Frame 3") + Vec2{25, 0});
    EXPECT_THAT(values(), ElementsAre("3", "1", "2", ">stride"));
    EXPECT_EQ(studio().player().target(FramePlace::at(0, 3)), FramePlace::at(0, 2));
    EXPECT_EQ(ui.desk().history().size(), steps + 1);
    ui.press("Ctrl+Z");
    EXPECT_THAT(values(), ElementsAre("1", "2", "3", ">stride"));
}

TEST_F(AnimationUi, AsepritesKeysStepAddReverseAndRemove) {
    import_walk();
    ui.press(".");
    ui.press("Alt+N");
    EXPECT_THAT(values(), ElementsAre("1", "2", "2", "3", ">stride"));
    ui.press("Alt+C");
    ui.press("Home");
    ui.press("Shift+Right");
    ui.press("Ctrl+C");
    ui.press("Ctrl+V");
    ui.press("Alt+I");
    EXPECT_THAT(values(), ElementsAre("1", "2", "2", "1", "3", ">stride"));
    ui.press("P");
    ui.frames(2);
    ui.type("40");
    ui.press("Enter");
    EXPECT_EQ(frame(1).duration + frame(2).duration + frame(3).duration, 180);
    EXPECT_FALSE(studio().playhead.playing);
    ui.press("Enter");
    EXPECT_TRUE(studio().playhead.playing);
}

TEST_F(AnimationUi, AValueTypedWithoutEnterLandsOnItsOwnFrame) {
    import_walk();
    ui.fill("Duration", "250");
    ui.click("Frame 3");
    EXPECT_EQ(frame(0).duration, 250);
    EXPECT_EQ(frame(2).duration, 100);
    ui.press("Ctrl+A");
    enter("Duration", "100");
    EXPECT_EQ(frame(0).duration, 100);
}

TEST_F(AnimationUi, ARenameIsFollowedAndAJumpsArrowLeadsToItsTarget) {
    import_walk();
    ui.press("F2");
    ui.frames(2);
    ui.type("ST##ROLL %s");
    ui.press("Enter");
    ui.click("START");
    ui.click("Arrow to ST##ROLL %s");
    EXPECT_EQ(studio().sequence_index(), 0U);
    ui.click("Graph");
    ui.click("Node START");
    EXPECT_EQ(studio().sequence_index(), 1U);
}

TEST_F(AnimationUi, UndoGoesToTheSequenceThatItChanges) {
    import_walk();
    enter("Duration", "70");
    ui.click("START");
    ui.press("Ctrl+Z");
    EXPECT_EQ(studio().sequence()->name, "WALK");
    EXPECT_EQ(frame(0).duration, 100);
}

TEST_F(AnimationUi, AJumpIsAimedByDraggingItsArrow) {
    import_walk();
    const Vec2 down{0, (ui.mark_of("Frame 4").max.y - ui.mark_of("Frame 4").min.y) / 2 + 8.0};
    ui.drag(ui.find("Frame 4") + down, ui.find("Frame 3") + down);
    EXPECT_EQ(studio().player().target(FramePlace::at(0, 3)), FramePlace::at(0, 2));
}

TEST_F(AnimationUi, DraggingAGhostSetsItsFramesOffsetEitherWayRoundAndEscapeDropsIt) {
    import_walk();
    for (const int facing : {1, -1}) {
        const double zoom = preview_zoom();
        const Vec2 ghost = ui.find("Figure") + Vec2{30 * zoom * facing, 0};
        ui.drag(ghost, ghost + Vec2{6 * zoom * facing, -3 * zoom});
        EXPECT_EQ(frame(1).offset, (PixelPos{36, -3}));
        EXPECT_TRUE(ui.shows("Moves 96, -3 px"));
        ui.press("Ctrl+Z");
        ui.click("Frame 1");
        ui.click("Face left");
    }
    const Vec2 figure = ui.find("Figure");
    ui.move(figure);
    ui.mouse_down();
    ui.move(figure + Vec2{40, 0});
    EXPECT_NE(frame(0).offset.x, 30);
    ui.press("Escape");
    ui.mouse_up();
    EXPECT_EQ(frame(0).offset.x, 30);
}

TEST_F(AnimationUi, PivotsAndBoxesAreDraggedInThePreview) {
    import_walk();
    const double zoom = preview_zoom();
    ui.click("Draw and drag boxes");
    const Vec2 middle = ui.find("Figure");
    ui.drag(middle, middle + Vec2{10, 8} * zoom);
    ui.drag(ui.find("Box hurt"), ui.find("Box hurt") - Vec2{4, 0} * zoom);
    EXPECT_THAT(frame(0).boxes, ElementsAre(FrameBox{"hurt", {-4, -14, 10, 8}}));
    ui.click("Drag the pivot");
    ui.drag(middle, middle + Vec2{3, 0} * zoom);
    EXPECT_EQ(frame(0).pivot, (PixelPos{10, 28}));
}

TEST_F(AnimationUi, InTheLevelAWallStopsThePreview) {
    import_walk();
    enter("Movement x", "-3000");
    EXPECT_FALSE(ui.has("blocked"));
    ui.click("Preview in the level");
    EXPECT_TRUE(ui.has("blocked"));
    const PixelPos start = studio().setup.feet;
    ui.click_at(ui.find("Preview") + Vec2{150, 0}, 1);
    ui.frames(2);
    EXPECT_NE(studio().setup.feet, start);
}

TEST_F(AnimationUi, TheXmlPaneEditsBothWaysAndMarksAnErrorOnItsLine) {
    import_walk();
    ui.click("XML");
    const std::size_t steps = ui.desk().history().size();
    ui.click("XML text");
    ui.press("Ctrl+A");
    ui.type("<animation name=ONE>");
    ui.press("Enter");
    ui.type("<frame value=7 duration=x/></animation>");
    EXPECT_TRUE(ui.has("Marked line 2"));
    EXPECT_TRUE(ui.shows("Line 2: "));
    for (int key = 0; key < 14; ++key) ui.press("Left");
    ui.press("Backspace");
    ui.type("3");
    ui.type("5");
    EXPECT_FALSE(ui.shows("Line 2: "));
    EXPECT_EQ(frame(0).duration, 35);
    EXPECT_EQ(ui.desk().history().size(), steps + 1);

    ui.click("New frame");
    ui.click("XML text");
    ui.press("Ctrl+End");
    ui.type("<!-- end -->");
    EXPECT_THAT(values(), ElementsAre("7", "7"));
}

TEST_F(AnimationUi, TypingOnAfterAddingASequenceInXmlLosesNothing) {
    import_walk();
    ui.click("XML");
    ui.fill("XML text", "<animation name=ONE><frame value=7/></animation>");
    for (int key = 0; key < 14; ++key) ui.press("Left");
    ui.type("5");
    ui.frames(2);
    EXPECT_THAT(values(), ElementsAre("75"));
}

TEST_F(AnimationUi, BrokenXmlWaitsWhileAnotherSetIsShownAndOutlivesARename) {
    import_walk();
    const std::size_t walk = studio().set_index();
    const auto show_set = [&](std::size_t set) {
        ui.part<AnimationPart>().show(set, FramePlace::at(0));
        ui.frames(3);
    };
    ui.click("XML");
    ui.fill("XML text", "<animation name=ONE><frame value=7 duration=x/></animation>");
    ui.click("Frame 1");
    show_set(0);
    EXPECT_FALSE(ui.shows("Line 1: "));
    EXPECT_THAT(ui.part<AnimationPart>().unapplied_work(), HasSubstr("\"walk\""));
    show_set(walk);
    EXPECT_TRUE(ui.shows("Line 1: "));
    ui.desk().edit("Rename", [&](Project& project) { rename_animation_set(project, walk, "stroll"); });
    ui.frames(3);
    EXPECT_TRUE(ui.shows("Line 1: "));
    ui.click("Discard");
    ui.frames(2);
    EXPECT_EQ(ui.part<AnimationPart>().unapplied_work(), "");
}

TEST_F(AnimationUi, JumpsFollowANameThatIsRetypedInXml) {
    import_walk();
    ui.click("XML");
    const std::string rest =
        "><frame value=1/></animation><animation name=B><frame type=Command value=Goto parameter=A/></animation>";
    ui.fill("XML text", "<animation name=A" + rest);
    ui.click("Frame 1");
    const auto target = [&] { return studio().set()->sequences.at(1)->frames.at(0).parameter; };
    ASSERT_EQ(target(), "A");
    ui.fill("XML text", "<animation name=Amble" + rest);
    EXPECT_EQ(target(), "Amble");
    ui.click("Frame 1");
    EXPECT_EQ(target(), "Amble");
    ui.press("Ctrl+Z");
    EXPECT_EQ(target(), "A");

    ui.fill("XML text", "<animation name=Amble" + rest);
    ui.type("<frame");
    ui.click("Frame 1");
    ASSERT_NE(ui.part<AnimationPart>().unapplied_work(), "");
    ui.fill("XML text", "<animation name=Amble" + rest);
    EXPECT_EQ(target(), "Amble") << "after the text was broken, left and mended";
}

TEST_F(AnimationUi, BindingsFollowNamesThatAreRetypedInXml) {
    import_walk();
    ui.desk().edit("Bind", [](Project& project) {
        project.bindings.edit() = {{"player", "run", "walk", "stride"}, {"player", "jump", "walk", "START"}};
    });
    const auto bound = [&] {
        return std::vector{ui.project().bindings->at(0).sequence, ui.project().bindings->at(1).sequence};
    };
    ui.click("XML");
    ui.fill(
        "XML text",
        "<animation name=WALK><frame value=1/><frame name=pace value=2/><frame value=3/><frame value=4/></animation>"
        "<animation name=GO><frame value=9/></animation>");
    EXPECT_THAT(bound(), ElementsAre("pace", "GO"));
    ui.click("Frame 1");
    ui.press("Ctrl+Z");
    EXPECT_THAT(bound(), ElementsAre("stride", "START"));
}

TEST_F(AnimationUi, AProblemIsAClickFromItsCause) {
    import_walk();
    ui.click("Frame 2");
    ui.press("Delete");
    EXPECT_TRUE(ui.shows("lost its target"));
    ui.click("START");
    ui.frames(20);
    ui.click("Problems 2");
    ui.click(R"("WALK" jumps to "stride", which is no sequence or frame label; name one, or the sequence stops here)");
    EXPECT_EQ(studio().place(), FramePlace::at(0, 2));
}

TEST_F(AnimationUi, ExportsKeepWhatWasWrittenByHand) {
    import_walk();
    enter("Duration", "70");
    choose_file_with("animation.export-xml", ui.scratch() / "out.xml");
    choose_file_with("animation.export-gif", ui.scratch() / "out.gif");
    choose_file_with("animation.export-sheet", ui.scratch() / "out.png");
    EXPECT_THAT(read_file(ui.scratch() / "out.xml"),
                testing::AllOf(HasSubstr("by hand"), HasSubstr("mood=\"brisk\""), HasSubstr("duration=\"70\"")));
    EXPECT_TRUE(read_file(ui.scratch() / "out.gif").starts_with("GIF"));
    EXPECT_TRUE(is_file(ui.scratch() / "out.json"));
}

TEST_F(AnimationUi, AChangedSourceReloadsAndKeepsTheOffsetsButABrokenOneChangesNothing) {
    const auto write_source = [&](int duration) {
        return ui.scratch().write("fox.json",
                                  R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 24, "h": 24}, "duration": )" +
                                      std::to_string(duration) + R"(}], "meta": {"image": "fox.png"}})");
    };
    const auto wait_for_polls = [&] {
        for (int poll = 0; poll < 3; ++poll) ui.poll();
        ui.frames(2);
    };
    ui.scratch().write("fox.png", kit_file("art/hero.png"));
    ui.drop({write_source(50).string()});
    ui.click("Frame 1");
    enter("Movement x", "7");
    const std::size_t steps = ui.desk().history().size();
    wait_for_polls();
    ui.scratch().write("fox.json", "{\"frames\": [");
    wait_for_polls();
    EXPECT_EQ(ui.desk().history().size(), steps);
    write_source(120);
    wait_for_polls();
    EXPECT_EQ(frame(0).duration, 120);
    EXPECT_EQ(frame(0).offset.x, 7);
}

TEST_F(AnimationUi, AFolderOfImagesBecomesFramesWithASoundAndABinding) {
    ui.menu("Animation", "New set");
    make_folders(ui.scratch() / "wave");
    for (const char* name : {"wave/w10.png", "wave/w9.png"}) ui.scratch().write(name, kit_file("icon.png"));
    choose_file_with("animation.folder", ui.scratch() / "wave");
    ui.click("Add");
    ASSERT_THAT(values(), ElementsAre("w9", "w10"));
    ui.click("Choose a sound");
    ui.click("gem");
    EXPECT_TRUE(ui.desk().assets().exists(frame_sound(frame(1))));
    ui.click("Bindings");
    ui.click("Sequence for jump");
    ui.click("stand", 1);
    EXPECT_THAT(*ui.project().bindings, testing::Contains(Binding{"player", "jump", "animations", "stand"}));
    ui.frames(20);
    EXPECT_TRUE(ui.has("Problems"));
}

TEST_F(AnimationUi, AConditionalJumpGetsAToggleInThePreview) {
    import_walk();
    ui.click("Command");
    ui.click("Add Goto if");
    ui.click("Choose target");
    ui.click("START");
    EXPECT_TRUE(ui.shows("Moves 90 px"));
    ui.click("Choose a condition");
    ui.click("grab");
    ui.click("If grab");
    EXPECT_TRUE(ui.shows("Moves 30 px"));
}

TEST_F(AnimationUi, TheListsOfAJumpLeaveTheirFieldsInSight) {
    import_walk();
    ui.click("Command");
    ui.click("Add Goto if");
    for (const auto& [list, first_row] : {std::pair{"Choose a condition", "ground"}, {"Choose target", "stride"}}) {
        ui.click(list);
        ui.frames(3);
        EXPECT_GE(ui.mark_of(first_row).min.y, ui.mark_of(list).max.y) << list;
        ui.press("Escape");
    }
}

TEST_F(AnimationUi, RandomClicksDragsAndKeysCanAllBeUndoneAndSaved) {
    const Project first = ui.project();
    std::vector<std::string> actions{"edit.undo", "edit.undo"};
    for (const Action& action : ui.desk().actions.all()) {
        if (action.id.starts_with("animation.") && !action.label.ends_with("…")) actions.push_back(action.id);
    }
    ui.desk().choose_file = [](const FileRequest& /*request*/) {};
    std::minstd_rand random(3);
    const auto somewhere = [&] {
        const std::vector<Mark>& marks = ui.shell().widgets().marks;
        const Mark& mark = marks[random() % marks.size()];
        const double along = static_cast<double>(random() % 100) / 100;
        return Vec2{mark.min.x + (mark.max.x - mark.min.x) * along,
                    std::clamp((mark.min.y + mark.max.y) / 2.0, 50.0, 860.0)};
    };
    for (int turn = 0; turn < 400; ++turn) {
        ui.move(somewhere());
        const int button = random() % 8 == 0 ? 1 : 0;
        ui.mouse_down(button);
        if (random() % 2 == 0) ui.move(somewhere());
        if (random() % 4 == 0) ui.type(std::to_string(random() % 30));
        if (random() % 2 == 0 && !ui.desk().history().drafting()) ui.desk().run(actions[random() % actions.size()]);
        ui.mouse_up(button);
        ASSERT_FALSE(ui.has("Something went wrong"));
        if (!ui.desk().dialogs.empty()) ui.press("Escape");
    }
    for (const Shared<AnimationSet>& set : ui.project().animations) {
        EXPECT_EQ(read_animation_xml(write_animation_xml(*set), "set.xml").sequences, set->sequences);
    }
    EXPECT_GT(ui.desk().history().position(), 20U);
    while (ui.desk().history().can_undo()) ui.desk().history().undo();
    EXPECT_EQ(ui.project(), first);
}

TEST_F(AnimationUi, TheOnlyFrameSequenceAndSetCanBeDeleted) {
    const Project first = ui.project();
    const auto look_around = [&] {
        for (const char* name : {"Preview", "Timeline", "Scrub", "Graph", "XML", "Bindings", "Sprites"}) ui.click(name);
        for (const char* key : {"Enter", "Right", "End", "Ctrl+A", "Ctrl+C", "Alt+I", "Delete", "Down", "Enter"})
            ui.press(key);
        ui.press("F5");
        ui.frames(5);
        ui.press("Escape");
        ui.press("Ctrl+2");
    };
    while (studio().player().sequence_count() > 1) ui.menu("Animation", "Delete sequence");
    ui.press("Ctrl+A");
    ui.press("Delete");
    EXPECT_EQ(studio().frame(), nullptr);
    look_around();
    ui.menu("Animation", "Delete sequence");
    EXPECT_EQ(studio().sequence(), nullptr);
    look_around();
    ui.desk().document().save_as(ui.scratch() / "saved");
    while (studio().set() != nullptr) ui.menu("Animation", "Delete set");
    EXPECT_TRUE(ui.shows("has no animations"));
    while (ui.desk().history().can_undo()) ui.press("Ctrl+Z");
    EXPECT_EQ(ui.project(), first);
    EXPECT_TRUE(ui.desk().dialogs.empty());
}

}  // namespace
}  // namespace ledge
