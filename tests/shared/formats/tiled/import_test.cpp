#include "tests/shared/formats/tiled/tiled_samples.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;
using testing::Not;
using TiledImportTest = TiledFiles;

TEST_F(TiledImportTest, EveryEncodingGivesTheSameCells) {
    for (const std::string data : {
             "<data encoding='csv'>\r\n1, 0,\r\n\r\n2684354566,268435458\r\n</data>",
             "<data encoding='CSV'>1.0,0,-1610612730,2,</data>",
             "<data><tile gid='1'/><tile/><tile gid='2684354566'/><tile gid='2'/></data>",
             "<data encoding='base64'>\n AQAAAAAAAAAG\n AACgAgAAAA==\n</data>",
             "<data encoding='base64' compression='zlib'>eJxjZIAANgaGBUxAGgADeACq</data>",
             "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAA2BoYFTEAaAF6Ekl4QAAAA</data>",
         }) {
        const Opened opened = open(map_with("<layer width='2' height='2'>" + data + "</layer>"));
        EXPECT_EQ(first_layer_cell(opened, {0, 0}), Cell::of(1, 0)) << data;
        EXPECT_EQ(first_layer_cell(opened, {1, 0}), Cell{}) << data;
        EXPECT_EQ(first_layer_cell(opened, {0, 1}), Cell::of(1, sheet_tile(1, 1), kFlipX | kFlipDiagonal)) << data;
        EXPECT_EQ(first_layer_cell(opened, {1, 1}), Cell::of(1, 1)) << data;
    }
}

TEST_F(TiledImportTest, AGidBelongsToTheLargestFirstGidBelowIt) {
    const Opened opened =
        open(map_with("<tileset firstgid='100' name='b' tilewidth='32' tileheight='32'><image "
                      "source='SHEET.png'/></tileset>" +
                      layer("a", "100,101,99,8")));
    EXPECT_EQ(first_layer_cell(opened, {1, 0}), Cell::of(2, 1));
    EXPECT_EQ(first_layer_cell(opened, {0, 1}), Cell::of(1, sheet_tile(2, 24)));
    EXPECT_THAT(as_tmx(opened), HasSubstr("101,102,\n99,8\n"));
}

TEST_F(TiledImportTest, AnElevatorsPathIsTextUnlessItHoldsPoints) {
    const auto type_of = [&](const std::string& value) {
        const Opened opened = open(map_with(
            "<objectgroup><object id='1' type='elevator' x='0' y='0'><properties><property name='path' value='" +
            value + "'/></properties></object></objectgroup>"));
        return find_property(opened.project.worlds.at(0)->entities.find(1)->properties, "path")->type;
    };
    EXPECT_EQ(type_of("0,-32 16,-32"), PropertyType::Path);
    EXPECT_EQ(type_of("north rail"), PropertyType::Text);
}

TEST_F(TiledImportTest, BadFilesNameTheirLineAndCause) {
    EXPECT_THAT(refusal(map_with(layer("a", "1,2,3"))), HasSubstr("map.tmx:3: the layer has fewer tiles"));
    EXPECT_THAT(refusal(map_with(layer("a", "1,2,3,4,5"))), HasSubstr("map.tmx:3: the layer has more tiles"));
    const auto packed = [&](const std::string& side, const std::string& data) {
        return refusal(map_with("<layer width='" + side + "' height='" + side +
                                "'><data encoding='base64' compression='zlib'>" + data + "</data></layer>"));
    };
    EXPECT_THAT(packed("1", "eJxjZIAANgaGBUxAGgADeACq"), HasSubstr("map.tmx:3: the layer has more tiles"));
    for (const char* side : {"3", "9000"}) {
        EXPECT_THAT(packed(side, "eJxjZIAANgaGBUxAGgADeACq"), HasSubstr("the layer has fewer tiles"));
    }
    EXPECT_THAT(packed("2", "eJxjZIAANgaGBUxAGgADeACr"), HasSubstr("compressed data is damaged"));
    EXPECT_THAT(refusal(map_with(layer("a", "1,x,3,4"))), HasSubstr("\"x\" is not a tile"));
    EXPECT_THAT(refusal(map_with(layer("a", "1,4294967297,3,4"))), HasSubstr("is not a tile"));
    EXPECT_THAT(refusal(map_with(layer("a", "1,9999999,3,4"))), HasSubstr("in none of the map's tilesets"));
    EXPECT_THAT(refusal(map_with("<tileset firstgid='9' source='gone.tsx'/>")), HasSubstr("gone.tsx is missing"));
    EXPECT_THAT(refusal(map_with("<tileset firstgid='9' source='map.tmx'/>")), HasSubstr("not <tileset>"));
    EXPECT_THAT(refusal(map_with("<layer width='90000' height='90000'><data encoding='csv'>1</data></layer>")),
                HasSubstr("the limit is"));
    EXPECT_THAT(refusal("{\"tilewidth\":8,\"tileheight\":8,\"width\":2,\"height\":1,\n\"layers\":[\n{\"type\":"
                        "\"tilelayer\",\n\"data\":[0]}]}"),
                HasSubstr("map.tmx:4: the layer has fewer tiles"));
    for (const std::string kind : {"isometric", "staggered", "hexagonal", "oblique"}) {
        EXPECT_THAT(refusal(map_with("", "", "orientation='" + kind + "'")), HasSubstr("this map is " + kind));
    }
}

