// The surveys alone, so that a pass cannot be owed to a reader that has the whole file in memory.
#include "shared/formats/ldtk/survey.hpp"

#include <gmock/gmock.h>

#include "shared/formats/json/json_survey.hpp"
#include "shared/formats/project/element_io.hpp"
#include "shared/formats/project/survey.hpp"
#include "shared/formats/text/survey.hpp"
#include "shared/formats/tiled/packed_cells.hpp"
#include "shared/formats/tiled/survey.hpp"
#include "shared/formats/xml/xml_file.hpp"
#include "shared/formats/xml/xml_survey.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

// `unit` so many times, with its "@" as 0, 1, 2...
std::string repeated_unit(std::string_view unit, int count) {
    const std::size_t mark = unit.find('@');
    std::string text;
    for (int number = 0; number < count; ++number) {
        text += unit.substr(0, mark);
        if (mark != std::string_view::npos) text.append(std::to_string(number)).append(unit.substr(mark + 1));
    }
    return text;
}

class Survey : public testing::Test {
protected:
    std::string tiled(const std::string& text, int copies = 1) const {
        return error_of([&] { survey_tiled_files(std::vector<Path>(copies, scratch.write("a.tmx", text))); });
    }

    const Scratch scratch;
};

TEST_F(Survey, ShowsXmlTagsWhereverThePiecesEnd) {
    const std::string tags =
        "<a b = '>' c=\"'\"/><!-- <x> --><![CDATA[<x>]]><d c='" + std::string(20'000, '/') + "'/><e>";
    for (std::size_t before = Scanner::kPieceBytes - 70; before < Scanner::kPieceBytes; ++before) {
        Scanner text(scratch.write("a.xml", std::string(before, ' ') + tags + "<f/></e><g>"));
        std::string seen;
        ValueCount values;
        for (XmlSurvey survey(text, kMaxNesting, values); const std::optional<XmlTag> tag = survey.next();) {
            seen.append(tag->name()).append(std::to_string(tag->depth)).append(tag->attribute("b"));
        }
        EXPECT_EQ(seen, "a0>d0e0f1g0") << before;
    }
}

TEST_F(Survey, PassesAnElementsContentWhereverThePiecesEnd) {
    const std::string tags = R"(<a><b c='/>' d="'>"><!-- </b> --><e/></b><?x > </a> ?><![CDATA[</a>]]><f></f></a><g/>)";
    for (std::size_t before = Scanner::kPieceBytes - tags.size(); before < Scanner::kPieceBytes; ++before) {
        Scanner text(scratch.write("a.xml", std::string(before, ' ') + tags));
        ValueCount values;
        XmlSurvey survey(text, kMaxNesting, values);
        survey.next();
        std::int64_t elements = 0;
        survey.pass_content([&](std::int64_t more) { elements += more; });
        EXPECT_EQ(elements, 3) << before;
        const XmlTag after = survey.next().value_or(XmlTag{});
        EXPECT_EQ(after.text, "g/") << before;
        EXPECT_EQ(after.depth, 0) << before;
    }
}

TEST_F(Survey, AgreesWithTheParserOnHowDeepXmlIs) {
    const auto project = [&](const std::string& text) {
        return error_of([&] { survey_project_file(scratch.write("a.xml", text), ""); });
    };
    const auto parser = [](const std::string& text) { return error_of([&] { XmlFile(text, "a.xml"); }); };
    for (const char* opening : {"<a>", "<a b='/>'>", "<a><?x ></a>?>", "<a><!--></a>-->", "<a><![CDATA[></a>]]>"}) {
        const auto nested = [&](int depth) {
            return R"(<!DOCTYPE a [<!ENTITY b "><!--">]>)" + repeated_unit(opening, depth) + "<c/>" +
                   repeated_unit("</a>", depth);
        };
        EXPECT_EQ(tiled(nested(kMaxNesting)) + parser(nested(kMaxNesting)) + project(nested(kMaxProjectNesting)), "");
        EXPECT_THAT(tiled(nested(kMaxNesting + 1)), HasSubstr("nest deeper")) << opening;
        EXPECT_THAT(parser(nested(kMaxNesting + 1)), HasSubstr("a.xml:1: elements nest deeper")) << opening;
        EXPECT_THAT(project(nested(kMaxProjectNesting + 1)), HasSubstr("nest deeper")) << opening;
    }
}

TEST_F(Survey, FindsAnAttributeByItsWholeName) {
    const XmlTag tag{R"(a tilewidth="1" b='width="2"' width = '3' height="")"};
    EXPECT_EQ(tag.attribute("width"), "3");
    EXPECT_EQ(tag.attribute("b"), "width=\"2\"");
    EXPECT_EQ(tag.attribute("height"), "");
    EXPECT_EQ(tag.attribute("a"), "");
}

TEST_F(Survey, CountsXmlValuesOverAllTheFiles) {
    const std::string tags = "<map>" + repeated_unit("<a b='' c=''/>", 1'000'000);  // 2.13 values each
    EXPECT_EQ(tiled(tags, 7), "");
    EXPECT_THAT(tiled(tags, 8), HasSubstr("16000000 values"));
}

TEST_F(Survey, ShowsTheJsonThatItsKeysLeadToWhereverThePiecesEnd) {
    constexpr std::string_view kKeys[] = {"in", "n", "data"};
    const std::string json = R"({"x": "\"[\\", /* { */ "in": [{"data": [1, 2, 3], "n": -1.5}, // [
        {"out": {"n": 7}, "data": [], "n": null}], "n": "end"})";
    for (std::size_t before = Scanner::kPieceBytes - json.size(); before < Scanner::kPieceBytes; ++before) {
        Scanner text(scratch.write("a.json", std::string(before, ' ') + json));
        std::string seen;
        const auto see = [&](const Json& object, std::string_view path) {
            seen.append(path).append(" line " + std::to_string(object.line));
            for (const Json& member : object.items) seen += " " + member.key + "=" + member.text;
            seen += ";";
        };
        ValueCount values;
        survey_json(text, {kKeys, std::span(kKeys).last(1), see}, values);
        EXPECT_EQ(seen, "/in line 1 data=3 n=-1.5;/in line 2 data=0 n=; line 1 in=2 n=end;") << before;
    }
}

