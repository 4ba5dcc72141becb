#include "shared/formats/ldtk/ldtk.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "shared/formats/json/json.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/formats/tiled/tiled.hpp"
#include "shared/model/collision_kind.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

constexpr const char* kSmallLdtk = R"({"jsonVersion": "1.5.3", "worldLayout": "Free", "defs": {
 "layers": [{"__type": "Entities", "identifier": "Things", "uid": 1, "gridSize": 8},
            {"__type": "IntGrid", "identifier": "Level", "uid": 2, "gridSize": 8, "tilesetDefUid": 9,
             "intGridValues": [{"value": 7, "identifier": "ladder"}, {"value": 3, "identifier": "walls"}]}],
 "tilesets": [{"uid": 9, "identifier": "Art", "relPath": "art.png", "tileGridSize": 8, "padding": 1, "spacing": 2}],
 "entities": [{"identifier": "Player"}, {"identifier": "Door"}]},
 "levels": [{"identifier": "Cave", "worldX": -19, "worldY": 8, "pxWid": 16, "pxHei": 8,
  "bgRelPath": "art.png", "__bgPos": {"topLeftPx": [0, 0], "scale": [2, 2], "cropRect": [0, 0, 8, 4]},
  "fieldInstances": [{"__identifier": "music", "__type": "String", "__value": "drip"}],
  "layerInstances": [
   {"layerDefUid": 1, "__gridSize": 8, "entityInstances": [
    {"__identifier": "Player", "iid": "p", "px": [4, 8], "__pivot": [0.5, 1], "width": 8, "height": 6, "fieldInstances": [
     {"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": "d"}},
     {"__identifier": "at", "__type": "Point", "__value": {"cx": 1, "cy": 0}}]},
    {"__identifier": "Door", "iid": "d", "px": [8, 0]}]},
   {"layerDefUid": 2, "__gridSize": 8, "__cWid": 2, "__cHei": 1, "__tilesetDefUid": 9, "intGridCsv": [3, 7],
    "autoLayerTiles": [{"px": [0, 0], "src": [11, 1], "f": 2}, {"px": [3, 0], "src": [1, 1], "a": 0.5},
                       {"px": [8, 0], "src": [1, 11]}]}]}]})";

TEST(Ldtk, ALevelMovesWholeOntoTheGridAndPlays) {
    const Scratch scratch;
    scratch.write("art.png", blank_png({20, 20}));
    const Opened opened = imported_by(read_ldtk, scratch.write("a.ldtk", kSmallLdtk));
    const World& world = *opened.project.worlds.at(0);
    EXPECT_THAT(text_of_notes(opened.notes), HasSubstr("Cave lay off the tile grid, and was moved by 3,0 pixels"));
    EXPECT_EQ(world.bounds, (TileRect{-2, 1, 2, 1}));
    EXPECT_EQ(property_value(world.screens.find({-1, 0})->properties, "music"), "drip");
    EXPECT_EQ(world.layers.at(0).image_size, (Size{16, 8}));

    const Layer& values = world.layers.at(1);
    EXPECT_FALSE(values.visible);
    EXPECT_EQ(collision_kind(opened.project, values, cell_at(values, world.grid, {-2, 1})), TileKind::Solid);
    EXPECT_EQ(collision_kind(opened.project, values, cell_at(values, world.grid, {-1, 1})), TileKind::Ladder);
    const Layer& art = world.layers.at(2);
    EXPECT_EQ(cell_at(art, world.grid, {-2, 1}), Cell::of(1, 1, kFlipY));
    // The last tile is on the grid, but has to be drawn over the one before it.
    EXPECT_EQ(art.tiles.find({-1, 0})->loose,
              (std::vector<LooseTile>{{{147, 8}, Cell::of(1, 0), 0.5}, {{152, 8}, Cell::of(1, sheet_tile(0, 1))}}));

    const Entity& player = *world.entities.find(1);
    EXPECT_EQ(player.box(), (PixelRect{-16, 10, 8, 6}));
    EXPECT_EQ(role_of(opened.project, player), Role::Start);
    EXPECT_EQ(role_of(opened.project, *world.entities.find(2)), Role::None);
    EXPECT_EQ(property_value(player.properties, "to"), "2");
    EXPECT_EQ(property_value(player.properties, "at"), "8,-4");
}

