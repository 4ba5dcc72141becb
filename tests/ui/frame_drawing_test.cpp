#include "editor/ui/shell/frame_drawing.hpp"

#include <glad/gl.h>
#include <gtest/gtest.h>

#include "editor/ui/shell/run_editor.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "editor/ui/widgets/theme.hpp"
#include "runtime/host/renderer.hpp"
#include "runtime/host/window.hpp"
#include "tests/support/painted_world.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

class FrameDrawing : public testing::Test {
protected:
    static constexpr Size kSize{1000, 600};

    void SetUp() override {
        if (std::getenv("DISPLAY") == nullptr) GTEST_SKIP() << "there is no display";
        window_.emplace("Ledge test", kSize, false);
        renderer_.emplace();
        shell_.emplace(scratch_ / "preferences.xml", &*renderer_);
        start_imgui_drawing();
        desk().preferences.set_flag("route.enabled", false);
        desk().open(std::make_unique<Document>(painted_world({2, 2})));
        for (int settling = 0; settling < 5; ++settling) frame();
    }
    void TearDown() override {
        if (shell_) stop_imgui_drawing();
    }

    Desk& desk() { return shell_->desk(); }
    // Time stands still, so that no check starts and changes the status bar.
    bool frame() { return draw_editor_frame(*shell_, drawer, kSize, 0); }
    void draw_as_imgui_would() {
        shell_->frame(kSize, 0);
        renderer_->begin_frame(kSize);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_imgui_frame();
    }
    static std::vector<Colour> pixels() {
        Image image(kSize);
        glReadPixels(0, 0, kSize.width, kSize.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        return image.pixels;
    }

    FrameDrawer drawer;

private:
    Scratch scratch_;
    std::optional<Window> window_;
    std::optional<Renderer> renderer_;
    std::optional<Shell> shell_;
};

TEST_F(FrameDrawing, AFrameIsDrawnOnlyIfItDiffersOrTheWindowLostIt) {
    EXPECT_FALSE(frame());
    for (int x = 0; x < 2; ++x) {  // the second changes nothing but the scene
        desk().edit_world("Erase", [&](World& world) { set_cell(world.layers[0], world.grid, {x, 0}, {}); });
        EXPECT_TRUE(frame());
        frame();
        EXPECT_FALSE(frame());
    }
    drawer.forget();
    EXPECT_TRUE(frame());
}

TEST_F(FrameDrawing, ClearedBackgroundsLookJustAsImGuiDrawsThem) {
    const ImVec4 bar = ImGui::ColorConvertU32ToFloat4(theme().bar);
    glClearColor(bar.x, bar.y, bar.z, 1);
    draw_as_imgui_would();
    const std::vector<Colour> blended = pixels();
    drawer.forget();
    ASSERT_TRUE(drawer.draw(desk(), kSize));  // the same layout, which other threads' results could change
    EXPECT_TRUE(pixels() == blended);
}

}  // namespace
}  // namespace ledge