TEST_F(TiledImportTest, ASmallMapCannotGrowWithoutLimitThroughATemplate) {
    scratch.write("big.tx", "<template><object name='" + std::string(1 << 20, 'x') + "'/></template>");
    std::string objects;
    for (int count = 0; count < 5000; ++count) objects += "<object template='big.tx'/>";
    EXPECT_THAT(refusal(map_with("<objectgroup>" + objects + "</objectgroup>")), HasSubstr("the limit is 1024 MB"));
}

TEST_F(TiledImportTest, AMissingSheetLosesNoTiles) {
    const Opened opened = open(
        "<map width='2' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
        "tilewidth='8' tileheight='8' columns='3' tilecount='9'><image source='gone.png'/>"
        "</tileset>" +
        layer("a", "1,4,9,0") + "</map>");
    EXPECT_THAT(text_of_notes(opened.notes), HasSubstr("gone.png"));
    EXPECT_EQ(first_layer_cell(opened, {1, 0}), Cell::of(1, sheet_tile(0, 1)));
    EXPECT_THAT(as_tmx(opened), HasSubstr("1,4,\n9,0\n"));
}

TEST_F(TiledImportTest, JsonWithAPointInEveryNumber) {
    const Opened opened = open(R"({"width":1.0,"height":1.0,"tilewidth":16.0,"tileheight":16.0,
        "layers":[{"type":"tilelayer","width":1.0,"height":1.0,"data":[2.0]}],
        "tilesets":[{"firstgid":1.0,"image":"sheet.png","imagewidth":64.0,"imageheight":32.0,
            "tilewidth":16.0,"tileheight":16.0}]})");
    EXPECT_EQ(first_layer_cell(opened, {0, 0}), Cell::of(1, 1));
}

TEST_F(TiledImportTest, JsonFromBeforeTiled12) {
    const Opened opened = open(R"({"version":1,"width":1,"height":1,"tilewidth":16,"tileheight":16,
        "properties":{"lives":3},"propertytypes":{"lives":"float"},
        "layers":[{"type":"tilelayer","name":"a","width":1,"height":1,"data":[2]}],
        "tilesets":[{"firstgid":1,"name":"t","image":"sheet.png","tilewidth":16,"tileheight":16,
            "terrains":[{"name":"Grass","tile":0}],"tiles":{"1":{"terrain":[0,0,0,0],"probability":0.5}},
            "tileproperties":{"1":{"solid":true}},"tilepropertytypes":{"1":{"solid":"bool"}}}]})");
    EXPECT_EQ(opened.project.worlds[0]->properties, (Properties{{"lives", "3", PropertyType::Number}}));
    const Tileset& tileset = *opened.project.tilesets[0];
    EXPECT_EQ(tileset.kind_of(1), TileKind::Solid);
    EXPECT_EQ(tileset.find(1)->weight, 0.5);
    EXPECT_EQ(tileset.terrains, (std::vector<Terrain>{{"Grass", true, {{1, 255}}}}));
}

TEST_F(TiledImportTest, AnInstanceOverridesItsTemplateWhichHasItsOwnGids) {
    scratch.write("more/own.tsx",
                  "<tileset name='own' tilewidth='32' tileheight='32' objectalignment='center'>"
                  "<image source='..\\sheet.png'/></tileset>");
    scratch.write("more/box.tx",
                  "<template><tileset firstgid='1' source='own.tsx'/><object type='box' gid='2'>"
                  "<properties><property name='a' value='1'/><property name='b' type='file' "
                  "value='b.txt'/></properties></object></template>");
    const Opened opened =
        open(map_with("<objectgroup><object id='7' template='more/box.tx' x='40' y='50' width='8'>"
                      "<properties><property name='a'>two\nlines</property></properties></object>"
                      "</objectgroup>"));
    const Entity& box = *opened.project.worlds[0]->entities.find(7);
    EXPECT_EQ(box.tile, Cell::of(2, 1));
    EXPECT_EQ(box.box(), (PixelRect{36, 34, 8, 32}));
    EXPECT_EQ(box.properties, (Properties{{"a", "two\nlines"}, {"b", "more/b.txt", PropertyType::File}}));
}

