#include "shared/formats/animation/animation_xml.hpp"

#include <gmock/gmock.h>

#include "shared/formats/animation/sequence_table.hpp"
#include "shared/sim/sequences/sequence_problems.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/traced.hpp"

namespace ledge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

AnimationSet set_in_xml(std::string_view text) {
    return read_animation_xml(text, "a.xml");
}
std::string xml_refusal(const std::string& text) {
    return error_of([&] { set_in_xml(text); });
}
std::string table_refusal(const std::string& text) {
    return error_of([&] { read_sequence_table(text, "a.S"); });
}

TEST(AnimationXml, ReadsItAsPeopleTypeIt) {
    const AnimationSet set = set_in_xml(
        "<Animation NAME = spin>\r\n"
        "<frame name= value=7 type=sprite xoffset=-3.0 sound=sfx/a.wav/>\r\n"
        "<FRAME name=“the end” value='8' stoppable=FALSE duration=83,3 />\r\n"
        "<frame value=flip/><frame value=GOTO type=command parameter=Spin/>\r\n"
        "</Animation>\r\n<animation name=b></animation>\r\n\r\n");
    EXPECT_THAT(set.sequences[0]->frames,
                ElementsAre(Frame{.value = "7", .offset = {-3, 0}, .sound = "sfx/a.wav"},
                            Frame{.label = "the end", .value = "8", .duration = 83, .stoppable = false},
                            Frame{.type = FrameType::Flip}, Frame{.type = FrameType::Goto, .parameter = "Spin"}));
    EXPECT_EQ(set.sequences[1]->name, "b");
}

TEST(AnimationXml, KeepsCommentsOrderAndWhatItDoesNotKnow) {
    const AnimationSet set =
        set_in_xml(R"(<!-- top --><animations by="me"><!-- art --><sheet image="a.png" width="8" height="8" dpi="2"/>
        <animation name="z" mood="glum"><!-- first --><frame value="1" type="Sprite" glow="yes"><hint a="1"/></frame>
        <frame value="Wobble" type="Command" parameter="3"/><!-- last --></animation><animation name="a"/><extra/></animations><!-- end -->)");
    const std::string saved = write_animation_xml(set);
    std::size_t at = 0;
    for (const char* part :
         {"<!-- top -->", R"(by="me")", "<!-- art -->", R"(dpi="2")", R"(mood="glum")", "<!-- first -->",
          R"(glow="yes")", R"(<hint a="1"/>)", "Wobble", "<!-- last -->", R"(name="a")", "<extra/>", "<!-- end -->"}) {
        ASSERT_NE(at = saved.find(part, at), std::string::npos) << part << " in " << saved;
    }
    EXPECT_EQ(set_in_xml(saved), set);
}

