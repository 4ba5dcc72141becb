#include "shared/formats/xml/xml_file.hpp"

#include <gmock/gmock.h>

#include "shared/formats/xml/xml_writer.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

std::string xml_error(const std::string& text) {
    return error_of([&] {
        const XmlFile file(text, "a.xml");
        file.integer(file.root("a").child("b"), "n", 0, 0, 9);
    });
}

TEST(XmlFile, NamesTheLineWhateverTheLineEnds) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        EXPECT_THAT(xml_error(("<a x='&amp;'>" + end).append(end) + "<b n='10'/></a>"),
                    HasSubstr("a.xml:3: <b> has n=\"10\""));
        EXPECT_THAT(xml_error("<a>" + end + "<b></a>"), HasSubstr("a.xml:2: this is not well-formed"));
    }
}

TEST(XmlFile, CountsOnlyRealElementsTowardsTheNestingLimit) {
    std::string flat = "<a>";
    std::string deep;
    for (int count = 0; count < 2 * kMaxNesting; ++count) {
        flat += "<!-- <c> --><![CDATA[><c>]]><c d='>' e=\"'\"/><c></c>";
        deep.insert(0, "<a d='/>'>").append("</a>");
    }
    EXPECT_EQ(xml_error(flat + "</a>"), "");
    EXPECT_THAT(xml_error(deep), HasSubstr("nest deeper"));
}

TEST(XmlWriter, WritesWellFormedXmlWhateverTheText) {
    std::string text;
    XmlWriter writer(text);
    writer.open("a").attribute("name", "<&>\"\r\n\té\x01\xFF").close();
    EXPECT_STREQ(XmlFile(text, "").root("a").attribute("name").value(), "<&>\"\r\n\té\uFFFD\uFFFD");
}

}  // namespace
}  // namespace ledge
