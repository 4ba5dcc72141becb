#include "shared/formats/json/json.hpp"

#include <gmock/gmock.h>

#include "shared/formats/json/json_writer.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

TEST(Json, KeepsKeyOrderNumberTextAndLines) {
    const Json root = parse_json("{\"10\": 1.50,\r\n\"2\": [true,\nnull]}", "a.json");
    EXPECT_EQ(root.items[0].key, "10");
    EXPECT_EQ(root["10"].text, "1.50");
    EXPECT_EQ(root["2"].items[1].line, 3);
    EXPECT_EQ(root["missing"].integer(7), 7);
    EXPECT_THAT(error_of([&] { root["10"].integer(); }), HasSubstr("a.json:1: \"10\" must be a whole number"));
}

TEST(Json, PacksOnlyArraysOfNumbersUnderBulkKeys) {
    constexpr std::string_view kKeys[] = {"data"};
    const Json root =
        parse_json("[{\"data\": [1,\n2], \"b\": [3]}, {\"data\": [1, \"]\"]}, {\"data\": []}]", "", kKeys);
    EXPECT_EQ(root.items[0]["data"].text, "1,\n2");
    EXPECT_EQ(root.items[0]["b"].items.at(0).line, 2);
    EXPECT_EQ(root.items[1]["data"].items.size(), 2);
    EXPECT_EQ(root.items[2]["data"].type, Json::Type::Numbers);
}

TEST(Json, NamesTheLineAndCauseOfAMistake) {
    EXPECT_THAT(error_of([] { parse_json("{\n\"a\" 1}", "a.json"); }), HasSubstr("a.json:2: this is not valid JSON"));
    EXPECT_THAT(error_of([] { parse_json("{\"a\": [1,", "a.json"); }), HasSubstr("cut short"));
    EXPECT_THAT(error_of([] { parse_json("", "a.json"); }), HasSubstr("cut short"));
    EXPECT_THAT(error_of([] { parse_json("{\n<<<<<<< HEAD\n", "a.json"); }),
                HasSubstr(":2: git left conflict markers"));
    EXPECT_THAT(error_of([] { parse_json(std::string(100'000, '['), "a.json"); }), HasSubstr("nested too deeply"));
}

TEST(JsonWriter, AnyTextComesBack) {
    const std::string name = "\"\\\n\t\x01<é>";
    JsonWriter json;
    json.begin_object();
    json.key(name).begin_array(JsonWriter::Layout::OneLine);
    json.text(name);
    json.text("a\xE9z");
    json.end();
    json.end();
    const Json root = parse_json(json.take(), "");
    EXPECT_EQ(root[name].items.at(0).text, name);
    EXPECT_EQ(root[name].items.at(1).text, "a\uFFFDz");
}

}  // namespace
}  // namespace ledge
