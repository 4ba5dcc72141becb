#include "shared/base/files.hpp"

#include <gtest/gtest.h>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using namespace std::string_literals;

TEST(Files, AWriteKeepsPermissionsAndLinksAndAnAbandonedOneLeavesNothing) {
    const Scratch scratch;
    const Path file = scratch.write("a", "old");
    const auto mode = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    std::filesystem::permissions(file, mode);
    std::filesystem::create_symlink(file, scratch / "link");
    write_file(scratch / "link", "new");
    AtomicFile(file).write("abandoned");

    EXPECT_EQ(read_file(file), "new");
    EXPECT_EQ(std::filesystem::status(file).permissions(), mode);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, TextIsTheSameWithAnyByteOrderMark) {
    for (const std::string& bytes : {"é"s, "\xEF\xBB\xBFé"s, "\xFF\xFE\xE9\0"s, "\xFE\xFF\0\xE9"s}) {
        EXPECT_EQ(decode_text(bytes, "f"), "é");
    }
}

TEST(Files, Utf16IsKnownWithoutItsMark) {
    using namespace std::string_literals;
    EXPECT_EQ(decode_text("1\0,\0002\0\n\0\xE9\0"s, ""), "1,2\né");
    EXPECT_EQ(decode_text("\0001\0,\0002\0\n\0\xE9"s, ""), "1,2\né");
}

TEST(Files, ALargeFileThatIsNotTextIsKnownByItsStart) {
    const Scratch scratch;
    const Path file = scratch.write("a.tmx", "");
    std::filesystem::resize_file(file, 900 << 20);
    EXPECT_NE(error_of([&] { read_text(file); }).find("not text"), std::string::npos);
    EXPECT_EQ(read_text(scratch.write("b.tmx", std::string(2 << 20, 'a'))).size(), 2U << 20);
}

TEST(Files, APathWrittenOnWindowsIsFound) {
    const Scratch scratch;
    const Path sheet = scratch.write("Art/Tiles.png", "");
    EXPECT_EQ(path_named_in(scratch / "maps/a.tmx", "..\\art\\TILES.PNG"), sheet);
}

TEST(Files, ANameCannotLeaveItsFolder) {
    EXPECT_EQ(safe_file_name("../a\nb"), "_._a_b");
    EXPECT_EQ(safe_file_name(""), "unnamed");
}

TEST(Text, LinesAndNumbersAreReadAsPeopleTypeThem) {
    EXPECT_THROW(split_lines(std::string(kMaxLines + 1, '\n'), "a.txt"), Error);
    EXPECT_EQ(split_lines("a\r\nb\rc\n\n"), (std::vector<std::string_view>{"a", "b", "c", ""}));
    EXPECT_EQ(line_at("a\r\nb\rc", 5), 3);
    EXPECT_EQ(parse_number(" 1,5"), 1.5);
    EXPECT_EQ(parse_number("+1.5"), 1.5);
    EXPECT_EQ(parse_number("nan"), std::nullopt);
    EXPECT_EQ(parse_integer("12x"), std::nullopt);
}

}  // namespace
}  // namespace ledge
