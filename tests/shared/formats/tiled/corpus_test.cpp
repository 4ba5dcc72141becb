// Tiled is the judge: it must draw and read an export as it does the original.
// LEDGE_CORPUS_FULL=1 asks it about every map, and at full size. Without that it sees one map in each family.
#include "tests/support/corpus.hpp"

#include <fmt/core.h>

#include <set>

#include "shared/base/text.hpp"
#include "shared/formats/guess/meaning.hpp"
#include "shared/formats/json/json.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/shared/formats/tiled/tiled_samples.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using JsonFacts = std::map<std::string, std::string>;

// Each value under its path. Left out is what says only how a file is stored; the pictures check the cells.
void collect_json_facts(const Json& value, const std::string& path, JsonFacts& facts) {
    static const std::set<std::string> storage = {"version",  "tiledversion", "nextlayerid", "nextobjectid", "data",
                                                  "encoding", "compression",  "firstgid",    "chunks"};
    if (storage.contains(value.key)) return;
    if (path.ends_with("/objectgroup/id")) return;  // Tiled reads a tile's from XML only
    if (value.key == "image") {
        facts[path] = Path(value.text).filename().string();
    } else if (value.key == "gid") {
        facts[path] = std::to_string(*parse_integer(value.text) >> 29);
    } else if (!value.nested()) {
        facts[path] = value.text;
    }
    for (const Json& item : value.items) {
        const bool file_path = item.key == "value" && value["type"].text == "file";  // Tiled rebases these
        const std::string step = item.key.empty() ? std::to_string(&item - value.items.data()) : item.key;
        if (!file_path) collect_json_facts(item, (path + "/").append(step), facts);
    }
}

class TiledCorpus : public CorpusTest {
protected:
    static std::vector<Path> maps() {
        std::vector<Path> found;
        for (const char* extension : {".tmx", ".tmj", ".json"}) {
            for (const Path& file : corpus_files("maps", extension)) {
                const std::string text = read_text(file);
                if (text.find("<map") != std::string::npos || text.find("\"layers\"") != std::string::npos)
                    found.push_back(file);
            }
        }
        return found;
    }
    static bool is_skewed(const Path& map) {
        return has_part(map, "isometric") || has_part(map, "hexagonal") || has_part(map, "oblique");
    }
    static bool has_part(const Path& path, std::string_view part) {
        return path.string().find(part) != std::string::npos;
    }

    // What Tiled 1.8 is too old to judge; the round trip checks these. It reads a repeat from XML only. It reads
    // lists and empty classes from JSON only, cannot write a reference within a class, and ignores a tile's "class".
    static bool has_repeating_image(const Path& map) { return read_text(map).find("repeatx") != std::string::npos; }
    static bool has_newer_properties(const Path& map, bool other_syntax) {
        const std::string text = read_text(map);
        const bool nested = text.find("\"list\"") != std::string::npos || text.find("=\"class\"") != std::string::npos;
        return (nested && other_syntax) || has_part(map, "demo.tmx") || has_part(map, "external_tileset_dif_dir");
    }

