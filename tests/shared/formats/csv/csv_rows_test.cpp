#include "shared/formats/csv/csv_rows.hpp"

#include <gmock/gmock.h>

#include "shared/base/limits.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using CsvTable = std::vector<std::vector<std::string>>;

CsvTable csv_table(std::string_view text) {
    CsvReader reader(text, "a.csv");
    CsvTable rows;
    for (std::vector<std::string> cells; reader.next(cells);) rows.push_back(cells);
    return rows;
}

TEST(CsvRows, EveryWayOfSavingGivesTheSameRows) {
    for (const char* text : {"a,b\n1,2", "a;b\r\n\r\n;\r\n1;2\r\n", "a\tb\r1\t2\r", "\n\"a\" , \"b\"\n 1 , 2 \n\n",
                             "sep=|\r\na|b\r\n1|2"}) {
        EXPECT_EQ(csv_table(text), (CsvTable{{"a", "b"}, {"1", "2"}})) << text;
    }
}

TEST(CsvRows, AnyTextComesBackAndNoneIsAFormula) {
    const std::vector<std::string> cells = {"=1+1", "'=x", "-5", "-a", "a;b;c", "say \"hi\"\nthere", " x ", "", "'"};
    const std::string row = csv_row(cells);
    EXPECT_TRUE(row.starts_with("'=1+1,''=x,-5,'-a,"));
    EXPECT_EQ(csv_table(row), CsvTable{cells});
}

TEST(CsvRows, ABrokenQuoteNamesItsLine) {
    EXPECT_THAT(error_of([] { csv_table("\"a\nb\",c\n\"d"); }), testing::StartsWith("a.csv:3: a quote is never"));
}

TEST(CsvReader, RefusesTooManyRowsOrCellsBeforeReadingAny) {
    const Scratch scratch;
    const auto refusal = [&](char filler, int count = kMaxLines, const std::string& first = "1,2\n") {
        return error_of([&] { read_csv_text(scratch.write("a.csv", first + std::string(count, filler))); });
    };
    std::string rows;
    for (int row = 0; row < 200; ++row) rows += "1\r\n\r\n";
    EXPECT_EQ(refusal(',', kMaxCells / 201 - 1, rows), "");
    EXPECT_THAT(refusal(',', kMaxCells / 201, rows), testing::HasSubstr("a.csv:401: the limit is 200000000 cells"));
    EXPECT_THAT(refusal(','), testing::HasSubstr("a.csv:2: the row has more than the limit"));
    EXPECT_THAT(refusal('\n'), testing::HasSubstr("the file has more than the limit"));
}

}  // namespace
}  // namespace ledge
