#include "shared/base/scanner.hpp"

#include <gmock/gmock.h>

#include <random>

#include "shared/base/text.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

// Several pieces long, with every kind of line end, and characters of up to two UTF-16 units.
std::u16string mixed_units(unsigned seed) {
    constexpr std::u16string_view kWords[] = {u"\r\n", u"\r", u"\n", u"\U0001F600", u"é", u"a"};
    std::mt19937 random(seed);
    std::u16string text = u"\uFEFF";
    while (text.size() < 3 * Scanner::kPieceBytes) text += kWords[random() % std::size(kWords)];
    return text;
}

std::string bytes_of_units(const std::u16string& text) {
    return {reinterpret_cast<const char*>(text.data()), text.size() * 2};
}

TEST(Scanner, GivesTheTextAndTheLinesOfTheWholeFileWhereverItsPiecesEnd) {
    const Scratch scratch;
    for (unsigned seed = 0; seed < 8; ++seed) {
        const Path wide = scratch.write("wide.txt", bytes_of_units(mixed_units(seed)));
        const std::string whole = read_text(wide);
        for (const Path& file : {wide, scratch.write("narrow.txt", "\xEF\xBB\xBF" + whole)}) {
            Scanner text(file);
            std::vector<std::string> lines(1);
            const auto see = [&](std::string_view part) { lines.back() += part; };
            survey_lines(text, see, [&] {
                ASSERT_EQ(text.line(), std::ssize(lines));
                lines.emplace_back();
            });
            const std::vector<std::string_view> expected = split_lines(whole);
            lines.resize(expected.size());
            EXPECT_TRUE(std::ranges::equal(lines, expected)) << seed;
            EXPECT_EQ(text.line(), line_at(whole, whole.size()));
        }
    }
}

TEST(Scanner, FindsAWordThatSpansTwoPieces) {
    const Scratch scratch;
    for (std::size_t before = Scanner::kPieceBytes - 4; before <= Scanner::kPieceBytes; ++before) {
        Scanner text(scratch.write("a.txt", std::string(before, '-') + "-->rest"));
        EXPECT_TRUE(text.skip_past<"-->">());
        EXPECT_EQ(text.offset(), before + 3);
        EXPECT_EQ(text.ahead(4), "rest");
        EXPECT_FALSE(text.skip(5));
    }
}

TEST(Scanner, LeapsOverBytesButNotPastTheEnd) {
    const Scratch scratch;
    constexpr std::int64_t kLength = 5 * Scanner::kPieceBytes + 7;
    const Path file = scratch.write("a", std::string(kLength - 2, ' ') + "ab");
    Scanner bytes(file, Scanner::As::Bytes);
    bytes.skip(3);
    EXPECT_TRUE(bytes.skip(kLength - 4));
    EXPECT_EQ(bytes.offset(), kLength - 1);
    EXPECT_EQ(bytes.ahead(), "b");
    EXPECT_TRUE(Scanner(file, Scanner::As::Bytes).skip(kLength));
    EXPECT_FALSE(Scanner(file, Scanner::As::Bytes).skip(kLength + 1));
}

TEST(Scanner, NamesTheLineOfBrokenUtf16AsAWholeReadDoes) {
    const Scratch scratch;
    const Path file = scratch.write("a.txt", bytes_of_units(mixed_units(1) + u"a" + char16_t{0xDC00} + u"\n\n"));
    const std::string expected = error_of([&] { read_text(file); });
    EXPECT_THAT(expected, testing::HasSubstr("broken UTF-16"));
    EXPECT_EQ(error_of([&] { Scanner(file).skip(UINT32_MAX); }), expected);
}

}  // namespace
}  // namespace ledge
