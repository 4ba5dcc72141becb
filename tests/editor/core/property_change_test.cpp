#include "editor/core/property_change.hpp"

#include <gtest/gtest.h>

namespace ledge {
namespace {

TEST(PropertyChange, ARenameKeepsItsPlaceAndNeverMakesTwoOfAName) {
    Properties own{{"a", "1"}, {"speed", "2"}};
    repeat_property_change(own, {{"a", "1"}}, {{"b", "1"}});
    EXPECT_EQ(own, (Properties{{"b", "1"}, {"speed", "2"}}));
    repeat_property_change(own, {{"b", "1"}}, {{"speed", "1"}});
    EXPECT_EQ(own, (Properties{{"speed", "1"}}));
}

}  // namespace
}  // namespace ledge
