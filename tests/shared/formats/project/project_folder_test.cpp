#include "shared/formats/project/project_folder.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "tests/shared/formats/project/every_field.hpp"
#include "tests/support/folder_contents.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

using testing::HasSubstr;

class ProjectFolder : public testing::Test {
protected:
    void save() { save_project(opened, folder, {.flush = Flush::No}); }
    void replace_in(const std::string& name, const std::string& from, const std::string& to) const {
        std::string text = read_file(folder / name);
        write_file(folder / name, text.replace(text.find(from), from.size(), to), Flush::No);
    }
    std::string load_error() const {
        return error_of([&] { load_project(folder); });
    }
    World& world() { return opened.project.worlds[0].edit(); }
    void paint(TilePos at) {
        set_cell(*world().find_layer(world().first_layer(LayerType::Tiles)->id), world().grid, at, Cell::of(1, 5));
    }

    Scratch scratch;
    Path folder = scratch / "game";
    Opened opened = project_from_template(Movement::Classic);
    const std::string meadow = "worlds/Meadow.xml";
};

TEST_F(ProjectFolder, StoresEveryFieldAndSavesTheSameBytesAgain) {
    opened = {project_with_every_field()};
    save();
    Opened loaded = load_project(folder);
    EXPECT_TRUE(loaded.project == opened.project);
    save_project(loaded, scratch / "copy", {.flush = Flush::No});
    EXPECT_EQ(folder_contents(scratch / "copy"), folder_contents(folder));
}

TEST_F(ProjectFolder, OpensTheVersion1Fixture) {
    const Project loaded = load_project(LEDGE_SOURCE_DIR "/tests/fixtures/version-1").project;
    Project expected = project_with_every_field();
    EXPECT_EQ(loaded.tuning.movement, Movement::Cinematic);
    expected.tuning = loaded.tuning;  // settings come and go
    EXPECT_TRUE(loaded == expected);
}

TEST_F(ProjectFolder, KeepsAnyText) {
    const auto survives = [](const std::string& text) {
        const Project project = project_with_every_field(text);
        Notes notes;
        ProjectLayout layout;
        return read_world_xml(write_world_xml(*project.worlds[0]), "", notes) == *project.worlds[0] &&
               read_project_xml(write_project_xml(project, {}), "", layout).tilesets == project.tilesets;
    };
    EXPECT_TRUE(survives(std::string(" \r\n\t\0\x01\xFF \xEF\x9C\x80 \xEF\xBF\xBF ]]> ## %s ../ =1 ", 33)));
    EXPECT_TRUE(rc::check([&](const std::string& text) { return survives(text); }));
}

TEST_F(ProjectFolder, TheTemplatesComeBackWithTheirAssets) {
    save();
    const Opened loaded = load_project(folder / "project.ledge");
    EXPECT_TRUE(loaded.project == opened.project);
    EXPECT_TRUE(loaded.notes.empty());
    EXPECT_TRUE(opened.notes.empty());
}

TEST_F(ProjectFolder, OneChangedTileIsOneChangedLineOfOneFile) {
    save();
    const std::string before = read_file(folder / meadow);
    const auto stamps = opened.on_disk->stamps;
    paint({3, 3});
    save();
    const std::string after = read_file(folder / meadow);
    const auto old_lines = split_lines(before);
    const auto new_lines = split_lines(after);
    ASSERT_EQ(old_lines.size(), new_lines.size());
    int changed = 0;
    for (std::size_t line = 0; line < old_lines.size(); ++line) changed += old_lines[line] != new_lines[line] ? 1 : 0;
    EXPECT_EQ(changed, 1);
    for (const auto& [name, stamp] : stamps)
        EXPECT_EQ(stamp == stamp_of(name), !same_file(name, folder / meadow)) << name;
}