TEST(AnimationXml, StoresEveryFieldWhateverItsText) {
    const std::string odd = "<&>\"' ##%s\n../=Ж";
    AnimationSet set{.sheet = SpriteSheet{odd, {8, 9}, 1, 2, 3, PixelPos{4, 5}}, .source = odd};
    set.sprites.edit().push_back({odd, odd, {1, 2, 3, 4}, PixelPos{-1, 9}, {}, {-1, -2, 8, 8}});
    set.source_record = SourceRecord{{{4'000'000'000U, 70}}, {{odd, {0, 0}, false}}};
    Sequence sequence{.name = odd, .tag = odd};
    for (int type = 0; type <= static_cast<int>(FrameType::Unknown); ++type) {
        const bool has_value = type == 0 || type == static_cast<int>(FrameType::Unknown);
        sequence.frames.push_back({static_cast<FrameType>(type),
                                   odd,
                                   has_value ? odd : "",
                                   odd,
                                   odd,
                                   odd,
                                   7,
                                   false,
                                   {1, -2},
                                   odd,
                                   PixelPos{0, 0},
                                   {{odd, {-1, -2, 3, 4}}},
                                   {odd},
                                   {{odd, "2", PropertyType::Integer}}});
    }
    set.sequences.emplace_back(sequence);
    EXPECT_EQ(set_in_xml(write_animation_xml(set)), set);
}

TEST(AnimationXml, RefusesWithTheLineAndTheCause) {
    const auto in_a_sequence = [](const std::string& frame) {
        return xml_refusal("<animation name=a>\n\n" + frame + "\n</animation>");
    };
    EXPECT_THAT(in_a_sequence("<frame xOffSet=far/>"), AllOf(StartsWith("a.xml:3:"), HasSubstr("xOffSet")));
    EXPECT_THAT(in_a_sequence("<frame xOffSet=1.5/>"), HasSubstr("whole number"));
    EXPECT_THAT(in_a_sequence("<frame duration=-1/>"), HasSubstr("milliseconds"));
    EXPECT_THAT(in_a_sequence("<frame type=Sprit/>"), HasSubstr("Sprite or Command"));
    EXPECT_THAT(in_a_sequence("<frame value=1 VALUE=2/>"), HasSubstr("twice"));
    EXPECT_THAT(in_a_sequence("<frame value=1>"), HasSubstr("well-formed"));
    EXPECT_THAT(in_a_sequence("<<<<<<< HEAD\n<frame/>\n=======\n>>>>>>> b"),
                AllOf(StartsWith("a.xml:3:"), HasSubstr("git")));
    EXPECT_THAT(xml_refusal("<frame value=1/><frame value=2/>"), HasSubstr("wrong place"));
    EXPECT_THAT(xml_refusal("<map/>"), HasSubstr("no <animation>"));
    EXPECT_THAT(xml_refusal(""), HasSubstr("no <animation>"));
}

std::string popnet_sprite(const std::string& label, const std::string& value, const std::string& more = "") {
    return "<Frame><name>" + label + "</name><type>SPRITE</type><value>" + value + "</value>" + more + "</Frame>";
}
std::string popnet_command(const std::string& name, const std::string& parameter, const std::string& more = "") {
    return "<Frame><type>COMMAND</type><name>" + name + "</name><parameter>" + parameter + "</parameter>" + more +
           "</Frame>";
}
std::string popnet_sequence(const std::string& name, const std::string& frames) {
    return "<Sequence><frames>" + frames + "</frames><name>" + name + "</name></Sequence>";
}

TEST(PopnetXml, ChainsCommandsAndKeepsEachJumpToItsKindOfName) {
    const AnimationSet set = set_in_xml(
        "<ArrayOfSequence>stray" +
        popnet_sequence(
            "RUN", popnet_sprite("", "r1") + popnet_sprite("MID", "r2", "<xOffSet>5</xOffSet><delay>0,2</delay>")) +
        popnet_sequence("SPIN", popnet_sprite("MID", "s") + popnet_command("ABOUTFACE|GOTOSEQUENCE|GOTOFRAME",
                                                                           "|run|mid", "<xOffSet>2</xOffSet>")) +
        popnet_sequence("DROP", popnet_sprite("RUN", "d") + popnet_command("GOTOSEQUENCE", "RUN:10,-3")) +
        popnet_sequence("LOST", popnet_sprite("", "l") + popnet_command("GOTOFRAME", "RUN")) +
        popnet_sequence("ASK", popnet_command("FUNCTION_BOOL", "Near|SPIN|DROP")) +
        popnet_sequence("GONE", popnet_sprite("", "g") + popnet_command("DELETE", "") + popnet_sprite("", "never")) +
        popnet_sequence("RUN", popnet_sprite("", "second")) + "</ArrayOfSequence>");
    for (const AnimationSet& form : {set, set_in_xml(write_animation_xml(set))}) {
        EXPECT_THAT(traced(form, "SPIN"), ElementsAre("s,0,0,1", "r2,-3,0,-1"));
        EXPECT_THAT(traced(form, "ASK"), ElementsAre("d,0,0,1", "r1,10,-3,1", "r2,15,-3,1"));
        EXPECT_THAT(traced(form, "LOST"), ElementsAre("l,0,0,1"));
        EXPECT_THAT(traced(form, "GONE"), ElementsAre("g,0,0,1"));
        EXPECT_EQ(sequence_problems(SequencePlayer(form)).size(), 2U);
    }
    EXPECT_EQ(set.sequences[0]->frames[0].duration, 90);
    EXPECT_EQ(set.sequences[0]->frames[1].duration, 290);
}

TEST(SequenceTable, GivesAMoveToTheNextFrameButNotToAJumpThere) {
    const AnimationSet set = read_sequence_table(
        "far = $10\nstart DB 1,CHX,far-1 ;comment\r\nmid: db tap,1,2, chy, $FE  * comment\n do 0\nmid db 9\n else\n db "
        "3\n fin\n"
        ":again db 4,$FE,chx,1,-1\n dw :again\nother db ifwtless\n dw start\n db goto\n dw mid\n",
        "a.S");
    EXPECT_THAT(traced(set, "start", 6),
                ElementsAre("1,0,0,1", "2,15,0,1", "3,15,-2,1", "4,15,-2,1", "4,14,-2,-1", "4,15,-2,1"));
    EXPECT_THAT(traced(set, "other", 1), ElementsAre("2,0,0,1"));
    EXPECT_EQ(set.sequences.size(), 2U);
}

TEST(SequenceTable, RefusesWithTheLineAndTheCause) {
    EXPECT_THAT(table_refusal("a\n db 1,chz,2"), AllOf(StartsWith("a.S:2:"), HasSubstr("chz")));
    EXPECT_THAT(table_refusal("a\n db 1,goto\n db 2"), HasSubstr("dw"));
    EXPECT_THAT(table_refusal("a\n db 1,chx"), HasSubstr("number"));
    EXPECT_THAT(table_refusal("a db 1\na db 2"), HasSubstr("twice"));
    EXPECT_THAT(table_refusal("a db 300"), HasSubstr("byte"));
    EXPECT_THAT(table_refusal("x = y\ny = x\na db x"), HasSubstr("itself"));
    EXPECT_THAT(table_refusal("a db 1\n do 0\n"), StartsWith("a.S:2:"));
    EXPECT_THAT(table_refusal(" lda #1"), HasSubstr("lda"));
    EXPECT_THAT(table_refusal("* nothing"), HasSubstr("no `db`"));
}

}  // namespace
}  // namespace ledge
