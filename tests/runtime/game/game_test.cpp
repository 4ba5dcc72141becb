#include "runtime/game/game.hpp"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include "tests/support/ascii_level.hpp"

namespace ledge {
namespace {

struct GameScreens : testing::Test {
    AsciiLevel level{{".1.G..X.", "########"}};
    Game game{{level.project}, 0};

    void key(InputEvent::Type type, int code) { game.feed(InputEvent{type, code}); }
    void tap(int code) {
        key(InputEvent::Type::KeyDown, code);
        key(InputEvent::Type::KeyUp, code);
    }
    void tap_pad(int button) {
        game.feed(PadState{{}, 1U << button, 1});
        game.feed(PadState{{}, 0, 1});
    }
    void run_for(int frames) {
        for (int frame = 0; frame < frames; ++frame) game.update(1.0 / 60);
    }
};

TEST_F(GameScreens, TheKeyboardGoesFromTitleToResultAndPlaysAgain) {
    EXPECT_EQ(game.screen(), Game::Screen::Title);
    tap(GLFW_KEY_SPACE);
    const std::uint64_t first = state_hash(game.session().state());
    run_for(1);
    EXPECT_TRUE(game.session().state().player.grounded) << "the press that began the game is no jump";
    key(InputEvent::Type::KeyDown, GLFW_KEY_RIGHT);
    run_for(120);
    EXPECT_EQ(game.screen(), Game::Screen::Result);
    EXPECT_EQ(game.session().state().gems, 1);
    tap(GLFW_KEY_ENTER);
    EXPECT_EQ(game.screen(), Game::Screen::Playing);
    EXPECT_EQ(state_hash(game.session().state()), first);
}

TEST_F(GameScreens, AGamepadWorksEveryMenu) {
    tap_pad(GLFW_GAMEPAD_BUTTON_A);
    tap_pad(GLFW_GAMEPAD_BUTTON_START);
    run_for(10);
    EXPECT_EQ(game.session().state().tick, 0);
    tap_pad(GLFW_GAMEPAD_BUTTON_DPAD_UP);
    tap_pad(GLFW_GAMEPAD_BUTTON_A);
    EXPECT_EQ(game.screen(), Game::Screen::Title);
    game.feed(PadState{{0, 1}, 0, 1});
    tap_pad(GLFW_GAMEPAD_BUTTON_A);
    EXPECT_TRUE(game.quit());
}

TEST_F(GameScreens, AJumpHeldIntoAMenuChoosesNothing) {
    tap(GLFW_KEY_ENTER);
    key(InputEvent::Type::KeyDown, GLFW_KEY_SPACE);
    tap(GLFW_KEY_ESCAPE);
    key(InputEvent::Type::KeyUp, GLFW_KEY_SPACE);
    EXPECT_EQ(game.screen(), Game::Screen::Paused);
}

TEST_F(GameScreens, PullingOutTheGamepadPauses) {
    tap_pad(GLFW_GAMEPAD_BUTTON_A);
    game.feed(PadState{});
    EXPECT_EQ(game.screen(), Game::Screen::Paused);
}

TEST_F(GameScreens, ItScalesByWholePixelsAndWritesOnlyInTheTitleSafeArea) {
    level.project.name = std::string(200, 'W');
    level.world().time_limit = 90;
    game = Game({level.project}, 0);
    ImageCache images;
    for (const int code : {GLFW_KEY_X, GLFW_KEY_ENTER, GLFW_KEY_ESCAPE}) {
        tap(code);
        const Scene scene = game.scene({1366, 768}, images);
        EXPECT_EQ(scene.camera.zoom, 4);
        EXPECT_EQ(scene.camera.viewport, (Size{1280, 768}));
        int glyphs = 0;
        for (const Sprite& sprite : scene.sprites) {
            if (sprite.image != "art/font.png") continue;
            const Vec2 first = scene.camera.to_view(sprite.corner);
            const Vec2 last = scene.camera.to_view(sprite.corner + sprite.size);
            EXPECT_TRUE(first.x >= 64 && first.y >= 38 && last.x <= 1216 && last.y <= 730) << first.x << " " << first.y;
            ++glyphs;
        }
        EXPECT_GT(glyphs, 20);
    }
}

}  // namespace
}  // namespace ledge
