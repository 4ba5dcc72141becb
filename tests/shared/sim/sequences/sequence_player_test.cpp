#include <gmock/gmock.h>

#include "shared/sim/sequences/jump_names.hpp"
#include "shared/sim/sequences/sequence_problems.hpp"
#include "shared/sim/sequences/sequence_trace.hpp"
#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Frame sprite_frame(std::string value, int duration = 100, std::string label = "") {
    return {.label = std::move(label), .value = std::move(value), .duration = duration};
}
Frame goto_frame(std::string target) {
    return {.type = FrameType::Goto, .parameter = std::move(target)};
}
AnimationSet set_of_sequences(const std::vector<Sequence>& sequences) {
    return {.sequences = {sequences.begin(), sequences.end()}};
}
constexpr auto kIgnoreCues = [](const Cue& /*cue*/) {};

std::vector<std::string> values_traced(const AnimationSet& set, std::string_view name, int count) {
    const SequencePlayer player(set);
    SequenceTrace trace(player, player.find(name));
    std::vector<std::string> values;
    while (std::ssize(values) < count && trace.next()) values.push_back(trace.frame().value);
    return values;
}

TEST(SequencePlayer, CarriesTheRemainderAcrossTicks) {
    const SequencePlayer player(set_of_sequences({{"a", {sprite_frame("1", 25), goto_frame("a")}}}));
    int sprites = 0;
    const auto count = [&](const Cue& cue) { sprites += cue.type == FrameType::Sprite ? 1 : 0; };
    SequenceCursor cursor = player.start(player.find("a"), kIgnoreCues);
    for (int tick = 0; tick < 600; ++tick) player.advance(cursor, count);
    EXPECT_EQ(sprites, 400);
}

TEST(SequencePlayer, EntersEachFrameOnceHoweverShortAndThenHolds) {
    const SequencePlayer player(set_of_sequences({{"a",
                                                   {sprite_frame("1"),
                                                    sprite_frame("2", 0),
                                                    {.type = FrameType::Flip},
                                                    sprite_frame("3", 1),
                                                    sprite_frame("4")}}}));
    std::string entered;
    const auto note = [&](const Cue& cue) { entered += cue.type == FrameType::Flip ? "F" : cue.frame->value; };
    SequenceCursor cursor = player.start(player.find("a"), note);
    for (int tick = 0; tick < 5; ++tick) player.advance(cursor, note);
    EXPECT_EQ(entered, "1");
    player.advance(cursor, note);
    EXPECT_EQ(entered, "12");
    for (int tick = 0; tick < 50; ++tick) player.advance(cursor, note);
    EXPECT_EQ(entered, "12F34");
    EXPECT_TRUE(cursor.ended());
    EXPECT_EQ(player.shown(cursor)->value, "4");
}

TEST(SequencePlayer, ResolvesOwnLabelThenSequenceThenOtherLabelAndExactCaseFirst) {
    const SequencePlayer player(set_of_sequences({{"run", {sprite_frame("1"), sprite_frame("2", 100, "stand")}},
                                                  {"stand", {sprite_frame("3"), sprite_frame("4", 100, "Loop")}},
                                                  {"RUN", {sprite_frame("5", 100, "loop")}},
                                                  {"stand", {sprite_frame("6")}}}));
    EXPECT_EQ(player.find_from("stand", 0).place, FramePlace::at(0, 1));
    EXPECT_EQ(player.find_from("stand", 2).place, FramePlace::at(1));
    EXPECT_EQ(player.find_from("STAND", 2).place, FramePlace::at(1));
    EXPECT_EQ(player.find_from("stand|", 0).place, FramePlace::at(1));
    EXPECT_EQ(player.find_from("loop", 1).place, FramePlace::at(2));
    EXPECT_EQ(player.find_from("LOOP", 1).place, FramePlace::at(1, 1));
    EXPECT_EQ(player.find_from("stand|loop", 0).place, FramePlace::at(1, 1));
    EXPECT_FALSE(player.find_from("|loop", 0).place.somewhere());
    EXPECT_EQ(player.find("RUN"), FramePlace::at(2));
    EXPECT_FALSE(player.find("Run").somewhere());
    EXPECT_TRUE(player.find_from("Run", 1).ambiguous);
}

TEST(SequencePlayer, AppliesACommandsOffsetBeforeTheCommand) {
    const SequencePlayer player(
        set_of_sequences({{"a", {{.type = FrameType::Flip, .offset = {4, 1}}, {.value = "1", .offset = {1, 0}}}}}));
    SequenceTrace trace(player, player.find("a"));
    ASSERT_TRUE(trace.next());
    EXPECT_EQ(std::tuple(trace.x(), trace.y(), trace.facing()), std::tuple(3, 1, -1));
}