TEST_F(Survey, CountsJsonValuesButNotTileNumbers) {
    const std::string numbers = repeated_unit("0,0,0,0,0,0,0,0,0,0,", kMaxValues / 10);
    EXPECT_EQ(tiled("{\"data\":[" + numbers + "0]}"), "");
    EXPECT_THAT(tiled("{\"data\":[" + numbers + "{}]}"), HasSubstr("a.tmx:1: the file has more than the limit"));
    EXPECT_THAT(tiled("{\"a\":\n" + std::string(200, '[')), HasSubstr("a.tmx:2: the values are nested too deeply"));
}

TEST_F(Survey, CountsTiledsCellsOverLayersAndMaps) {
    const auto xml = [](const std::string& data, int count) {
        return "<map width='6000' height='6000'><group>\n" + repeated_unit("<layer>" + data + "</layer>\n", count);
    };
    EXPECT_EQ(tiled(xml("<data>1</data>", 5)), "");
    EXPECT_THAT(tiled(xml("<data>1</data>", 6)), HasSubstr("a.tmx:7: the limit is 200000000 cells"));
    EXPECT_THAT(tiled(xml("<data> <tile/></data>", 6)), HasSubstr("cells"));
    EXPECT_THAT(tiled(xml("<data><chunk width='9000' height='9000'>1</chunk></data>", 3)), HasSubstr("cells"));
    EXPECT_EQ(tiled(xml("<data/><data> </data>", 50)), "");
    EXPECT_THAT(tiled(xml("<data>1</data>", 2), 3), HasSubstr("cells"));

    const auto json = [](const std::string& data, int count) {
        return "{\"layers\":[" + repeated_unit("\n{\"data\":" + data + ",\"width\":6000,\"height\":6000},", count);
    };
    EXPECT_EQ(tiled(json("[1]", 5)), "");
    EXPECT_THAT(tiled(json("[1]", 6)), HasSubstr("a.tmx:7: the limit is 200000000 cells"));
    EXPECT_THAT(tiled(json("\"AAAA\"", 6)), HasSubstr("cells"));
    EXPECT_EQ(tiled(json("[ ]", 50)), "");
}

