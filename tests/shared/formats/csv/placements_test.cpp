#include "shared/formats/csv/placements.hpp"

#include <gmock/gmock.h>

#include "tests/support/ascii_level.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

struct Placements : testing::Test {
    Placed place(std::string_view text) { return read_placements(level.project, scratch.write("in.csv", text), 0); }
    Vec2 position(EntityId id) { return level.world().entities.find(id)->position; }

    Scratch scratch;
    AsciiLevel level{{"CCG"}};
};

TEST_F(Placements, ComeBackExactly) {
    level.edit(1, [](Entity& it) {
        std::tie(it.position, it.rotation, it.name) = std::tuple(Vec2{-0.1, 1e6 / 3}, -45, "=a,\"b\"");
    });
    const Project first = level.project;
    exported_by(write_placements, {first}, scratch / "out.csv");
    EXPECT_THAT(read_file(scratch / "out.csv"), testing::StartsWith("id,type,x,y,rotation,name,world"));
    level.edit(1, [](Entity& it) { std::tie(it.position, it.rotation) = std::pair(Vec2{}, 0); });
    EXPECT_EQ(read_placements(level.project, scratch / "out.csv", 0).moved, 1U);
    EXPECT_TRUE(level.project == first);
}

TEST_F(Placements, ReorderedMissingAndExtraRowsMoveOnlyTheirOwn) {
    const Placed placed = place("id,type,x,y\n3,gem,7,8\n99,crate,1,1\n2,gem,5,5\n,crate,2,2\n");
    EXPECT_EQ(position(1), (Vec2{0, 0}));
    EXPECT_EQ(position(2), (Vec2{16, 0}));
    EXPECT_EQ(position(3), (Vec2{7, 8}));
    ASSERT_EQ(placed.notes.size(), 3U);
    EXPECT_EQ(placed.notes[1].where.line, 4);
}

TEST_F(Placements, AsASpreadsheetSavesThem) {
    place("\xEF\xBB\xBF Y ;Note;ID;X\r\n\r\n1,5;hello;2,0;\r\n;;;\r\n");
    EXPECT_EQ(position(2), (Vec2{16, 1.5}));
}

TEST_F(Placements, ATitleIsPassedOverAndThousandsAreNotGuessed) {
    place("Crates of the meadow,\nid,x\n2,40\n");
    EXPECT_EQ(position(2).x, 40);
    EXPECT_THAT(error_of([&] { place("id,x\n2,\"1,664\"\n"); }), HasSubstr("thousands"));
}

TEST_F(Placements, RowsGoToTheWorldThatTheyName) {
    level.project.worlds.push_back(level.project.worlds[0]);
    level.project.worlds[1].edit().name = "caves";
    place("id,x,world\n1,50,Caves\n");
    EXPECT_EQ(position(1), (Vec2{0, 0}));
    EXPECT_EQ(level.project.worlds[1]->entities.find(1)->position.x, 50);
    EXPECT_THAT(error_of([&] { place("id,x,world\n1,50,moon\n"); }), HasSubstr("no world"));
}

TEST_F(Placements, DoubtfulFilesMoveNothing) {
    const Project first = level.project;
    EXPECT_THAT(error_of([&] { place("id,x\n1,5\n1,6\n"); }), HasSubstr("in.csv:3: line 2"));
    EXPECT_THAT(error_of([&] { place("id,x\n1,5\n2,far\n"); }), HasSubstr("in.csv:3: x is \"far\""));
    EXPECT_THAT(error_of([&] { place("id,x\n1,1e300\n"); }), HasSubstr("write a number"));
    EXPECT_THAT(error_of([&] { place("id,x\n1.23457E+14,5\n"); }), HasSubstr("rounded"));
    EXPECT_THAT(error_of([&] { place("id,x,y\n1,5,5,6\n"); }), HasSubstr("more cells"));
    EXPECT_THAT(error_of([&] { place("1,crate,5,5\n"); }), HasSubstr("first row"));
    EXPECT_THAT(error_of([&] { place(""); }), HasSubstr("first row"));
    EXPECT_TRUE(level.project == first);
}

}  // namespace
}  // namespace ledge