TEST(SequencePlayer, AsksAboutConditions) {
    const AnimationSet set = set_of_sequences(
        {{"a", {{.type = FrameType::GotoIf, .parameter = "b", .condition = "wet"}, sprite_frame("dry")}},
         {"b", {sprite_frame("wet")}}});
    const SequencePlayer player(set);
    EXPECT_THAT(values_traced(set, "a", 5), ElementsAre("dry"));
    const auto holds = [](std::string_view name) { return name == "wet"; };
    EXPECT_EQ(player.shown(player.start(player.find("a"), kIgnoreCues, holds))->value, "wet");
    EXPECT_THAT(conditions_of(player), ElementsAre("wet"));
}

TEST(SequencePlayer, TwoSequencesThatOnlyJumpToEachOtherAreAnErrorThatNamesThem) {
    const SequencePlayer player(set_of_sequences({{"in", {sprite_frame("1"), goto_frame("ping")}},
                                                  {"ping", {goto_frame("pong")}},
                                                  {"pong", {{.type = FrameType::Flip}, goto_frame("ping")}}}));
    const auto problems = sequence_problems(player);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].severity, Severity::Error);
    EXPECT_THAT(problems[0].message, AllOf(HasSubstr("\"ping\""), HasSubstr("\"pong\"")));
    SequenceTrace trace(player, player.find("in"));
    EXPECT_TRUE(trace.next());
    EXPECT_FALSE(trace.next());
    EXPECT_TRUE(trace.stuck());
}

TEST(SequencePlayer, AJumpKeepsItsTargetThroughEditsOrIsReported) {
    AnimationSet set = set_of_sequences(
        {{"a", {sprite_frame("1"), goto_frame("mid")}}, {"b", {sprite_frame("2"), sprite_frame("3", 100, "mid")}}});
    SequencePlayer player(set);
    const auto target_after_edit = [&] {
        player = SequencePlayer(set, &player);
        const FramePlace target = player.target(player.find("a").next());
        return target.somewhere() ? player.cue(target).frame->value : "nowhere";
    };
    set.sequences[1].edit().frames[1].value = "4";
    EXPECT_EQ(target_after_edit(), "4");
    std::swap(set.sequences[1].edit().frames[0], set.sequences[1].edit().frames[1]);
    EXPECT_EQ(target_after_edit(), "4");
    set.sequences.insert(set.sequences.begin(), Sequence{"new", {sprite_frame("5")}});
    EXPECT_EQ(target_after_edit(), "4");
    set.sequences[2].edit().frames[0].label = "other";
    EXPECT_EQ(target_after_edit(), "nowhere");
    ASSERT_EQ(sequence_problems(player).size(), 1U);
    EXPECT_EQ(sequence_problems(player)[0].place, FramePlace::at(1, 1));
}

TEST(SequencePlayer, ACursorOutlivesAnEditWithoutEnteringItsFrameAgain) {
    AnimationSet set = set_of_sequences({{"a", {sprite_frame("1"), sprite_frame("2")}}});
    const SequencePlayer before(set);
    const SequenceCursor cursor = before.start(FramePlace::at(0, 1), kIgnoreCues);
    set.sequences.insert(set.sequences.begin(), Sequence{"new", {sprite_frame("9")}});
    EXPECT_EQ(SequencePlayer(set, &before).carried_over(cursor, before),
              (SequenceCursor{FramePlace::at(1, 1), cursor.time_left}));
    set.sequences[1].edit().frames.pop_back();
    EXPECT_EQ(SequencePlayer(set, &before).carried_over(cursor, before).place, FramePlace::at(1, 0));
    set.sequences.clear();
    EXPECT_EQ(SequencePlayer(set, &before).carried_over(cursor, before), SequenceCursor{});
}

TEST(SequencePlayer, OffsetsStopFlushAtAWallAndGoAllTheWayInTheOpen) {
    for (const Movement movement : {Movement::Classic, Movement::Cinematic}) {
        for (const bool wall : {false, true}) {
            const char* const row = wall ? "..#......" : ".........";
            AsciiLevel level({row, wall ? "1.#......" : "1........", "#########"}, movement);
            std::vector<Frame> frames;
            for (const int x : {4, 8, 40, 8}) frames.push_back({.value = "1", .stoppable = false, .offset = {x, 0}});
            TestGame game(level.bind("shoot", frames).bind("run", {{.value = "1", .offset = {1, 0}}}));
            game.play("1 shoot; 60");
            EXPECT_EQ(wall ? game.player().box.right() : game.feet().x, wall ? 32 : 8 + 60);
        }
    }
}

}  // namespace
}  // namespace ledge
