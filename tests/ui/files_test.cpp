#include <gmock/gmock.h>

#include "editor/core/safety/backups.hpp"
#include "shared/base/user_folders.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/scene/png_export.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

class FilesUi : public testing::Test {
protected:
    void start_from_template() { ui.click("Classic"); }
    void edit(double seconds) {
        ui.desk().edit_world("Edit", [&](World& world) { world.time_limit = seconds; });
        ui.frames();
    }
    void type_path(const Path& path) {
        ui.fill("File name", path.string());
        ui.press("Enter");
        ui.frames(2);
    }
    void save_as(const Path& path) {
        ui.press("Ctrl+Shift+S");
        type_path(path);
        ui.wait_until([&] { return same_file(ui.desk().document().home(), path); });
    }
    void wait_for(std::string_view words) {
        ui.wait_until([&] { return ui.shows(words); });
    }
    void crash_and_restart() {
        const Path store = user_folder(UserFolder::State) / "recovery";
        ui.wait_until([&] { return is_taken(store) && !std::filesystem::is_empty(store); });
        ui.restart();
        ui.frames(2);
    }

    UiDriver ui;
    Path game = ui.scratch() / "my game";
    Path level = ui.scratch().write("HOME/level ##1 %s.txt", "1.X\n###\n");
};

TEST_F(FilesUi, MakesSavesClosesAndReopensFromTheRecentList) {
    ui.press("Ctrl+N");
    ui.click("Empty");
    ui.fill("Name", "Caves");
    ui.fill("Screen, in tiles x", "30");
    ui.click("Create");
    EXPECT_EQ(ui.world().grid.screen, (Size{30, 12}));
    edit(5);
    EXPECT_EQ(ui.shell().title(), "*Caves - Ledge");
    save_as(game);
    EXPECT_EQ(ui.shell().title(), "Caves - Ledge");
    ui.press("Ctrl+W");
    ui.click("my game");
    ui.wait_until([&] { return ui.desk().world() != nullptr; });
    EXPECT_EQ(ui.world().time_limit, 5);
}

TEST_F(FilesUi, AsksBeforeUnsavedWorkIsDropped) {
    start_from_template();
    edit(5);
    ui.send({InputEvent::Type::Close});
    ui.click("Cancel");
    EXPECT_FALSE(ui.desk().quit);
    ui.press("Ctrl+Q");
    ui.click("Save");
    type_path(game);
    ui.wait_until([&] { return ui.desk().quit; });
    EXPECT_EQ(load_project(game).project.worlds[0]->time_limit, 5);
    ui.restart();
    EXPECT_TRUE(ui.has("Recent")) << "nothing is left to recover";
}

TEST_F(FilesUi, AFailedSaveShowsAnErrorAndKeepsTheMarker) {
    start_from_template();
    edit(5);
    ui.press("Ctrl+S");
    type_path(level / "game");
    wait_for("The save failed");
    EXPECT_TRUE(ui.shell().title().starts_with("*"));
}

TEST_F(FilesUi, RecoversAfterACrashAndOffersToDiscard) {
    start_from_template();
    save_as(game);
    edit(5);
    crash_and_restart();
    EXPECT_EQ(ui.world().time_limit, 5);
    EXPECT_TRUE(ui.desk().document().unsaved() && ui.desk().dialogs.empty());
    EXPECT_TRUE(same_file(ui.desk().document().home(), game));
    ui.click("Discard my changes");
    EXPECT_FALSE(ui.desk().document().unsaved());
}

TEST_F(FilesUi, RecoveredWorkOnAnImportIsNotAnnouncedAsAnImport) {
    ui.drop({level});
    wait_for("Imported");
    edit(5);
    crash_and_restart();
    EXPECT_TRUE(ui.shows("Recovered your unsaved changes"));
    EXPECT_FALSE(ui.shows("Imported"));
}

TEST_F(FilesUi, TheQuestionAboutADropCountsItsFilesAndShowsALongNameWhole) {
    start_from_template();
    const std::string name = std::string(90, 'w') + ".txt";
    ui.drop({ui.scratch().write(name, "1X\n##\n"), level});
    ui.frames(4);
    EXPECT_LE(ui.mark_of(name + " and 1 other file").max.x, ui.mark_of("Add to the project").max.x + 1);
    ui.click("Open by themselves");
    ui.wait_until([&] { return ui.project().worlds.size() == 2; });
    EXPECT_EQ(ui.project().worlds[1]->name, level.stem());
}

TEST_F(FilesUi, AnOutsideChangeAsksAndUndoBringsMineBack) {
    start_from_template();
    save_as(game);
    edit(5);
    Opened other = load_project(game);
    other.project.worlds[0].edit().time_limit = 9;
    save_project(other, game);
    wait_for("Load theirs");
    ui.click("Load theirs");
    EXPECT_EQ(ui.world().time_limit, 9);
    ui.press("Ctrl+Z");
    EXPECT_EQ(ui.world().time_limit, 5);
}

TEST_F(FilesUi, RestoresABackupFromTheMenu) {
    start_from_template();
    save_as(game);
    edit(5);
    ui.press("Ctrl+S");
    ui.wait_until([&] { return !ui.desk().document().unsaved(); });
    ui.menu("File", "Restore a backup…");
    ui.click(backups_of(user_folder(UserFolder::State) / "backups", game).at(0).date());
    EXPECT_EQ(ui.world().time_limit, 0);
}

