#include "shared/formats/kit/kit.hpp"

#include <gtest/gtest.h>

#include <set>

#include "shared/formats/animation/frame_art.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/formats/kit/kit_files.hpp"
#include "shared/sim/step.hpp"

namespace ledge {
namespace {

TEST(Kit, HasATileOfEveryKindInEveryStyle) {
    for (int index = 0; index < kTileKindCount; ++index) {
        const auto kind = static_cast<TileKind>(index);
        for (int style = -1; style < 6; ++style) {
            EXPECT_EQ(kit_tiles().tileset.kind_of(kit_tile(kind, style)), kind) << name_of(kind);
        }
    }
    EXPECT_NE(kit_tile(TileKind::OneWay, 0), kit_tile(TileKind::OneWay, 1));
    EXPECT_EQ(kit_tile(TileKind::OneWay, 0), kit_tile(TileKind::OneWay, 2));
}

TEST(Kit, TerrainsAreCompleteAndTheFirstIsSolid) {
    const Tileset& tileset = kit_tiles().tileset;
    ASSERT_EQ(tileset.terrains.size(), 3U);
    for (const Terrain& terrain : tileset.terrains) {
        std::set<int> masks;
        for (const auto& [tile, mask] : terrain.masks) masks.insert(mask);
        EXPECT_EQ(masks.size(), 47U) << terrain.name;
    }
    for (const auto& [tile, mask] : tileset.terrains[0].masks) EXPECT_EQ(tileset.kind_of(tile), TileKind::Solid);
}

TEST(Kit, AddingItTwiceChangesNothing) {
    Opened opened = project_from_template(Movement::Classic);
    const Project before = opened.project;
    EXPECT_EQ(add_kit_tileset(opened), before.tilesets[0]->id);
    add_kit_actors(opened);
    EXPECT_TRUE(opened.project == before);
}

TEST(Kit, LeavesAUsersFilesOfTheSameNameAlone) {
    Opened opened;
    opened.assets.add_bytes("art/tiles.png", "mine");
    const TilesetId id = add_kit_tileset(opened);
    EXPECT_EQ(opened.assets.read("art/tiles.png"), "mine");
    EXPECT_TRUE(opened.assets.read(opened.project.find_tileset(id)->image) == kit_file("art/tiles.png"));
}

TEST(Kit, KeepsAUsersOwnHero) {
    Opened opened;
    opened.project.animations.emplace_back(AnimationSet{"Hero"});
    opened.project.bindings.edit().push_back({"player", "run", "Hero", "dash"});
    add_kit_actors(opened);
    std::map<std::string, std::string> set_of_state;
    for (const Binding& binding : *opened.project.bindings) {
        if (binding.actor == "player") set_of_state[binding.state] += binding.set;
    }
    EXPECT_EQ(set_of_state["run"], "Hero");
    EXPECT_EQ(set_of_state["stand"], "hero 2");
}

TEST(Kit, EveryBuiltInThingAndHeroStateIsBound) {
    for (const Movement movement : {Movement::Classic, Movement::Xna, Movement::Cinematic}) {
        const Project project = project_from_template(movement).project;
        std::set<std::string> bound;
        for (const Binding& binding : *project.bindings) bound.insert(binding.actor + " " + binding.state);
        for (const auto& types : {builtin_entity_types(), *project.entity_types}) {
            for (const EntityType& type : types) EXPECT_TRUE(bound.contains(type.name + " idle")) << type.name;
        }
        for (const std::string state : {"stand", "run", "jump", "fall", "land", "die"}) {
            EXPECT_TRUE(bound.contains("player " + state)) << state;
        }
    }
}

TEST(Kit, NoSpriteOrSoundIsMissing) {
    for (const Movement movement : {Movement::Classic, Movement::Xna, Movement::Cinematic}) {
        const Opened opened = project_from_template(movement);
        std::map<std::string, Size> sizes;
        const auto size_of = [&](const std::string& asset) {
            if (!sizes.contains(asset)) sizes[asset] = image_size(opened.assets.read(asset), asset);
            return sizes[asset];
        };
        for (const Shared<AnimationSet>& set : opened.project.animations) {
            for (const SequenceProblem& problem : art_problems(*set, opened.assets, size_of)) {
                ADD_FAILURE() << set->name << ": " << problem.message;
            }
        }
        EXPECT_EQ(size_of(opened.project.tilesets[0]->image), opened.project.tilesets[0]->image_size);
        EXPECT_TRUE(opened.assets.read(opened.project.sounds->at("jump")).starts_with("RIFF"));
    }
}

TEST(Kit, TheMeadowIsFinishedByRunningRightAndJumpingTheWaterAndSpikes) {
    const Project project = project_from_template(Movement::Classic).project;
    const Stage stage(project, 0);
    State state = start_state(stage);
    while (state.outcome == Outcome::Playing && state.tick < 20 * kTicksPerSecond) {
        const int column = state.player.box.x / 16;
        const bool jump = (column >= 19 && column < 23) || (column >= 35 && column < 38);
        step(stage, state, {kFullTilt, static_cast<std::uint8_t>(jump ? Input::Jump : 0)});
    }
    EXPECT_EQ(state.outcome, Outcome::Exited);
    EXPECT_EQ(state.deaths, 0);
    EXPECT_GT(state.gems, 0);
}

TEST(Kit, TemplatesStandTheirStartAndExitOnGround) {
    for (const Movement movement : {Movement::Classic, Movement::Xna, Movement::Cinematic}) {
        const Project project = project_from_template(movement).project;
        EXPECT_EQ(project.tuning.movement, movement);
        const World& world = *project.worlds.at(0);
        const Layer& ground = world.layers.at(world.layers.size() - 2);
        int standing = 0;
        world.entities.for_each([&](const Entity& entity) {
            if (entity.type != "start" && entity.type != "exit") return;
            const TilePos below = world.grid.tile_at({entity.box().x, entity.box().bottom()});
            const Cell cell = cell_at(ground, world.grid, below);
            standing += !cell.empty() && project.tilesets[0]->kind_of(cell.tile()) == TileKind::Solid ? 1 : 0;
        });
        EXPECT_EQ(standing, 2);
    }
}

}  // namespace
}  // namespace ledge
