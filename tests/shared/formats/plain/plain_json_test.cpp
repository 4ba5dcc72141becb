#include "shared/formats/plain/plain_json.hpp"

#include <gtest/gtest.h>

#include "shared/formats/json/json.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

// The part of JSON Schema that ours uses. A file must also be where the export says it is.
void expect_fits_schema(const Json& value, const Json& rule, const Json& schema, const Path& folder) {
    if (const std::string& link = rule["$ref"].text; !link.empty()) {
        EXPECT_TRUE(!link.ends_with("/file") || is_file(folder / value.text)) << value.text;
        return expect_fits_schema(value, schema["$defs"].required(link.substr(link.rfind('/') + 1)), schema, folder);
    }
    constexpr std::string_view kTypes[] = {"null", "boolean", "number", "string", "array", "object"};
    if (const std::string& type = rule["type"].text; !type.empty()) {
        EXPECT_EQ(kTypes[static_cast<int>(value.type)], type == "integer" ? "number" : type) << "line " << value.line;
    }
    const std::vector<Json>& choices = rule["enum"].items;
    EXPECT_TRUE(choices.empty() ||
                std::any_of(choices.begin(), choices.end(), [&](auto& it) { return it.text == value.text; }))
        << value.text;
    for (const Json& name : rule["required"].items) EXPECT_FALSE(value[name.text].null()) << name.text;
    for (const Json& item : value.items) {
        const Json& own = value.type == Json::Type::Array ? rule["items"] : rule["properties"][item.key];
        const Json& item_rule = own.null() ? rule["additionalProperties"] : own;
        EXPECT_NE(item_rule.text, "false") << item.key;
        expect_fits_schema(item, item_rule, schema, folder);
    }
}

TEST(PlainJson, BothTemplatesFitTheSchemaAndBringTheirFiles) {
    const Json schema = parse_json(read_text(LEDGE_SOURCE_DIR "/docs/ledge.schema.json"), "schema");
    for (const Movement movement : {Movement::Classic, Movement::Cinematic}) {
        const Scratch scratch;
        exported_by(write_plain_json, project_from_template(movement), scratch / "game.json");
        const Json root = parse_json(read_text(scratch / "game.json"), "game");
        expect_fits_schema(root, schema, schema, scratch.path());
        EXPECT_FALSE(root["animations"].items.at(0)["sequences"].items.empty());
    }
}

TEST(PlainJson, CollisionHasFlipsAppliedAndEntitiesHaveEveryField) {
    Opened opened;
    const TilesetId tileset = add_kit_tileset(opened);
    World world;
    world.add_screen({-1, 0});
    set_cell(world.add_layer(LayerType::Tiles, "a"), world.grid, {-19, 1},
             Cell::of(tileset, kit_tile(TileKind::SlopeUp), kFlipX));
    world.put({.id = 999'999'999'999'999, .layer = world.add_layer(LayerType::Entities, "b").id, .type = "gem"});
    opened.project.worlds.emplace_back(world);
    const Scratch scratch;
    exported_by(write_plain_json, opened, scratch / "game.json");
    const Json root = parse_json(read_text(scratch / "game.json"), "game");
    const Json& written = root["worlds"].items.at(0);
    EXPECT_EQ(root["kinds"].items.at(written["screens"].items.at(0)["collision"].items.at(21).integer()).text,
              "slope-down");
    EXPECT_EQ(written["entities"].items.at(0)["id"].text, "999999999999999");
    EXPECT_EQ(written["entities"].items.at(0)["properties"]["score"].integer(), 10);
}

}  // namespace
}  // namespace ledge
