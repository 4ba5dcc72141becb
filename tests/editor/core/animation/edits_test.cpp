#include <gmock/gmock.h>

#include <random>

#include "editor/core/animation/binding_rows.hpp"
#include "editor/core/animation/frame_edits.hpp"
#include "editor/core/animation/sequence_graph.hpp"
#include "editor/core/animation/set_edits.hpp"
#include "editor/core/animation/sprite_edits.hpp"
#include "editor/core/animation/xml_draft.hpp"
#include "shared/formats/animation/frame_art.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "shared/sim/sequences/sequence_problems.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kEditedXml = R"(
<animation name=STAND><frame value=1/><frame type=Command value=Goto parameter=STAND/></animation>
<animation name=RUN>
  <frame value=10/><frame name=cycle value=11/><frame value=12/><frame value=13/>
  <frame type=Command value=Goto parameter=cycle/>
</animation>
<animation name=LAND><frame value=20/><frame type=Command value=Goto parameter=cycle/></animation>
<animation name=TURN><frame value=30/><frame type=Command value=Flip/><frame type=Command value=Goto parameter=stand/></animation>)";

struct AnimationEdits : testing::Test {
    enum Sequences : std::size_t { Stand, Run, Land, Turn };

    AnimationEdits() {
        project.animations.emplace_back(read_animation_xml(kEditedXml, "hero.xml")).edit().name = "hero";
        project.bindings.edit() = {{"player", "stand", "hero", "STAND"},
                                   {"player", "run", "hero", "cycle"},
                                   {"gem", "idle", "other", "STAND"}};
    }
    const std::vector<Frame>& frames(std::size_t sequence) const { return set.get().sequences[sequence]->frames; }
    std::vector<std::string> values(std::size_t sequence) const {
        std::vector<std::string> found;
        for (const Frame& frame : frames(sequence))
            found.push_back(is_jump(frame) ? ">" + frame.parameter : frame.value);
        return found;
    }
    // The sprite that the sequence's last frame jumps to.
    std::string lands_on(std::size_t sequence) const {
        const SequencePlayer player = set.player();
        const FramePlace target = player.target(FramePlace::at(sequence, frames(sequence).size() - 1));
        return player.contains(target) ? player.cue(target).frame->value : "nowhere";
    }

    Project project;
    EditedSet set{project, 0};
};

TEST_F(AnimationEdits, AGotoKeepsItsTargetThroughInsertAndReorder) {
    insert_frames(set, Run, 0, {{.value = "9"}, {.label = "cycle", .value = "8"}});
    EXPECT_THAT(move_frames(set, Run, {0, 3}, 6), ElementsAre(4, 5));
    EXPECT_THAT(values(Run), ElementsAre("8", "10", "12", "13", "9", "11", ">cycle"));
    EXPECT_EQ(lands_on(Run), "11");
    EXPECT_EQ(lands_on(Land), "11");
}

TEST_F(AnimationEdits, DeletingATargetIsReportedEvenIfAnotherLabelIsSpeltLikeIt) {
    set_frame_label(set, FramePlace::at(Turn, 0), "cycle");
    EXPECT_EQ(lands_on(Land), "11");
    EXPECT_EQ(delete_frames(set, Run, {1}), 3);
    EXPECT_EQ(lands_on(Run), "nowhere");
    EXPECT_EQ(lands_on(Land), "nowhere");
    EXPECT_EQ(sequence_problems(set.player()).size(), 2U);
    EXPECT_EQ(bindings_to_nowhere(project, set.get(), set.player()).front().state, "run");
}

TEST_F(AnimationEdits, JumpsAndBindingsFollowRenames) {
    rename_sequence(set, Stand, "Idle");
    set_frame_label(set, FramePlace::at(Run, 1), "stride");
    rename_animation_set(project, 0, "kid");
    EXPECT_EQ(frames(Turn).back().parameter, "Idle");
    EXPECT_EQ(frames(Land).back().parameter, "stride");
    EXPECT_THAT(*project.bindings,
                ElementsAre(Binding{"player", "stand", "kid", "Idle"}, Binding{"player", "run", "kid", "stride"},
                            Binding{"gem", "idle", "other", "STAND"}));
}

TEST_F(AnimationEdits, ANewNameDoesNotCaptureAJump) {
    set_frame_label(set, FramePlace::at(Turn, 0), "stand");
    add_sequence(set, "cycle", 4);
    EXPECT_EQ(lands_on(Turn), "1");
    EXPECT_EQ(lands_on(Land), "11");
    EXPECT_EQ(set.player().find((*project.bindings)[1].sequence), FramePlace::at(Run, 1));
}