TEST_F(Survey, DoesNotCountTiledsCellsAsElements) {
    const std::string cells = repeated_unit("<tile/><tile/><tile/><tile/><tile/><tile/><tile gid=\"1\"/>", 3'200'000);
    EXPECT_EQ(tiled("<map><layer width='5000' height='5000'><data>" + cells), "");
    EXPECT_THAT(tiled("<map><layer width='50' height='50'><data>" + cells), HasSubstr("values"));
    EXPECT_THAT(tiled("<map>" + repeated_unit("<tile/><tile gid=\"1\">", 100)), HasSubstr("nest deeper"));
}

TEST_F(Survey, LooksAtWhatALargeMapNames) {
    scratch.write("b.tsx", repeated_unit("<a>", 100));
    EXPECT_THAT(tiled("<map><tileset source='b.tsx'/>" + std::string(5 << 20, ' ')),
                HasSubstr("b.tsx:1: elements nest"));
}

TEST_F(Survey, FindsWhatAMapNamesAsTheReaderDoes) {
    scratch.write("é&b.tsx", repeated_unit("<a>", 100));
    const std::string padding(5 << 20, ' ');
    for (const std::string name : {"é&amp;b.tsx", "&#233;&amp;B.TSX", "C:\\art\\é&amp;b.tsx"}) {
        EXPECT_THAT(tiled(("<map><tileset source='" + name).append("'/>").append(padding)),
                    HasSubstr("b.tsx:1: elements"))
            << name;
    }
    EXPECT_THAT(tiled(R"({"tilesets":[{"source":".\/\u00e9&b.tsx"}]})" + padding), HasSubstr("b.tsx:1: elements"));
}

TEST_F(Survey, CountsAFileOnceHoweverItsPathIsSpelt) {
    scratch.write("b.tsx", "<tileset><image><data>" + std::string(17 << 20, 'A') + "</data></image></tileset>");
    scratch.write("in/c.tx", "<template><tileset source='../b.tsx'/></template>");
    EXPECT_EQ(tiled("<map><tileset source='b.tsx'/><object template='in/c.tx'/>"), "");
    std::filesystem::copy_file(scratch / "b.tsx", scratch / "in/b.tsx");
    scratch.write("in/c.tx", "<template><tileset source='b.tsx'/></template>");
    EXPECT_THAT(tiled("<map><tileset source='b.tsx'/><object template='in/c.tx'/>"), HasSubstr("embedded images"));
}

TEST_F(Survey, CountsTiledsLayersTilesetsAndFiles) {
    EXPECT_EQ(tiled("<map>" + repeated_unit("<imagelayer/>", kMaxLayers), 2), "");
    EXPECT_THAT(tiled("<map>" + repeated_unit("<imagelayer/>", kMaxLayers + 1)), HasSubstr("4096 layers"));
    EXPECT_EQ(tiled("<tileset>" + repeated_unit("<tile><objectgroup/></tile>", kMaxLayers + 1)), "");
    EXPECT_THAT(tiled("{\"tilesets\":[" + repeated_unit("{},", 256)), HasSubstr("255 tilesets"));
    EXPECT_THAT(tiled("{\"maps\":[" + repeated_unit("{},", kMaxReferencedFiles + 1)), HasSubstr("20000 maps"));
    EXPECT_EQ(tiled("<tileset>" + repeated_unit("<image source='a'/><image source='b'/>", kMaxReferencedFiles)), "");
    EXPECT_THAT(tiled("<tileset>" + repeated_unit("<image source='@'/>", kMaxReferencedFiles + 1)),
                HasSubstr("20000 files"));
    scratch.write("b.tx", std::string(1 << 20, ' '));
    EXPECT_THAT(tiled("<map>" + repeated_unit("<object template='b.tx'/>", 64)), HasSubstr("1024 MB"));
}

