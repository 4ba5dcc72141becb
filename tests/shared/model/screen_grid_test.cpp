#include "shared/model/screen_grid.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

namespace ledge {
namespace {

TEST(ScreenGrid, AgreesWithAMapUnderRandomEditsAndLeavesItsCopiesAlone) {
    std::mt19937 random(7);
    for (const int reach : {3, 40, 100'000}) {
        const auto coordinate = [&] { return std::uniform_int_distribution(-reach, reach)(random); };
        ScreenGrid<int> grid;
        std::map<ScreenPos, int> expected;
        for (int round = 0; round < 50; ++round) {
            const ScreenGrid<int> before = grid;
            const auto expected_before = expected;
            std::set<ScreenPos> touched;
            for (int edit = 0; edit < 6; ++edit) {
                const ScreenPos at{coordinate(), coordinate()};
                grid.edit(at) = expected[at] = round * 10 + edit;
                touched.insert(at);
            }
            if (const ScreenPos first = expected.begin()->first; !touched.contains(first)) {
                grid.erase(first);
                expected.erase(first);
                touched.insert(first);
            }

            std::map<ScreenPos, int> found;
            grid.for_each([&](ScreenPos at, int value) { found[at] = value; });
            ASSERT_EQ(found, expected);
            ASSERT_EQ(grid.size(), expected.size());
            for (const auto& [at, value] : expected_before) ASSERT_EQ(*before.find(at), value);
            std::set<ScreenPos> different;
            grid.for_each_difference(before, [&](ScreenPos at) { different.insert(at); });
            ASSERT_EQ(different, touched);
        }
    }
}

TEST(ScreenGrid, ASampleVisitsAboutOneScreenOfEachSquareAndMissesNoLoneOne) {
    ScreenGrid<int> grid;
    for (int index = 0; index < 128 * 128; ++index) grid.edit({index % 128, index / 128}) = 1;
    const ScreenPos lone{-700, 333};
    grid.edit(lone) = 1;
    const auto sampled = [&](ScreenRect area, int spacing) {
        std::set<ScreenPos> found;
        grid.sample_in(area, spacing, [&](ScreenPos at, int) {
            if (area.contains(at)) found.insert(at);
        });
        return found;
    };
    for (int spacing = 1; spacing <= 64; spacing *= 2) {
        const std::set<ScreenPos> all = sampled({-1000, -1000, 2000, 2000}, spacing);
        const std::size_t across = 128 / spacing;
        EXPECT_GT(all.size(), across * across) << spacing;
        EXPECT_LE(all.size(), (across + 1) * (across + 1) + 1) << spacing;
        EXPECT_TRUE(all.contains(lone));
        const ScreenRect part{13, 27, 90, 71};
        std::set<ScreenPos> expected = all;
        std::erase_if(expected, [&](ScreenPos at) { return !part.contains(at); });
        EXPECT_EQ(sampled(part, spacing), expected) << spacing;
    }
}

TEST(ScreenGrid, ListsAnAreaInReadingOrder) {
    ScreenGrid<int> grid;
    for (const ScreenPos at : {ScreenPos{9, 0}, {-9, 1}, {0, 0}, {0, 50}}) grid.edit(at) = 1;
    EXPECT_EQ(grid.positions({-10, 0, 20, 2}), (std::vector<ScreenPos>{{0, 0}, {9, 0}, {-9, 1}}));
}

}  // namespace
}  // namespace ledge