TEST_F(AnimationEdits, ASequenceThatNothingNamesComesAndGoesWithNoJumpLookedUp) {
    const SequencePlayer outdated = set.player();
    const EditedSet compiled{project, set.index, &outdated};
    EXPECT_TRUE(could_capture_jumps(compiled, {.name = "CYCLE"}));
    EXPECT_TRUE(could_capture_jumps(compiled, {.name = "fresh", .frames = {{.label = "any"}}}));
    EXPECT_FALSE(could_capture_jumps(compiled, {.name = "fresh"}));
    add_sequence(compiled, "fresh", 0);
    EXPECT_FALSE(anything_leads_to(compiled, 0));
    EXPECT_TRUE(anything_leads_to(compiled, 1 + Run));
    set_binding(project, {"player", "fall", set.get().name, "FRESH"});
    EXPECT_EQ(delete_sequence(compiled, 0), 1);
}

TEST_F(AnimationEdits, NamesThatWouldBeAmbiguousAreRefused) {
    EXPECT_THAT(error_of([&] { rename_sequence(set, Land, "run"); }), HasSubstr("another sequence"));
    EXPECT_THAT(error_of([&] { rename_sequence(set, Land, " "); }), HasSubstr("needs a name"));
    EXPECT_THAT(error_of([&] { set_frame_label(set, FramePlace::at(Run, 0), "CYCLE"); }), HasSubstr("frame 2"));
    EXPECT_THAT(error_of([&] { rename_animation_set(project, 0, "../hero"); }), HasSubstr("cannot name a file"));
}

TEST_F(AnimationEdits, AReversedCycleIsStillACycle) {
    reverse_frames(set, Run, {1, 2, 3, 4});
    EXPECT_THAT(values(Run), ElementsAre("10", "13", "12", "11", ">cycle"));
    EXPECT_EQ(lands_on(Run), "13");
}

TEST_F(AnimationEdits, APastedLoopGoesRoundItsCopyAndAPastedJumpOutKeepsItsTarget) {
    const CopiedFrames loop = copy_frames(set.player(), Run, {1, 2, 4});
    const CopiedFrames jump = copy_frames(set.player(), Run, {4});
    EXPECT_THAT(paste_frames(set, Run, 5, loop), ElementsAre(5, 6, 7));
    EXPECT_EQ(set.player().target(FramePlace::at(Run, 4)), FramePlace::at(Run, 1));
    EXPECT_EQ(set.player().target(FramePlace::at(Run, 7)), FramePlace::at(Run, 5));
    set_frame_label(set, FramePlace::at(Turn, 0), "cycle");
    paste_frames(set, Turn, 3, jump);
    EXPECT_EQ(lands_on(Turn), "11");
}

TEST_F(AnimationEdits, ADuplicateLoopsWithinItselfAndOthersStillReachTheOriginal) {
    EXPECT_EQ(duplicate_sequence(set, Run), 2U);
    EXPECT_EQ(duplicate_sequence(set, Stand), 1U);
    const SequencePlayer player = set.player();
    EXPECT_EQ(player.target(FramePlace::at(1, 1)), FramePlace::at(1, 0));
    EXPECT_EQ(player.target(FramePlace::at(3, 4)), FramePlace::at(3, 1));
    EXPECT_EQ(player.target(FramePlace::at(4, 1)), FramePlace::at(2, 1));
    EXPECT_TRUE(sequence_problems(player).empty());
}

TEST_F(AnimationEdits, AimingAJumpLabelsItsTarget) {
    aim_jump(set, FramePlace::at(Run, 4), FramePlace::at(Run, 2));
    EXPECT_EQ(lands_on(Run), "12");
    EXPECT_EQ(lands_on(Land), "11");
}

TEST_F(AnimationEdits, AnEditSharesTheSequencesThatItDoesNotTouch) {
    const Project before = project;
    change_frames(set, Run, {0, 2}, [](Frame& frame) { frame.duration = 40; });
    delete_frames(set, Run, {3});
    EXPECT_EQ(frames(Run)[1].duration, 100);
    EXPECT_EQ(frames(Run)[2].duration, 40);
    for (const std::size_t other : {Stand, Land, Turn})
        EXPECT_TRUE(before.animations[0]->sequences[other].same(set.get().sequences[other]));
}

