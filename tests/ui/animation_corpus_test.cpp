#include "tests/support/corpus.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

using AnimationCorpusUi = CorpusTest;

TEST_F(AnimationCorpusUi, RealFilesShowAndAnUnchangedSourceIsNoEdit) {
    UiDriver ui;
    int shown = 0;
    for (const auto& [folder, extension] : {std::pair("sequences", ".xml"),
                                            {"sequences", ".S"},
                                            {"sprites", ".aseprite"},
                                            {"sprites", ".ase"},
                                            {"sprites", ".json"}}) {
        for (const Path& file : corpus_files(folder, extension)) {
            const Source source{{file}};
            if (!error_of([&] { ui.desk().open(std::make_unique<Document>(open_source(source), source)); }).empty())
                continue;
            ui.frames(2);
            ui.poll();
            ui.poll();
            EXPECT_TRUE(ui.has("Timeline")) << file;
            EXPECT_FALSE(ui.desk().history().can_undo()) << file;
            EXPECT_TRUE(ui.desk().dialogs.empty()) << file;
            ++shown;
        }
    }
    EXPECT_GT(shown, 20);
}

}  // namespace
}  // namespace ledge