    Opened saved_and_reopened(const Path& map) {
        Opened imported = imported_by(read_tiled, map);
        const Path folder = scratch / fmt::format("project{}", ++count_);
        save_project(imported, folder, {.flush = Flush::No});
        Opened reopened = load_project(folder);
        EXPECT_TRUE(reopened.project == imported.project);
        return reopened;
    }
    std::string tiled(std::vector<std::string> arguments, const Path& output) const {
        const std::string home = scratch / "home";
        arguments.insert(arguments.begin(),
                         {"env", "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + home, "XDG_DATA_HOME=" + home});
        arguments.push_back(output);
        output_of(arguments);
        return read_file(output);
    }
    std::string picture(const Path& map, bool small) const {
        return tiled({"tmxrasterizer", "--no-smoothing", "--scale", small ? "0.125" : "1", map},
                     scratch / "picture.png");
    }
    JsonFacts facts(const Path& map) const {
        const std::string text = tiled({"tiled", "--detach-templates", "--embed-tilesets", "--export-map", "json", map},
                                       scratch / "flat.json");
        constexpr std::string_view kBulk[] = {"data"};
        JsonFacts all;
        collect_json_facts(parse_json(text, "", kBulk), "", all);
        return all;
    }

    Scratch scratch;

private:
    int count_ = 0;
};

TEST_F(TiledCorpus, EveryMapComesBackTheSameFromBothSyntaxes) {
    for (const Path& map : maps()) {
        SCOPED_TRACE(map);
        if (is_skewed(map)) {
            EXPECT_THAT(error_of([&] { imported_by(read_tiled, map); }), testing::HasSubstr("only orthogonal"));
            continue;
        }
        const Opened opened = saved_and_reopened(map);
        const World& before = *opened.project.worlds.at(0);
        const Path folder = opened.assets.folder() / "out";
        for (const auto& [write, name] : {std::pair(&write_tmx, "a.tmx"), std::pair(&write_tiled_json, "a.tmj")}) {
            const bool lost_types = !exported_by(write, opened, folder / name).empty();
            EXPECT_EQ(lost_types, has_part(map, "demo.tmx") && has_part(name, "tmj"));
            EXPECT_EQ(read_file(folder / name).find("ledge:"), std::string::npos);
            const Opened again = imported_by(read_tiled, folder / name);
            const World& after = *again.project.worlds.at(0);
            EXPECT_EQ(after.bounds, before.bounds) << name;
            EXPECT_TRUE(after.layers == before.layers) << name;
            EXPECT_TRUE(after.entities == before.entities || lost_types) << name;
            EXPECT_TRUE(after.properties == before.properties) << name;
            for (const Shared<Tileset>& tileset : again.project.tilesets) {
                for (const auto& [id, tile] : opened.project.find_tileset(tileset->id)->tiles) {
                    ASSERT_NE(tileset->find(id), nullptr) << name;
                    Tile returned = *tileset->find(id);
                    returned.foreign = tile.foreign;  // JSON spells out what XML leaves to defaults
                    EXPECT_TRUE(returned == tile) << name << " " << id;
                }
            }
        }
    }
}

TEST_F(TiledCorpus, TiledDrawsAndReadsEachExportAsTheOriginal) {
    const bool full = std::getenv("LEDGE_CORPUS_FULL") != nullptr;
    std::set<std::string> families;
    for (const Path& map : maps()) {
        const std::string family = joined(words_of(map.string()), "").substr(0, corpus("maps").string().size() + 20);
        if (is_skewed(map) || !(families.insert(family + extension_of(map)).second || full)) continue;
        SCOPED_TRACE(map);
        const Opened opened = saved_and_reopened(map);
        const World& world = *opened.project.worlds.at(0);
        const bool small = !full && world.grid.pixels_of(world.bounds).size().area() > 4'000'000;
        const JsonFacts original = has_part(map, "demo.tmx") ? JsonFacts{} : facts(map);
        // tmxrasterizer draws the instances of XML templates as plain boxes, so it is shown them detached.
        const bool templated = read_text(map).find(".tx\"") != std::string::npos;
        const std::string drawn = picture(templated ? scratch / "flat.json" : map, small);
        for (const auto& [write, name] : {std::pair(&write_tmx, "a.tmx"), std::pair(&write_tiled_json, "a.tmj")}) {
            const Path target = opened.assets.folder() / "out" / name;
            exported_by(write, opened, target);
            const bool other_syntax = (extension_of(map) == ".tmx") != (extension_of(target) == ".tmx");
            if (!other_syntax || !has_repeating_image(map)) {
                EXPECT_TRUE(picture(target, small) == drawn) << name;
            }
            if (has_newer_properties(map, other_syntax)) continue;
            const JsonFacts exported = facts(target);
            std::vector<std::pair<std::string, std::string>> differences;
            std::set_symmetric_difference(original.begin(), original.end(), exported.begin(), exported.end(),
                                          std::back_inserter(differences));
            EXPECT_THAT(differences, testing::IsEmpty()) << name;
        }
    }
}

TEST_F(TiledCorpus, EveryWorldOpensWithAllItsMaps) {
    for (const Path& file : corpus_files("maps", ".world")) {
        SCOPED_TRACE(file);
        const Json listed = parse_json(read_text(file), "");
        const Opened opened = saved_and_reopened(file);
        const World& world = *opened.project.worlds.at(0);
        std::size_t objects = 0;
        for (const Json& entry : listed["maps"].items) {
            const Opened alone = imported_by(read_tiled, path_named_in(file, entry["fileName"].text));
            objects += alone.project.worlds[0]->entities.size();
            const TilePos corner = world.grid.tile_at({entry["x"].integer(), entry["y"].integer()});
            const TileRect area = alone.project.worlds[0]->bounds.moved(corner);
            EXPECT_EQ(world.bounds.united(area), world.bounds);
        }
        EXPECT_GE(world.entities.size(), objects);
        EXPECT_FALSE(world.screens.empty());
    }
}

}  // namespace
}  // namespace ledge