// Few names, in two letter cases, so that they clash all the time. Each jump is told apart by its duration.
TEST_F(AnimationEdits, NoRunOfEditsSendsAJumpToAnotherFrameUnreported) {
    const char* const names[] = {"a", "A", "b", "B", "c"};
    const auto aims = [&] {
        std::map<int, std::string> found;
        const SequencePlayer player = set.player();
        for (std::size_t sequence = 0; sequence < player.sequence_count(); ++sequence) {
            for (const Frame& frame : frames(sequence)) {
                const JumpAim aim = aim_of(player, frame.parameter, sequence);
                if (!is_jump(frame) || !aim.place.somewhere()) continue;
                found[frame.duration] = aim.at_label ? "frame " + std::to_string(player.cue(aim.place).frame->duration)
                                                     : "sequence " + player.sequence(aim.place.sequence).tag;
            }
        }
        return found;
    };
    std::minstd_rand random(7);
    set.edit().sequences.clear();
    int compared = 0;
    for (int turn = 1; turn < 4000; ++turn) {
        const std::size_t count = set.get().sequences.size();
        const std::size_t sequence = random() % std::max<std::size_t>(count, 1);
        const std::size_t size = count > 0 ? frames(sequence).size() : 0;
        const std::size_t frame = random() % std::max<std::size_t>(size, 1);
        const std::string name = names[random() % 5];
        const int kind = count < 3 ? 0 : size < 3 ? 1 : static_cast<int>(1 + random() % 9);
        const auto before = aims();
        const Project was = project;
        int lost = 0;
        const std::string refusal = error_of([&] {
            if (kind == 0) add_sequence(set, name, sequence);
            if (kind == 0) set.edit().sequences[sequence].edit().tag = std::to_string(turn);
            if (kind == 1)
                insert_frames(set, sequence, frame, {{.label = random() % 2 != 0 ? name : "", .duration = turn}});
            if (kind == 2 || kind == 3)
                insert_frames(set, sequence, frame, {{.type = FrameType::Goto, .parameter = name, .duration = turn}});
            if (kind == 4) lost = delete_frames(set, sequence, {frame});
            if (kind == 5) move_frames(set, sequence, {frame}, random() % size);
            if (kind == 6) lost = set_frame_label(set, FramePlace::at(sequence, frame), random() % 4 != 0 ? name : "");
            if (kind == 7) rename_sequence(set, sequence, name);
            if (kind == 8) move_sequence(set, sequence, random() % count);
            if (kind == 9 && size > 6) lost = delete_sequence(set, sequence);
        });
        if (!refusal.empty()) project = was;
        const auto after = aims();
        for (const auto& [jump, aim] : before) {
            ++compared;
            if (after.contains(jump)) {
                ASSERT_EQ(after.at(jump), aim) << "turn " << turn << ", edit " << kind;
            } else {
                ASSERT_TRUE(lost > 0 || kind == 4 || kind == 9) << "turn " << turn << ", edit " << kind;
            }
        }
    }
    EXPECT_GT(compared, 5000);
}

TEST_F(AnimationEdits, TheGraphPutsEachSequenceLeftOfWhereItLeads) {
    const SequenceGraph graph = graph_of(set.player(), 3);
    ASSERT_EQ(graph.arrows.size(), 2U);
    for (const SequenceGraph::Arrow& arrow : graph.arrows)
        EXPECT_EQ(graph.nodes[arrow.from].column + 1, graph.nodes[arrow.to].column);
    EXPECT_TRUE(graph.nodes[Run].loops);
    EXPECT_NE(graph.nodes[Run].row, graph.nodes[Stand].row);
}

TEST_F(AnimationEdits, BrokenXmlWaitsWithItsLineAndIsNotLostToAnotherEdit) {
    XmlDraft draft;
    draft.follow(project.animations[0]);
    const std::string sound = draft.text;
    draft.text.insert(draft.text.find("value=\"12\""), "duration=\"soon\" ");
    EXPECT_FALSE(draft.read());
    EXPECT_EQ(draft.error()->where().line, draft.lines().of(FramePlace::at(Run, 2)));
    rename_sequence(set, Land, "DROP");
    draft.follow(project.animations[0]);
    EXPECT_THAT(draft.text, HasSubstr("soon"));
    EXPECT_TRUE(draft.overtaken());
    draft.discard();
    draft.follow(project.animations[0]);
    EXPECT_THAT(draft.text, HasSubstr("DROP"));
    draft.text = sound;
    EXPECT_TRUE((*draft.read())->sequences[Run].same(set.get().sequences[Run]));
}

TEST_F(AnimationEdits, AFolderOfImagesBecomesSpritesInCountingOrderOnce) {
    const Scratch scratch;
    for (const char* name : {"run10.png", "Run2.PNG", "run1.png", ".hidden.png"})
        scratch.write(name, encode_png(Image({4, 6})));
    scratch.write("notes.txt", "");
    Assets assets;
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(add_sprite_images(set.edit(), assets, images_in_folder(scratch.path())),
                    ElementsAre("run1", "Run2", "run10"));
    }
    ASSERT_EQ(set.get().sprites->size(), 3U);
    EXPECT_TRUE(assets.exists(animation_asset(set.get().sprites->back().image)));
    EXPECT_THAT(error_of([&] { add_sprite_images(set.edit(), assets, {scratch.write("bad.png", "no")}); }),
                HasSubstr("bad.png"));
}

TEST(SheetSlicing, TheGridIsGuessedFromTheGaps) {
    const auto guess = [](const char* name) { return guess_frame_size(decode_image(kit_file(name), name), {16, 16}); };
    EXPECT_EQ(guess("art/hero.png"), (Size{24, 24}));
    Image strip({96, 32});
    std::fill(strip.pixels.begin(), strip.pixels.end(), kWhite);
    EXPECT_EQ(guess_frame_size(strip, {16, 16}), (Size{32, 32}));
}

}  // namespace
}  // namespace ledge
