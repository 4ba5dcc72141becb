#include <gtest/gtest.h>

#include "shared/sim/collision.hpp"
#include "tests/support/random_level.hpp"

namespace ledge {
namespace {

constexpr unsigned kPropertySeeds = 150;
constexpr int kPropertyTicks = 1500;

struct Trial {
    AsciiLevel level;
    std::vector<Input> inputs;
};

// Three screens wide, so that actors wake and rest.
Trial random_trial(unsigned seed, TilePos corner = {}) {
    constexpr Size kTileSizes[] = {{16, 16}, {16, 16}, {40, 32}, {8, 12}};
    Dice dice(seed);
    const AsciiLevel::Rows rows = random_rows(dice, {60, 12}, "####--^H/\\abcdB~", "GGEECCCSPKDs|==TO", 40);
    AsciiLevel level(rows, seed % 2 == 0 ? Movement::Classic : Movement::Xna, kTileSizes[dice.below(4)], corner);
    send_elevators(dice, level);
    level.set(Role::Switch, "mode", seed % 3 == 0 ? "hold" : "toggle");
    level.project.tuning.crumble_return = seed % 5;
    return {level, random_play(dice, kPropertyTicks)};
}

AsciiLevel mirror_of(const AsciiLevel& level) {
    AsciiLevel mirror = level;
    const World& world = *level.project.worlds[0];
    for (TilePos at; at.y < world.bounds.height; ++at.y) {
        for (at.x = 0; at.x < world.bounds.width; ++at.x) {
            set_cell(mirror.world().layers[0], world.grid, {world.bounds.width - 1 - at.x, at.y},
                     cell_at(world.layers[0], world.grid, at).flipped_x());
        }
    }
    world.entities.for_each([&](Entity entity) {
        entity.position.x = world.grid.pixels_of(world.bounds).width - entity.position.x - entity.size.x;
        entity.flip_x = true;
        std::vector<Vec2> path = entity.path();
        for (Vec2& point : path) point.x = -point.x;
        set_property(entity.properties, {"path", points_text(path)});
        mirror.world().put(entity);
    });
    return mirror;
}

TEST(GameProperties, AMirroredLevelGivesTheMirroredPath) {
    for (unsigned seed = 0; seed < kPropertySeeds; ++seed) {
        const Trial trial = random_trial(seed);
        TestGame game(trial.level);
        TestGame mirror(mirror_of(trial.level));
        for (const Input input : trial.inputs) {
            game.tick(input);
            mirror.tick({static_cast<std::int16_t>(-input.x), input.buttons});
            const PixelPos mirrored{game.stage->bounds().width - game.feet().x, game.feet().y};
            ASSERT_TRUE(mirror.feet() == mirrored) << "seed " << seed << " tick " << game.state.tick;
        }
        EXPECT_EQ(mirror.events.size(), game.events.size()) << seed;
    }
}

TEST(GameProperties, AShiftedLevelGivesTheShiftedPath) {
    for (unsigned seed = 0; seed < kPropertySeeds; ++seed) {
        const TilePos shift = seed % 2 == 0 ? TilePos{-37, -5} : TilePos{1'000'003, -700'001};
        const Trial trial = random_trial(seed);
        TestGame game(trial.level);
        TestGame shifted(random_trial(seed, shift).level);
        for (const Input input : trial.inputs) {
            game.tick(input);
            shifted.tick(input);
            ASSERT_TRUE(shifted.feet() == game.feet() + game.stage->pixels_of(shift).origin())
                << "seed " << seed << " tick " << game.state.tick;
        }
    }
}

TEST(GameProperties, ARestoredStatePlaysOnTheSameEvenOnANewStageAndUnheard) {
    for (unsigned seed = 0; seed < kPropertySeeds; ++seed) {
        const Trial trial = random_trial(seed);
        TestGame game(trial.level);
        State kept;
        for (const Input input : trial.inputs) {
            if (game.state.tick == static_cast<int>(seed) * 7) kept = game.state;
            game.tick(input);
        }
        const Stage fresh(trial.level.project, 0);
        while (kept.tick < kPropertyTicks) step(fresh, kept, trial.inputs[kept.tick]);
        ASSERT_EQ(state_hash(kept), state_hash(game.state)) << seed;
    }
}

TEST(GameProperties, NoTickEndsWithThePlayerInsideASolid) {
    for (unsigned seed = 0; seed < 4 * kPropertySeeds; ++seed) {
        const Trial trial = random_trial(seed);
        TestGame game(trial.level);
        for (const Input input : trial.inputs) {
            step(*game.stage, game.state, input);
            const Player& player = game.player();
            if (!player.alive || !Space(*game.stage, game.state, &player).blocks(player.box)) continue;
            FAIL() << "seed " << seed << " tick " << game.state.tick;
        }
    }
}

// If the game is changed on purpose these change too. They must never differ between builds or machines.
TEST(GameProperties, ReplaysGiveThePinnedHashes) {
    const std::uint64_t pinned[] = {9423538615478766712U, 8976240427638041649U, 5689037101285361271U,
                                    11944930327800098961U};
    for (unsigned seed = 0; seed < std::size(pinned); ++seed) {
        const Trial trial = random_trial(seed);
        TestGame game(trial.level);
        std::uint64_t hash = 0;
        for (const Input input : trial.inputs) {
            game.tick(input);
            const Player& player = game.player();
            hash = mix(mix(hash, pack(player.box.x, player.box.y)), pack(player.speed_y, game.state.score));
        }
        EXPECT_EQ(mix(hash, state_hash(game.state)), pinned[seed]) << seed;
    }
}

TEST(Restart, AfterEverythingIsMovedBrokenAndCollectedIsBackAtTheFirstHash) {
    AsciiLevel level({"...............=..........", "1.B.O.E.G.K.D.s.|.P.C.....", "#####~####################"});
    level.set(Role::Enemy, "speed", "0").set(Role::Elevator, "path", "0,-40");
    TestGame game(level);
    const State first = game.state;
    const std::uint64_t first_hash = state_hash(first);
    const std::string script = "1 shoot; 30; 1 shoot; 30; 1 shoot; 30; 260 right";
    game.play(script);
    for (const EventKind kind :
         {EventKind::Break, EventKind::Enemy, EventKind::Collapse, EventKind::Gem, EventKind::Key, EventKind::Door,
          EventKind::Switch, EventKind::Checkpoint, EventKind::Crate}) {
        EXPECT_GT(game.count(kind), 0) << name_of(kind);
    }
    const std::uint64_t last_hash = state_hash(game.state);
    EXPECT_NE(last_hash, first_hash);
    EXPECT_EQ(state_hash(first), first_hash);
    game.state = start_state(*game.stage);
    EXPECT_EQ(state_hash(game.state), first_hash);
    EXPECT_EQ(state_hash(game.play(script).state), last_hash);
}

}  // namespace
}  // namespace ledge