TEST_F(FilesUi, RenamesTheProject) {
    start_from_template();
    ui.menu("File", "Project settings…");
    ui.fill("Game title", "Caves");
    ui.click("Apply");
    EXPECT_EQ(ui.project().name, "Caves");
}

TEST_F(FilesUi, WideningASheetMovesNoTileWhetherTheEditorIsOpenOrClosed) {
    start_from_template();
    save_as(game);
    const auto picture = [&] {
        ImageCache images;
        return paint_scene({ui.project()}, images, ui.desk().assets(), picture_area(ui.world()));
    };
    const Image before = picture();
    const Tileset tileset = *ui.project().tilesets[0];
    const auto widen = [&] {
        const Image sheet = decode_image(read_file(game / tileset.image), "");
        Image wider({sheet.size.width + 48, sheet.size.height});
        for (int y = 0; y < sheet.size.height; ++y) std::copy_n(&sheet.at(0, y), sheet.size.width, &wider.at(0, y));
        write_file(game / tileset.image, encode_png(wider), Flush::No);
    };
    const auto expect_columns = [&](int added) {
        ui.wait_until(
            [&] { return ui.desk().world() && ui.project().tilesets[0]->columns() == tileset.columns() + added; });
        const Tileset& now = *ui.project().tilesets[0];
        EXPECT_TRUE(picture() == before && now.tiles == tileset.tiles && now.terrains == tileset.terrains);
    };
    widen();
    expect_columns(3);
    ui.press("Ctrl+W");
    ui.click("Don't save");
    widen();
    ui.drop({game});
    expect_columns(6);
}

TEST_F(FilesUi, OpensWithTheMouseAlone) {
    ui.click("Open…");
    ui.double_click_at(ui.find(level.filename().string()));
    ui.wait_until([&] { return ui.desk().world() != nullptr; });
    EXPECT_EQ(ui.world().name, level.stem());
}

TEST_F(FilesUi, ABadFileCostsNothingAndALegendMendsIt) {
    start_from_template();
    const Project before = ui.project();
    ui.drop({ui.scratch().write("odd.txt", "1X\n#?\n")});
    ui.click("Add to the project");
    wait_for("odd.txt:2:");
    EXPECT_TRUE(ui.project() == before);
    ui.click("Choose a legend…");
    type_path(ui.scratch().write("odd legend", "? = spikes"));
    ui.wait_until([&] { return ui.project().worlds.size() == 2; });
    EXPECT_EQ(ui.world().name, "odd");

    ui.menu("File", "Review the import…");
    ui.click("Scenery");
    EXPECT_EQ(ui.world().layers[0].collision, LayerCollision::Scenery);
}

TEST_F(FilesUi, ACsvGridIsReadAgainWithAnotherEmptyValueAndASheet) {
    ui.drop({ui.scratch().write("grid.csv", "0,0\n1,1\n")});
    wait_for("Review");
    ui.click("Review");
    ui.frames(4);  // the dialog takes the height of its notes
    const auto first_cell = [&] { return cell_at(ui.world().layers[0], ui.world().grid, {}); };
    EXPECT_TRUE(first_cell().empty());
    ui.click("Empty cells");
    ui.click("-1");
    ui.wait_until([&] { return !first_cell().empty() && ui.has("Choose a sheet…"); });
    ui.frames(4);
    ui.click("Choose a sheet…");
    type_path(ui.scratch().write("rock.png", encode_png(Image({32, 32}))));
    ui.wait_until([&] { return ui.project().find_tileset(first_cell().tileset())->image == "art/rock.png"; });
}

TEST_F(FilesUi, ExportsOverItsSourceOnlyOnceAsked) {
    ui.drop({level});
    wait_for("Imported");
    ui.desk().edit_world("Edit", [](World& world) { set_cell(world.layers[0], world.grid, {1, 1}, {}); });
    ui.press("Ctrl+E");
    ui.click("Text level");
    ui.click("Export…");
    type_path(level);
    EXPECT_EQ(read_file(level), "1.X\n###\n");
    ui.click("Replace");
    wait_for("Exported");
    EXPECT_EQ(read_file(level), "1.X\n#.#\n");
}

TEST_F(FilesUi, ExportsTheSelection) {
    start_from_template();
    ui.press("R");
    ui.drag(ui.at_tile({18, 8}), ui.at_tile({22, 10}));
    ui.press("Ctrl+E");
    ui.click("Text level");
    ui.click("The selection");
    ui.click("Export…");
    type_path(ui.scratch() / "part");
    wait_for("Exported");
    EXPECT_EQ(read_file(ui.scratch() / "part.txt").size(), 3U * 6);
}

TEST_F(FilesUi, ExportsAScreenAndRepeatsItOnEverySave) {
    start_from_template();
    save_as(game);
    const Path target = ui.scratch() / "screen.txt";
    ui.press("Ctrl+E");
    ui.click("Text level");
    ui.click("This screen");
    ui.click("Repeat on every save");
    ui.click("Export…");
    type_path(ui.scratch() / "screen");
    wait_for("Exported");
    EXPECT_EQ(read_file(target).size(), 12U * 21);
    std::filesystem::remove(target);
    ui.press("Ctrl+S");
    ui.wait_until([&] { return is_file(target); });
}

}  // namespace
}  // namespace ledge