TEST_F(Survey, MeasuresPackedCellsHoweverTheyAreEscaped) {
    const auto measured = [](std::string_view written) {
        Scanner text(written, "");
        const std::optional<UnpackedCells> found =
            measure_packed_cells(text, static_cast<std::int64_t>(written.find_first_of("<\"")), 4);
        return found ? found->bytes : -1;
    };
    EXPECT_EQ(measured("eJxjZIAANg\n aGBUxAGgADeACq\n</data>"), 16);
    EXPECT_EQ(measured("H4sIAAAAAAACA2NkgAA2BoYFTEAaAF6Ekl4QAAAA\""), 16);
    EXPECT_EQ(measured("KLUv\\/QBYIQAAAQAAAA==\""), 4);
    EXPECT_EQ(measured("eJxj\\nZIAANg\\u0061GBUxAGgADeACq\""), 16);
    EXPECT_EQ(measured("eJxj&#xA;&#10;ZIAANg&#97;GBUxAGgADeACq</data>"), 16);
    Scanner cut("eJxj&</data>ZIAANgaGBUxAGgADeACq", "");
    EXPECT_FALSE(measure_packed_cells(cut, 5, 4));
    EXPECT_EQ(cut.offset(), 5);
    EXPECT_EQ(measured("AQAAAAAAAAAGAACgAgAAAA==\""), -1);

    const std::string cells = "eJxjZIAANgaGBUxAGgADeACq";
    EXPECT_THAT(tiled("<map><layer width='9000' height='9000'>\n<data compression='zlib'>" + cells + "</data>"),
                HasSubstr("a.tmx:2: the layer has fewer tiles"));
    EXPECT_THAT(
        tiled("<map><layer width='9000' height='9000'><data compression='zlib'><!-- a --><![CDATA[" + cells + "]]>"),
        HasSubstr("fewer tiles"));
    EXPECT_THAT(
        tiled("{\"layers\":[{\"data\":[1],\"width\":9000,\"height\":9000},\n{\"compression\":\"zlib\",\"data\":\"" +
              cells + "\",\"width\":1,\"height\":1}]}"),
        HasSubstr("a.tmx:2: the layer has more tiles"));
}

TEST_F(Survey, LimitsCompressedLayersAndEmbeddedImages) {
    const auto layer = [](const std::string& how, int megabytes) {
        return "<map><layer width='9' height='9'>\n<data " + how + ">" + std::string(megabytes << 20, 'A') + "</data>";
    };
    EXPECT_EQ(tiled(layer("encoding='base64'", 97)), "");
    EXPECT_THAT(tiled(layer("compression='zlib'", 97)), HasSubstr("a.tmx:2: the limit is 96 MB for a compressed"));
    EXPECT_THAT(tiled(layer("compression='zlib'", 20), 10), HasSubstr("192 MB of compressed layers"));

    const std::string image = "<tileset><image>\n<data>" + std::string(17 << 20, 'A') + "</data></image></tileset>";
    EXPECT_EQ(tiled(image), "");
    EXPECT_THAT(tiled(image, 2), HasSubstr("a.tmx:2: the limit is 32 MB of embedded images"));
}

