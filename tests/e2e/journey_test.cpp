// The main job, done in the real programs with a real mouse and keyboard.
#include <gmock/gmock.h>

#include <csignal>

#include "shared/base/text.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/e2e/desktop.hpp"

namespace ledge {
namespace {

struct Journey : testing::Test {
    Desktop desktop;
    const Path project = desktop.scratch() / "game";

    // Two screens of flat ground, with the start at the left and the exit at the right.
    Journey() {
        std::string level;
        for (int row = 0; row < 10; ++row) level += std::string(30, '.') + "\n";
        level += ".1........G.................X.\n" + std::string(30, '#') + "\n";
        output_of(
            {Path(LEDGE_BIN_DIR) / "ledge", "import", desktop.scratch().write("level.txt", level), "-o", project});
    }

    // In one sweep of the mouse, with no samples between its ends.
    void stroke(TilePos from, TilePos to) {
        const std::string step = desktop.fact("step");
        desktop.point_at(from);
        desktop.xdotool({"mousedown", "1"});
        desktop.point_at(to);
        desktop.xdotool({"mouseup", "1"});
        desktop.wait_for("step", std::to_string(std::stoi(step) + 1));
    }

    void open_editor() {
        desktop.launch("ledge", {project});
        desktop.wait_to_show("canvas");
    }

    void export_from_the_menu(const std::string& format, const std::string& name) {
        desktop.click("File menu");
        desktop.click("Export…");
        desktop.click(format);
        desktop.click("Export…");
        desktop.fill("File name", name);
        desktop.xdotool({"key", "Return"});
        desktop.wait_until(name, [&] { return is_file(desktop.scratch() / name); });
    }
};

TEST_F(Journey, ThePanelsAreStillDrawnAfterTheThemeChanges) {
    constexpr unsigned kLightPanel = 0xF4F4F7;
    open_editor();
    ASSERT_FALSE(desktop.shows_colour(kLightPanel));
    desktop.click("View menu");
    desktop.click("Light theme");
    desktop.wait_until("a light panel", [&] { return desktop.shows_colour(kLightPanel); });
}

TEST_F(Journey, PaintUndoAnimatePlaySaveReopenAndExport) {
    open_editor();
    stroke({16, 3}, {24, 3});
    stroke({16, 5}, {24, 5});
    desktop.xdotool({"key", "ctrl+z"});
    desktop.wait_for("step", "1");

    desktop.click("Animation workspace");
    desktop.fill("Duration", "345");
    desktop.click("Level workspace");
    desktop.wait_for("step", "2");

    desktop.xdotool({"key", "F5"});
    desktop.wait_for("playing", "1");
    desktop.xdotool({"keydown", "Right"});
    desktop.wait_to_show("Exit reached.  ");
    desktop.xdotool({"keyup", "Right", "key", "Escape"});
    desktop.wait_for("playing", "0");
    EXPECT_EQ(desktop.fact("step"), "2");

    EXPECT_THAT(desktop.fact("title"), testing::StartsWith("*"));
    desktop.xdotool({"key", "ctrl+s"});
    desktop.wait_until("the save", [&] { return !desktop.fact("title").starts_with('*'); });
    desktop.xdotool({"key", "ctrl+q"});
    ASSERT_EQ(desktop.program().wait(), 0) << desktop.program().output();

    open_editor();
    export_from_the_menu("Text level", "out.txt");
    export_from_the_menu("Tiled map", "out.tmx");
    const std::string exported = read_file(desktop.scratch() / "out.txt");
    EXPECT_EQ(split_lines(exported).at(3), "................#########.....");
    EXPECT_EQ(split_lines(exported).at(5), std::string(30, '.'));
    const Project saved = load_project(project).project;
    EXPECT_EQ(std::count_if(saved.animations.begin(), saved.animations.end(),
                            [](const auto& set) { return set->sequences.at(0)->frames.at(0).duration == 345; }),
              1);
}

TEST_F(Journey, AStrokeComesBackAfterTheEditorIsKilled) {
    open_editor();
    stroke({2, 3}, {6, 3});
    desktop.wait_until("the recovery store", [&] {
        std::error_code ignored;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(desktop.scratch() / "ledge/recovery", ignored)) {
            if (entry.path().filename() == "base") return true;
        }
        return false;
    });
    kill(desktop.program().id(), SIGKILL);

    open_editor();
    desktop.wait_until("unsaved changes", [&] { return desktop.fact("title").starts_with('*'); });
    export_from_the_menu("Text level", "out.txt");
    EXPECT_THAT(read_file(desktop.scratch() / "out.txt"), testing::HasSubstr("\n..#####..."));
}

TEST_F(Journey, TheGameAloneStartsAndQuitsFromItsTitle) {
    desktop.launch("ledge-play", {project});
    desktop.xdotool({"key", "Down", "Return"});
    desktop.wait_until("the end", [&] { return !is_running(desktop.program()); });
    EXPECT_EQ(desktop.program().wait(), 0) << desktop.program().output();
}

}  // namespace
}  // namespace ledge
