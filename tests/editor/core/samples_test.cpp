#include "editor/core/samples.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "editor/core/check_report.hpp"
#include "runtime/play/saved_runs.hpp"
#include "runtime/play/trace.hpp"
#include "shared/base/embedded.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/model/collision_kind.hpp"
#include "shared/scene/png_export.hpp"
#include "shared/sim/actor_states.hpp"
#include "shared/sim/thing.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

void expect_a_clean_check(const Opened& opened) {
    std::vector<std::size_t> worlds(opened.project.worlds.size());
    std::iota(worlds.begin(), worlds.end(), 0);
    std::vector<Progress> progress(worlds.size());
    const ProjectCheck check = check_project(opened, worlds, {{.hold_ticks = kHumanHoldTicks}}, progress);
    EXPECT_TRUE(check.passes() && check.problems.empty()) << check_report_text(opened.project, check);
    EXPECT_THAT(opened.notes, testing::IsEmpty());
}

std::vector<InputFile> runs_of_sample(const std::string& folder) {
    std::vector<InputFile> runs;
    for (const Path& file : saved_runs(Path(LEDGE_SOURCE_DIR) / "levels" / folder))
        runs.push_back(read_input_file(file));
    return runs;
}

TEST(Samples, TheClassicGameComesFirstAndTheDungeonIsCinematic) {
    ASSERT_THAT(sample_folders(), testing::ElementsAre("classic", "dungeon"));
    const Project classic = open_sample("classic").project;
    EXPECT_EQ(classic.tuning.movement, Movement::Classic);
    ASSERT_EQ(classic.worlds.size(), 2U);
    EXPECT_GE(classic.worlds[0]->screens.size() + classic.worlds[1]->screens.size(), 20U);

    const Project dungeon = open_sample("dungeon").project;
    EXPECT_EQ(dungeon.tuning.movement, Movement::Cinematic);
    EXPECT_EQ(dungeon.worlds[0]->camera, CameraMode::Flip);
    EXPECT_GE(dungeon.worlds[0]->screens.size(), 8U);
}

TEST(Samples, HaveNoProblemsAndCanBeFinishedAtAHumanPace) {
    for (const std::string& folder : sample_folders()) expect_a_clean_check(open_sample(folder));
}

TEST(Samples, SoCanTheTemplates) {
    for (const Movement movement : {Movement::Classic, Movement::Cinematic}) {
        expect_a_clean_check(project_from_template(movement));
    }
}

TEST(Samples, EachWorldHasARunThatTakesEveryGemWithoutDying) {
    for (const std::string& folder : sample_folders()) {
        const Project project = open_sample(folder).project;
        std::set<std::size_t> played;
        for (const InputFile& run : runs_of_sample(folder)) {
            SCOPED_TRACE(run.world);
            const std::size_t world = world_of_run(project, run).value();
            const State last = replay(Stage(project, world), run);
            EXPECT_EQ(last.outcome, Outcome::Exited);
            EXPECT_EQ(last.deaths, 0);
            EXPECT_EQ(last.gems, std::ssize(entities_with_role(project, *project.worlds[world], Role::Gem)));
            played.insert(world);
        }
        EXPECT_EQ(played.size(), project.worlds.size());
    }
}

TEST(Samples, AUsersCopyHasNoRunsForAnEditToSpoil) {
    const Scratch scratch;
    Opened copy = open_sample("classic");
    save_project(copy, scratch / "mine");
    EXPECT_THAT(saved_runs(scratch / "mine"), testing::IsEmpty());
}

TEST(Samples, TheDungeonsRunShowsEveryMove) {
    const Project project = open_sample("dungeon").project;
    std::string trace;
    write_trace(Stage(project, 0), runs_of_sample("dungeon").at(0), [&](std::string_view rows) { trace += rows; });
    for (const ActorState& state : player_states(Movement::Cinematic)) {
        // The sequence comes after the 0 or 1 of the column "ground", which tells it from an event of the same name.
        const std::string column = "," + std::string(state.name) + ",";
        const bool shown =
            trace.find("0" + column) != std::string::npos || trace.find("1" + column) != std::string::npos;
        EXPECT_EQ(shown, state.name != "die") << state.name;
    }
}

TEST(Samples, TheClassicGameUsesEveryRoleAndKindOfTile) {
    const Project project = open_sample("classic").project;
    std::set<Role> roles{Role::None};
    std::set<TileKind> kinds;
    for (const Shared<World>& world : project.worlds) {
        world->entities.for_each([&](const Entity& entity) { roles.insert(role_of(project, entity)); });
        for (const Layer& layer : world->layers) {
            layer.tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) {
                for (const Cell cell : tiles.cells) kinds.insert(collision_kind(project, layer, cell));
            });
        }
    }
    EXPECT_EQ(std::ssize(roles), kRoleCount);
    EXPECT_EQ(std::ssize(kinds), kTileKindCount);
}

TEST(Samples, BackdropsThatHangAtAnOffsetAddNoMarginToAPicture) {
    const Project project = open_sample("classic").project;
    const World& world = *project.worlds[0];
    ASSERT_NE(world.first_layer(LayerType::Image)->offset, Vec2{});
    EXPECT_EQ(picture_area(world), world.grid.pixels_of(world.bounds));
}

TEST(Samples, TheirCopiesOfTheKitsPicturesAndSoundsAreUpToDate) {
    int compared = 0;
    for (const EmbeddedFile& file : embedded_levels()) {
        if (!file.name.starts_with("kit/art/") && !file.name.starts_with("kit/sounds/")) continue;
        for (const std::string& folder : sample_folders()) {
            const std::string name = folder + std::string(file.name.substr(file.name.find('/')));
            const std::string_view copy = embedded_bytes(embedded_levels(), name);
            if (copy.empty()) continue;
            EXPECT_TRUE(copy == file.bytes) << name << " differs from the kit's; run make_kit.py";
            ++compared;
        }
    }
    EXPECT_GT(compared, 0);
}

}  // namespace
}  // namespace ledge
