#include "runtime/host/renderer.hpp"

#include <glad/gl.h>
#include <gtest/gtest.h>

#include "runtime/host/window.hpp"
#include "shared/scene/png_export.hpp"
#include "tests/support/swatch_scene.hpp"

namespace ledge {
namespace {

class Rendering : public testing::Test, public SwatchScene {
protected:
    static constexpr Size kSize{400, 300};

    Rendering() : SwatchScene({60, 60}) { scene.background = {0, 0, 0, 255}; }
    void SetUp() override {
        if (std::getenv("DISPLAY") == nullptr) GTEST_SKIP() << "there is no display";
        window_.emplace("Ledge test", kSize, false);
        renderer_.emplace();
    }

    Image drawn(Vec2 centre, double zoom, double ui_scale = 1) {
        scene.camera = {
            centre, zoom, {static_cast<int>(kSize.width / ui_scale), static_cast<int>(kSize.height / ui_scale)}};
        renderer_->begin_frame(kSize);
        renderer_->draw(scene, images, assets, {0, 0, kSize.width, kSize.height});
        Image image(kSize);
        for (int y = 0; y < kSize.height; ++y) {
            glReadPixels(0, kSize.height - 1 - y, kSize.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
        }
        return image;
    }
    const Renderer& renderer() const { return *renderer_; }

private:
    std::optional<Window> window_;
    std::optional<Renderer> renderer_;
};

TEST_F(Rendering, NoLineShowsBetweenTilesAtAnyZoomOrScale) {
    fill(kGreenTile);
    for (const double ui_scale : {1.0, 1.25, 1.5}) {
        for (const double zoom : {0.03, 0.11, 0.37, 0.8, 1.0, 1.94, 7.3}) {
            const Image image = drawn({9600.3, 5760.7}, zoom, ui_scale);
            EXPECT_EQ(std::count(image.pixels.begin(), image.pixels.end(), kGreen), kSize.area()) << zoom;
        }
    }
}

TEST_F(Rendering, AtFullSizeItIsThePaintedPictureHoweverFarFromTheOrigin) {
    for (const int far : {0, -30'000'000}) {
        for (int step = 0; step < 20; ++step) put({far + step, step}, Cell::of(1, step % 3, kFlipX));
        for (const int pan : {0, 333, -170}) {
            const PixelRect area{far * 16 + pan, pan / 2, kSize.width, kSize.height};
            const Image image = drawn({area.x + 200.0, area.y + 150.0}, 1);
            EXPECT_TRUE(image == paint_scene(scene, images, assets, area)) << far << " " << pan;
        }
    }
}

TEST_F(Rendering, ThousandsOfScreensAreOneDrawAndAStillViewUploadsNothing) {
    fill(kRedTile);
    drawn({9600, 5760}, 0.02);
    const Renderer::Counts first = renderer().counts();
    EXPECT_EQ(drawn({9600, 5760}, 0.02).at(200, 150), kRed);
    EXPECT_EQ(renderer().counts().draws, 2);
    EXPECT_EQ(renderer().counts().uploads, first.uploads);
    EXPECT_FALSE(renderer().next_change());
}

TEST_F(Rendering, ItSaysWhenAnAnimatedTileNextChanges) {
    put({0, 0}, kBlinkingTile);
    scene.time = 0.13;
    drawn({0, 0}, 1);
    EXPECT_NEAR(renderer().next_change().value_or(0), 0.07, 1e-9);
}

}  // namespace
}  // namespace ledge