TEST_F(ProjectFolder, TwoBranchesThatEditNeighbouringScreensMergeCleanly) {
    world().cover({0, 12, 60, 12});
    save();
    const Project base = opened.project;
    const auto branch = [&](const char* name, TilePos at) {
        opened.project = base;
        paint(at);
        world().put(
            {new_entity_id(), world().first_layer(LayerType::Entities)->id, "gem", "", {at.x * 16.0, at.y * 16.0}});
        return "'" + scratch.write(name, write_world_xml(world())).string() + "'";
    };
    const std::string command = "git merge-file " + branch("ours", {19, 23}) + " '" + (folder / meadow).string() +
                                "' " + branch("theirs", {20, 12});
    ASSERT_EQ(std::system(command.c_str()), 0);
    Notes notes;
    EXPECT_EQ(read_world_xml(read_file(scratch / "ours"), "", notes).entities.size(),
              base.worlds[0]->entities.size() + 2);
    EXPECT_TRUE(notes.empty());
}

TEST_F(ProjectFolder, ChangesAloneRebuildAWorldFromItsBase) {
    const World base = world();
    paint({25, 3});
    world().add_screen({0, 1});
    Entity moved = *world().entities.find(1);
    moved.position = {20, 200};
    world().put(moved);
    const std::string changes = write_world_xml(world(), &base);
    Notes notes;
    EXPECT_TRUE(read_world_xml(changes, "", notes, &base) == world());
    EXPECT_LT(changes.size(), write_world_xml(world()).size());
}

TEST_F(ProjectFolder, OpensWithOtherLineEndsAndAByteOrderMark) {
    save();
    for (const auto& [name, bytes] : folder_contents(folder)) {
        if (!name.ends_with(".xml") && !name.ends_with(".ledge")) continue;
        std::string text = "\xEF\xBB\xBF";
        for (const std::string_view line : split_lines(bytes)) text.append(line).append(name != meadow ? "\r\n" : "\r");
        write_file(folder / name, text, Flush::No);
    }
    EXPECT_TRUE(load_project(folder).project.worlds == opened.project.worlds);
}

TEST_F(ProjectFolder, NamesTheLineAndTheCauseOfAFault) {
    save();
    const std::string good = read_file(folder / meadow);
    const auto error_after = [&](const std::string& from, const std::string& to) {
        write_file(folder / meadow, good, Flush::No);
        replace_in(meadow, from, to);
        const std::string place = "Meadow.xml:" + std::to_string(line_at(good, good.find(from))) + ": ";
        EXPECT_THAT(load_error(), HasSubstr(place));
        return load_error();
    };
    EXPECT_THAT(error_after(". . .", ". ? ."), HasSubstr("not a row of 20 tiles"));
    EXPECT_THAT(error_after(". . .", ". ."), HasSubstr("not a row of 20 tiles"));
    EXPECT_THAT(error_after(". . .", "<<<<<<< HEAD\n"), HasSubstr("conflict markers"));
    EXPECT_THAT(error_after("<entity", "<entiti"), HasSubstr("has no place in <screen>"));
    EXPECT_THAT(error_after("x=\"0\"", "x=\"2000000000\""), HasSubstr("limit"));
    EXPECT_THAT(error_after("<world version=\"1\"", "<world version=\"2\""), HasSubstr("a newer Ledge"));
}

TEST_F(ProjectFolder, AMissingSheetOrSoundLosesNothing) {
    save();
    const Project whole = opened.project;
    for (const char* name : {"art", "sounds"}) std::filesystem::rename(folder / name, scratch / name);
    opened = load_project(folder);
    EXPECT_THAT(opened.notes.at(0).message, HasSubstr("missing"));
    opened.project.name = world().name = "Edited";
    save();
    for (const char* name : {"art", "sounds"}) std::filesystem::rename(scratch / name, folder / name);
    const Opened restored = load_project(folder);
    EXPECT_TRUE(restored.notes.empty());
    EXPECT_TRUE(restored.project.tilesets == whole.tilesets && restored.project.animations == whole.animations);
    EXPECT_TRUE(restored.project.worlds[0]->layers == whole.worlds[0]->layers &&
                restored.project.sounds == whole.sounds);
}

