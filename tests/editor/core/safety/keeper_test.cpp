#include "editor/core/safety/keeper.hpp"

#include <gmock/gmock.h>

#include "shared/base/parallel.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

// One editor, without its window.
struct KeptDocument {
    KeptDocument(const Path& store, Opened opened)
        : document(std::move(opened)),
          keeper(store, {[this](const std::string& words) { warnings += words; }, [this] { ++reloads; },
                         [this](const Opened& found) { theirs = found; }}) {
        keeper.watch(&document);
    }
    void set_time_limit(double seconds) {
        Project project = document.project();
        project.worlds[0].edit().time_limit = seconds;
        document.history.commit("Edit", project);
    }
    double time_limit() const { return document.project().worlds[0]->time_limit; }
    void let_time_pass() {
        for (int poll = 0; poll < 3; ++poll) {
            keeper.finish();
            keeper.poll();
        }
        keeper.finish();
    }
    // Returns what went wrong.
    std::string save(const Path& to, const SaveOptions& options = {}) {
        std::string outcome;
        keeper.save(to, options, [&](const std::exception_ptr& failure, const Notes&) {
            if (failure) outcome = message_of(failure);
        });
        keeper.finish();
        return outcome;
    }

    Document document;
    std::string warnings;
    int reloads = 0;
    std::optional<Opened> theirs;
    Keeper keeper;
};

class Keeping : public testing::Test {
protected:
    void SetUp() override { start(project_from_template(Movement::Classic)); }
    // Whatever editor was running ends as if it were killed.
    void start(Opened opened) { editor.emplace(store, std::move(opened)); }
    void change_outside(double seconds) const {
        Opened other = load_project(folder);
        other.project.worlds[0].edit().time_limit = seconds;
        save_project(other, folder, {.flush = Flush::No});
    }

    Scratch scratch;
    Path store = scratch / "state";
    Path folder = scratch / "game";
    std::optional<KeptDocument> editor;
};

TEST_F(Keeping, AProjectThatWasNeverSavedComesBackWithItsArt) {
    for (const double seconds : {5, 6}) {
        editor->set_time_limit(seconds);
        editor->let_time_pass();
    }
    const Project lost = editor->document.project();
    EXPECT_TRUE(editor->keeper.orphans().empty()) << "a living editor's work is no orphan";
    start({});
    const std::vector<Orphan> orphans = editor->keeper.orphans();
    ASSERT_EQ(orphans.size(), 1U);
    EXPECT_TRUE(editor->keeper.recover(orphans[0], read_orphan(orphans[0])));
    EXPECT_TRUE(editor->document.unsaved() && editor->document.project() == lost);
    EXPECT_EQ(editor->save(folder), "");
    EXPECT_TRUE(load_project(folder).notes.empty());
    start({});
    EXPECT_TRUE(editor->keeper.orphans().empty());
}

TEST_F(Keeping, RecoveryWritesOnlyTheScreensThatChanged) {
    Project project = editor->document.project();
    World& world = project.worlds[0].edit();
    world.cover({0, 0, 2000, 120});
    for (int y = 0; y < 120; ++y) write_row(world.layers[4], world.grid, {0, y}, std::vector(2000, Cell::of(1, 1)));
    editor->document.history.commit("Fill", project);
    editor->let_time_pass();
    set_cell(project.worlds[0].edit().layers[4], Grid{}, {500, 50}, {});
    editor->document.history.draft(project);
    editor->let_time_pass();
    editor.reset();
    const Orphan orphan = find_orphans(store / "recovery").at(0);
    EXPECT_LT(stamp_of(orphan.folder / "changes").size * 20, stamp_of(orphan.folder / "base").size);
    EXPECT_TRUE(read_orphan(orphan).project == project);
}

TEST_F(Keeping, AFailedSaveSaysSoAndTheWorkStaysUnsaved) {
    editor->set_time_limit(5);
    EXPECT_THAT(editor->save(scratch.write("file", "") / "game"), HasSubstr("not a directory"));
    EXPECT_TRUE(editor->document.unsaved());
    EXPECT_TRUE(editor->document.home().empty());
}

TEST_F(Keeping, AnEditMadeDuringASaveStaysUnsaved) {
    editor->keeper.save(folder, {}, [](const std::exception_ptr&, const Notes&) {});
    editor->set_time_limit(5);
    editor->keeper.finish();
    EXPECT_TRUE(editor->document.unsaved());
    editor->document.history.undo();
    EXPECT_FALSE(editor->document.unsaved());
}

TEST_F(Keeping, AnOutsideChangeReloadsWhenNothingIsUnsaved) {
    editor->save(folder);
    change_outside(9);
    editor->let_time_pass();
    EXPECT_EQ(editor->reloads, 1);
    EXPECT_EQ(editor->time_limit(), 9);
    EXPECT_FALSE(editor->document.unsaved());
}