TEST(Ldtk, LevelsShareALikeBackgroundAndUnlikeOnesHaveALimit) {
    const Scratch scratch;
    scratch.write("art.png", blank_png({20, 20}));
    const auto project_file = [&](int scale, int step) {
        std::string text = R"({"jsonVersion": "1.5.3", "worldLayout": "LinearHorizontal", "defs": {}, "levels": [)";
        for (int index = 0; index < 30; ++index) {
            const std::string factor = std::to_string(scale + index * step);
            text += R"({"pxWid": 16, "pxHei": 16, "layerInstances": [], "bgRelPath": "art.png", "__bgPos": )";
            text.append(R"({"topLeftPx": [0, 0], "cropRect": [0, 0, 20, 20], "scale": [)").append(factor);
            text.append(", ").append(factor).append("]}},");
        }
        return scratch.write("a.ldtk", text + "]}");
    };
    const Opened shared = imported_by(read_ldtk, project_file(3, 0));
    const std::vector<Layer>& layers = shared.project.worlds.at(0)->layers;
    ASSERT_EQ(layers.size(), 30);
    EXPECT_EQ(layers.front().image, layers.back().image);
    EXPECT_EQ(image_size(shared.assets.read(layers.back().image), ""), (Size{60, 60}));
    EXPECT_THAT(error_of([&] { imported_by(read_ldtk, project_file(170, 1)); }), HasSubstr("pixels in all"));
}

TEST(Ldtk, CountsThePixelsOfItsAsepriteFilesBeforeDrawingAny) {
    const Scratch scratch;
    // 8192 pixels a side, with a frame whose tags are cut short: only a reader finds that.
    std::string art("\0\0\0\0\xE0\xA5\1\0\0\x20\0\x20\x20", 13);
    art.resize(128);
    art.append("\x16\0\0\0\xFA\xF1\1\0\0\0\0\0\0\0\0\0\6\0\0\0\x18\x20", 22);
    const auto refusal = [&](int files) {
        std::string text = R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [)";
        for (int index = 0; index < files; ++index) {
            const Path file = scratch.write(std::to_string(index) + ".ase", art);
            text.append(R"({"tileGridSize": 16, "relPath": ")").append(file.filename()).append("\"},");
        }
        return error_of([&] { imported_by(read_ldtk, scratch.write("a.ldtk", text + "]}}")); });
    };
    EXPECT_THAT(refusal(4), HasSubstr("cut short"));
    EXPECT_THAT(refusal(5), HasSubstr("pixels in all"));
}

TEST(Ldtk, BadFilesNameTheirLineAndCause) {
    const Scratch scratch;
    const auto refusal = [&](const std::string& from, const std::string& to) {
        std::string text = kSmallLdtk;
        text.replace(text.find(from), from.size(), to);
        return error_of([&] { imported_by(read_ldtk, scratch.write("a.ldtk", text)); });
    };
    EXPECT_THAT(refusal("[3, 7]", "[3]"), HasSubstr("a.ldtk:16: the layer has 1 value where"));
    EXPECT_THAT(refusal("[3, 7]", "[3, 4]"), HasSubstr("defines no value 4"));
    EXPECT_THAT(refusal("\"pxWid\": 16, \"pxHei\": 8", "\"pxWid\": 9000000, \"pxHei\": 9000000"),
                HasSubstr("the limit"));
    EXPECT_THAT(refusal("\"layerInstances\"", "\"externalRelPath\": \"x.ldtkl\", \"y\""),
                HasSubstr("x.ldtkl is missing"));
    scratch.write("x.ldtkl", R"({"pxWid": 8, "pxHei": 8, "layerInstances": []})");
    EXPECT_THAT(
        refusal("\"levels\": [", R"("levels": [{"externalRelPath": "x.ldtkl"}, {"externalRelPath": "./x.ldtkl"},)"),
        HasSubstr("an earlier level too"));
}

// A tile as the layer that it is in, its place in the level, its place on its sheet, and its flips.
using LdtkTileFact = std::tuple<std::string, int, int, int, int, int>;

std::multiset<LdtkTileFact> ldtk_tiles_in(const Project& project, const World& world, PixelRect level) {
    std::multiset<LdtkTileFact> found;
    const Grid& grid = world.grid;
    for (const Layer& layer : world.layers) {
        const auto add = [&](PixelPos at, Cell cell) {
            const PixelRect source = project.find_tileset(cell.tileset())->region_of(cell.tile());
            found.emplace(layer.name, at.x - level.x, at.y - level.y, source.x, source.y,
                          (cell.flips() & kFlipX ? 1 : 0) | (cell.flips() & kFlipY ? 2 : 0));
        };
        layer.tiles.for_each_in(
            grid.screens_over(grid.tiles_over(level)).grown(1), [&](ScreenPos at, const ScreenTiles& tiles) {
                const PixelPos corner = grid.pixels_of(grid.tiles_of(at)).origin();
                for (int index = 0; index < grid.cells_per_screen(); ++index) {
                    const PixelRect cell = grid.pixels_of({index % grid.screen.width, index / grid.screen.width, 1, 1});
                    if (!tiles.cells[index].empty()) add(corner + cell.origin(), tiles.cells[index]);
                }
                for (const LooseTile& loose : tiles.loose) add(corner + loose.position, loose.cell);
            });
    }
    return found;
}