TEST_F(ProjectFolder, ARenamedWorldTakesItsFileAlongAndLeavesOthersAlone) {
    save();
    scratch.write("game/worlds/Cave.xml", "mine");
    world().name = "Cave";
    opened.project.worlds.emplace_back(World{"../cave"});
    save();
    EXPECT_EQ(read_file(folder / "worlds/Cave.xml"), "mine");
    EXPECT_FALSE(is_taken(folder / meadow));
    EXPECT_TRUE(load_project(folder).project == opened.project);
}

TEST_F(ProjectFolder, AsksBeforeItReplacesAProjectOrAnOutsideChange) {
    save();
    Opened other = project_from_template(Movement::Cinematic);
    EXPECT_THROW(save_project(other, folder), SaveRefused);
    replace_in(meadow, "name=\"Meadow\"", "name=\"Theirs\"");
    paint({1, 1});
    EXPECT_THROW(save(), SaveRefused);
    EXPECT_EQ(load_project(folder).project.worlds[0]->name, "Theirs");
    save_project(opened, folder, {.replace_outside_changes = true, .flush = Flush::No});
    EXPECT_TRUE(load_project(folder).project == opened.project);
}

TEST_F(ProjectFolder, ACopyTakesItsRunsAlong) {
    save();
    scratch.write("game/runs/mine.txt", "2 left");
    std::filesystem::create_symlink(scratch.write("secret.txt", "a key"), folder / "runs/link.txt");
    save_project(opened, scratch / "copy", {.flush = Flush::No});
    const std::map<std::string, std::string> runs{{"mine.txt", "2 left"}};
    EXPECT_EQ(folder_contents(scratch / "copy/runs"), runs);
}

TEST_F(ProjectFolder, KeepsPermissionsAndLinks) {
    namespace fs = std::filesystem;
    save();
    fs::rename(folder / meadow, folder / "real.xml");
    fs::create_symlink("../real.xml", folder / meadow);
    fs::permissions(folder / "real.xml", fs::perms(0640));
    fs::create_hard_link(folder / "project.ledge", scratch / "twin");
    opened = load_project(folder);
    paint({1, 1});
    opened.project.name = "Renamed";
    save();
    EXPECT_TRUE(fs::is_symlink(folder / meadow));
    EXPECT_EQ(fs::status(folder / "real.xml").permissions(), fs::perms(0640));
    EXPECT_TRUE(same_file(folder / "project.ledge", scratch / "twin"));
    EXPECT_TRUE(load_project(folder).project == opened.project);
}

TEST_F(ProjectFolder, AStrangersProjectReachesNothingOutsideItself) {
    save();
    std::filesystem::rename(folder / "worlds", scratch / "elsewhere");
    std::filesystem::create_symlink("../elsewhere", folder / "worlds");
    const auto outside = folder_contents(scratch / "elsewhere");
    opened = load_project(folder);
    paint({1, 1});
    EXPECT_THROW(save(), SaveRefused);
    EXPECT_EQ(folder_contents(scratch / "elsewhere"), outside);

    replace_in("project.ledge", meadow, "worlds/../../elsewhere/Meadow.xml");
    EXPECT_THAT(load_error(), HasSubstr("within the project"));
}

TEST_F(ProjectFolder, CopiesOnlyImagesAndSoundsAndOnlyIntoTheFolder) {
    save();
    std::filesystem::create_symlink(scratch.write("secret", "a key"), folder / "art/key.png");
    scratch.write("outside.png", read_file(folder / "art/tiles.png"));
    opened.project.sounds.edit() = {{"jump", "art/key.png"}, {"land", "../outside.png"}};
    save_project(opened, scratch / "deep/copy", {.flush = Flush::No});
    EXPECT_FALSE(is_taken(scratch / "deep/copy/art/key.png"));
    EXPECT_FALSE(is_taken(scratch / "deep/outside.png"));
    EXPECT_EQ(opened.notes.size(), 2U);
}

}  // namespace
}  // namespace ledge