TEST_F(Keeping, AnOutsideChangeOverUnsavedEditsLosesNeither) {
    editor->save(folder);
    editor->set_time_limit(5);
    change_outside(9);
    EXPECT_THAT(editor->save(folder), HasSubstr("something else has changed"));
    editor->let_time_pass();
    ASSERT_TRUE(editor->theirs);
    EXPECT_EQ(editor->time_limit(), 5);
    editor->keeper.keep_mine(*editor->theirs);
    EXPECT_EQ(editor->save(folder), "");
    EXPECT_EQ(load_project(folder).project.worlds[0]->time_limit, 5);
    EXPECT_EQ(load_project(editor->keeper.backups().at(0).folder).project.worlds[0]->time_limit, 9);
}

TEST_F(Keeping, TheirVersionIsBackedUpWhenAReloadIsUndoneAndSaved) {
    editor->save(folder);
    editor->set_time_limit(5);
    editor->save(folder);
    change_outside(9);
    editor->let_time_pass();
    editor->document.history.undo();
    EXPECT_EQ(editor->save(folder), "");
    EXPECT_EQ(load_project(editor->keeper.backups().at(0).folder).project.worlds[0]->time_limit, 9);
}

TEST_F(Keeping, TheirVersionIsNotReplacedIfItCannotBeBackedUp) {
    scratch.write("state/backups", "a file in the folder's place");
    editor->save(folder);
    editor->set_time_limit(5);
    EXPECT_EQ(editor->save(folder), "") << "one's own version needs no backup";
    editor->set_time_limit(6);
    change_outside(9);
    EXPECT_THAT(editor->save(folder, {.replace_outside_changes = true}), HasSubstr("cannot be backed up"));
    editor->let_time_pass();
    ASSERT_TRUE(editor->theirs);
    editor->keeper.keep_mine(*editor->theirs);
    EXPECT_THAT(editor->save(folder), HasSubstr("cannot be backed up"));
    EXPECT_EQ(load_project(folder).project.worlds[0]->time_limit, 9);
    EXPECT_TRUE(editor->document.unsaved());
    EXPECT_EQ(editor->save(scratch / "elsewhere"), "");
}

TEST_F(Keeping, ConflictMarkersAreReportedAndCostTheOpenProjectNothing) {
    editor->save(folder);
    const Project before = editor->document.project();
    scratch.write("game/worlds/Meadow.xml", "<world>\n<<<<<<< HEAD\n");
    editor->let_time_pass();
    EXPECT_THAT(editor->warnings, HasSubstr("Meadow.xml:2: git left conflict markers"));
    EXPECT_TRUE(editor->document.project() == before);
}

TEST_F(Keeping, TwoEditorsNoticeEachOther) {
    editor->save(folder);
    editor->let_time_pass();
    EXPECT_EQ(editor->warnings, "");
    const KeptDocument second(scratch / "another user", load_project(folder));
    editor->let_time_pass();
    EXPECT_THAT(second.warnings, HasSubstr("another Ledge"));
    EXPECT_EQ(editor->warnings, second.warnings);
}

TEST_F(Keeping, OnlyTheLatestBackupsAreKept) {
    scratch.write("game/project.ledge", "old");
    for (std::size_t count = 0; count < kBackupsKept + 1; ++count) back_up(store, folder, {});
    scratch.write("game/project.ledge", "new");
    back_up(store, folder, {});
    const std::vector<Backup> backups = backups_of(store, folder);
    ASSERT_EQ(backups.size(), kBackupsKept);
    EXPECT_EQ(read_file(backups[0].folder / "project.ledge"), "new");
}

TEST_F(Keeping, TwoEditorsCanBackUpAtOnce) {
    scratch.write("game/project.ledge", "whole");
    parallel_for(kBackupsKept, [&](std::size_t) { back_up(store, folder, {}); });
    const std::vector<Backup> backups = backups_of(store, folder);
    EXPECT_EQ(backups.size(), kBackupsKept);
    for (const Backup& backup : backups) EXPECT_EQ(read_file(backup.folder / "project.ledge"), "whole");
}

TEST_F(Keeping, ALoneAnimationFileIsSavedInPlaceAndWatched) {
    const Path file = scratch.write("hero.xml", "<animation name=RUN><frame value=1 type=Sprite /></animation>");
    Progress progress;
    start(open_for_editing({{file}}, progress));
    Project project = editor->document.project();
    project.animations[0].edit().sequences[0].edit().name = "WALK";
    editor->document.history.commit("Rename", project);
    EXPECT_EQ(editor->save(editor->document.home()), "");
    EXPECT_THAT(read_file(file), HasSubstr("name=\"WALK\""));
    scratch.write("hero.xml", "<animation name=SKIP><frame value=1 type=Sprite /></animation>");
    editor->let_time_pass();
    EXPECT_EQ(editor->document.project().animations[0]->sequences[0]->name, "SKIP");
}

}  // namespace
}  // namespace ledge