TEST_F(Survey, FindsPackedCellsFarIntoAFileInAnyEncoding) {
    const std::string map = "<map>" + std::string(4 << 20, '\n') +
                            "<layer width='1' height='1'><data compression='zlib'>eJxjZIAANgaGBUxAGgADeACq</data>";
    std::string utf16;
    for (const char c : map) utf16.append({c, '\0'});
    for (const std::string& text : {map, "\xEF\xBB\xBF" + map, "\xFF\xFE" + utf16}) {
        EXPECT_THAT(tiled(text), HasSubstr("a.tmx:4194305: the layer has more tiles"));
    }
}

TEST_F(Survey, RefusesVeryLargeUtf16) {
    const Path file = scratch.write("a.tmx", "\xFF\xFE" + repeated_unit(std::string(" \0", 2), 4096));
    std::filesystem::resize_file(file, (100 << 20) + 2);
    EXPECT_THAT(error_of([&] { read_text(file); }), HasSubstr("100 MB for UTF-16"));
}

TEST_F(Survey, CountsTheCellsOfEachLdtkWorldWithItsLevelFiles) {
    const auto refusal = [&](const std::string& layers, int levels) {
        const std::string level = R"({"pxWid":80000,"pxHei":80000,"layerInstances":)" + layers + "},";
        const std::string world = R"({"levels":[)" + repeated_unit(level, levels) + "]},";
        const std::string defs =
            R"({"layers":[{"__type":"IntGrid","gridSize":16},{"__type":"Entities","gridSize":1}]})";
        const std::string file = scratch.write("a.ldtk", "{\"defs\":" + defs + ",\"worlds\":[" + world + world + "]}");
        return error_of([&] { survey_ldtk_file(file); });
    };
    for (const char* layers : {"[{},{}]", "null"}) {
        EXPECT_EQ(refusal(layers, 4), "");
        EXPECT_THAT(refusal(layers, 5), HasSubstr("200000000 cells"));
    }
}

TEST_F(Survey, CountsAProjectsScreensAndFiles) {
    const auto refusal = [&](std::string_view element, int count, std::string_view name = "project.ledge") {
        return error_of(
            [&] { survey_project_file(scratch.write("a.xml", "<a>" + repeated_unit(element, count)), name); });
    };
    EXPECT_EQ(refusal("<world/><animations/>", kMaxReferencedFiles), "");
    EXPECT_THAT(refusal("<world/>", kMaxReferencedFiles + 1), HasSubstr("more files than the limit"));
    EXPECT_THAT(refusal("<spare-screen/>", kMaxReferencedFiles + 1), HasSubstr("more files than the limit"));
    EXPECT_THAT(refusal("<screen/>", 2 * kMaxScreens + 1, "worlds/a.xml"), HasSubstr("more screens than the limit"));
    EXPECT_THAT(refusal("<frame/>", 250'001, "animations/a.xml"), HasSubstr("frames"));
    EXPECT_THAT(refusal("<a/><a/><a/><a/>", 4'000'000, "worlds/a.xml"), HasSubstr("12000000 elements"));
}

TEST_F(Survey, CountsATextLevelsTilesAndThingsByCharacter) {
    const auto refusal = [&](const std::string& text) {
        const Legend legend = whole_legend({{"é", Role::Exit}, {"è", TileKind::Solid}});
        return error_of([&] { survey_text_level(scratch.write("a.txt", text), legend); });
    };
    const std::string tall = repeated_unit("#\n", 999);
    EXPECT_EQ(refusal("\n\n" + repeated_unit("è", 200'000) + "  \n" + tall + "\n\n"), "");
    EXPECT_THAT(refusal(repeated_unit("è", 200'001) + "\n" + tall), HasSubstr("a.txt:1000: the level is larger"));
    EXPECT_THAT(refusal(repeated_unit("Gé", kMaxEntities / 2 + 100)), HasSubstr("more things than the limit"));
}

}  // namespace
}  // namespace ledge
