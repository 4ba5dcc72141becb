#include "editor/core/preferences.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

TEST(Preferences, TwoEditorsKeepEachOthersChangesInAFileThatStaysALink) {
    const Scratch scratch;
    const Path real = scratch.write("dotfiles/ledge.xml", "<preferences/>");
    const Path link = scratch / "preferences.xml";
    std::filesystem::create_symlink(real, link);
    Preferences first(link);
    Preferences second(link);
    first.set("theme", "light");
    second.set_number("scale", 1.5);
    first.save();
    second.save();
    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_EQ(Preferences(real).text("theme"), "light");
    EXPECT_EQ(Preferences(real).number("scale", 1), 1.5);
}

TEST(Preferences, TheyHoldWhenTheyCannotBeWritten) {
    const Scratch scratch;
    Preferences preferences(scratch.write("file", "") / "preferences.xml");
    preferences.set("theme", "light");
    preferences.save();
    EXPECT_EQ(preferences.text("theme"), "light");
}

}  // namespace
}  // namespace ledge