TEST_F(TiledImportTest, KindsComeFromClassesPropertiesAndShapes) {
    const auto shaped = [](int id, const std::string& object) {
        return "<tile id='" + std::to_string(id) + "'><objectgroup><object " + object +
               "</object></objectgroup></tile>";
    };
    const Opened opened = open(map_with(
        layer("Tiles", "1,2,3,4") + layer("Background", "1,1,1,1") + layer("Ladders", "0,0,0,8"),
        "<tile id='0' class='Wall'/><tile id='1'><properties><property name='collides' value='true'/><property "
        "name='oneWay' type='bool' value='true'/></properties></tile>" +
            shaped(2, "x='0' y='16'><polygon points='0,0 16,-16 16,0'/>") + shaped(3, "width='16' height='16'>")));
    const Tileset& tileset = *opened.project.tilesets[0];
    EXPECT_EQ(tileset.kind_of(0), TileKind::Solid);
    EXPECT_EQ(tileset.kind_of(1), TileKind::OneWay);
    EXPECT_EQ(tileset.kind_of(2), TileKind::SlopeUp);
    EXPECT_EQ(tileset.kind_of(3), TileKind::Solid);
    EXPECT_EQ(tileset.kind_of(sheet_tile(3, 1)), TileKind::Ladder);
    EXPECT_EQ(opened.project.worlds[0]->layers[0].collision, LayerCollision::ByTile);
    EXPECT_EQ(opened.project.worlds[0]->layers[1].collision, LayerCollision::Scenery);
    EXPECT_THAT(as_tmx(opened), Not(testing::ContainsRegex("ledge:|\"ladder\"")));
}

TEST_F(TiledImportTest, TheSolidLayerIsGuessedUnlessItIsNamed) {
    const std::string text = map_with(layer("One", "1,1,1,1") + layer("Two", "0,0,1,1") + layer("Three", "1,0,0,0"));
    EXPECT_THAT(text_of_notes(open(text).notes), HasSubstr("assumed that every tile of \"Two\" is solid"));
    const Opened chosen = open(text, {.solid_layers = {"three"}});
    EXPECT_EQ(chosen.project.worlds[0]->layers[1].collision, LayerCollision::Scenery);
    EXPECT_EQ(chosen.project.worlds[0]->layers[2].collision, LayerCollision::Solid);
    EXPECT_THAT(error_of([&] { open(text, {.solid_layers = {"x"}}); }), HasSubstr("choose from One, Two, Three"));
}

TEST_F(TiledImportTest, CollisionObjectsBecomeAHiddenLayerThatIsNotExported) {
    const Opened opened =
        open(map_with("<objectgroup name='Collisions'><object id='1' y='16' width='32' height='4'/>"
                      "<object id='2' name='PlayerStart' width='16' height='16'/></objectgroup>"));
    const World& world = *opened.project.worlds[0];
    EXPECT_TRUE(cell_at(world.layers.at(1), world.grid, {0, 0}).empty());
    EXPECT_FALSE(cell_at(world.layers.at(1), world.grid, {1, 1}).empty());
    EXPECT_EQ(role_of(opened.project, *world.entities.find(2)), Role::Start);
    EXPECT_THAT(as_tmx(opened), Not(testing::ContainsRegex("<layer|ledge:")));
}

TEST_F(TiledImportTest, TheMapsOfAWorldAreStitchedAndTheirLinksStayWithinThem) {
    for (const char* name : {"m0_0.tmx", "m-1_1.tmx"}) {
        scratch.write(name,
                      map_with(layer("a", "1,2,3,4") +
                               "<objectgroup><object id='1'/><object id='2'><properties>"
                               "<property name='to' type='object' value='1'/></properties></object></objectgroup>"));
    }
    const Opened opened =
        open(R"json({"patterns":[{"regexp":"m(-?\\d+)_(\\d+)\\.tmx","multiplierX":32,"multiplierY":35}]})json");
    const World& world = *opened.project.worlds.at(0);
    EXPECT_EQ(world.bounds, (TileRect{-2, 0, 4, 4}));
    EXPECT_EQ(world.layers.size(), 2);
    EXPECT_EQ(first_layer_cell(opened, {-1, 3}), Cell::of(1, 3));
    EXPECT_EQ(property_value(world.entities.find(4)->properties, "to"), "3");
    EXPECT_THAT(text_of_notes(opened.notes), HasSubstr("m-1_1.tmx lay off the tile grid"));
}

}  // namespace
}  // namespace ledge