void expect_ldtk_layer_in_place(const Json& layer, const Project& project, const World& world, PixelRect level) {
    const std::string& name = layer["__identifier"].text;
    const PixelPos offset{layer["__pxTotalOffsetX"].integer(), layer["__pxTotalOffsetY"].integer()};
    std::multiset<LdtkTileFact> tiles = ldtk_tiles_in(project, world, level);
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Json& tile : layer[list].items) {
            const auto part = [&](const char* key, int index) { return tile[key].items[index].integer(); };
            const auto found = tiles.find({name, part("px", 0) + offset.x, part("px", 1) + offset.y, part("src", 0),
                                           part("src", 1), tile["f"].integer()});
            ASSERT_NE(found, tiles.end()) << "line " << tile.line;
            tiles.erase(found);
        }
    }
    for (int index = 0; index < std::ssize(layer["intGridCsv"].items); ++index) {
        const auto values =
            std::find_if(world.layers.begin(), world.layers.end(), [&](auto& it) { return it.name.starts_with(name); });
        const int width = layer["__cWid"].integer();
        const Cell cell =
            cell_at(*values, world.grid, world.grid.tile_at(level.origin()) + TilePos{index % width, index / width});
        const Tile* tile = cell.empty() ? nullptr : project.find_tileset(cell.tileset())->find(cell.tile());
        ASSERT_EQ(tile ? property_value(tile->properties, "value") : "0", layer["intGridCsv"].items[index].text);
    }
    for (const Json& source : layer["entityInstances"].items) {
        const PixelPos at =
            level.origin() + offset + PixelPos{source["px"].items[0].integer(), source["px"].items[1].integer()};
        bool found = false;
        world.entities.for_each([&](const Entity& it) {
            found = found || (it.type == source["__identifier"].text && it.position == Vec2{1.0 * at.x, 1.0 * at.y} &&
                              it.size == Vec2{source["width"].number(), source["height"].number()});
        });
        EXPECT_TRUE(found) << "line " << source.line;
    }
}

void expect_ldtk_world_in_place(const Path& file, const Json& source, const Project& project) {
    const std::string name = source["identifier"].null() ? file.stem().string() : source["identifier"].text;
    const std::string& layout = source["worldLayout"].text;
    PixelPos next;
    for (Json level : source["levels"].items) {
        if (level["layerInstances"].null())
            level = parse_json(read_text(path_named_in(file, level["externalRelPath"].text)), "");
        const int depth = level["worldDepth"].integer();
        const World& world = *project.worlds.at(
            project.find_world(depth == 0 ? name : name + " depth " + std::to_string(depth)).value());
        const int side = world.grid.tile.width;
        const auto snapped = [&](const char* key) {
            return static_cast<int>(std::lround(level[key].number() / side)) * side;
        };
        const PixelPos at = layout.starts_with("Linear") ? next : PixelPos{snapped("worldX"), snapped("worldY")};
        const PixelRect area{at.x, at.y, level["pxWid"].integer(), level["pxHei"].integer()};
        const PixelRect whole = world.grid.pixels_of(world.grid.tiles_over(area));
        next = layout == "LinearVertical" ? PixelPos{0, whole.bottom()} : PixelPos{whole.right(), 0};
        for (const Json& layer : level["layerInstances"].items) expect_ldtk_layer_in_place(layer, project, world, area);
    }
}

using LdtkCorpus = CorpusTest;

TEST_F(LdtkCorpus, EveryTileValueAndEntityIsInPlaceAfterASaveAndAfterATmxExport) {
    for (const Path& file : corpus_files("maps", ".ldtk")) {
        SCOPED_TRACE(file);
        const Scratch scratch;
        Opened imported = imported_by(read_ldtk, file);
        save_project(imported, scratch / "project", {.flush = Flush::No});
        const Opened opened = load_project(scratch / "project");
        EXPECT_TRUE(opened.project == imported.project);
        const Json root = parse_json(read_text(file), "");
        for (const Json& source :
             root["worlds"].items.empty() ? std::span(&root, 1) : std::span(root["worlds"].items)) {
            expect_ldtk_world_in_place(file, source, opened.project);
        }
        exported_by(write_tmx, opened, scratch / "a.tmx");
        const Project again = imported_by(read_tiled, scratch / "a.tmx").project;
        const World& world = *opened.project.worlds[0];
        const PixelRect all = world.grid.pixels_of(world.bounds);
        EXPECT_TRUE(ldtk_tiles_in(again, *again.worlds[0], all) == ldtk_tiles_in(opened.project, world, all));
        EXPECT_EQ(again.worlds[0]->entities.size(), world.entities.size());
    }
}

}  // namespace
}  // namespace ledge
