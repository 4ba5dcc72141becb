#include "runtime/host/controls.hpp"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

namespace ledge {
namespace {

void tap_key(Controls& controls, int key, int modifiers = 0) {
    controls.feed(InputEvent{InputEvent::Type::KeyDown, key, modifiers});
    controls.feed(InputEvent{InputEvent::Type::KeyUp, key, modifiers});
}

TEST(Controls, AKeyAndAPadButtonGiveTheSameChanges) {
    Controls keyboard;
    tap_key(keyboard, GLFW_KEY_SPACE);
    Controls pad;
    pad.feed(PadState{{}, 1U << GLFW_GAMEPAD_BUTTON_A, 1});
    pad.feed(PadState{{}, 0, 1});
    const std::vector<ControlChange> expected{{GameControl::Jump, true}, {GameControl::Jump, false}};
    EXPECT_EQ(keyboard.take_changes(), expected);
    EXPECT_EQ(pad.take_changes(), expected);
}

TEST(Controls, ATapShorterThanATickLastsOneTick) {
    Controls controls;
    tap_key(controls, GLFW_KEY_SPACE);
    tap_key(controls, GLFW_KEY_A);
    EXPECT_EQ(controls.latch().take(), (Input{-kFullTilt, Input::Jump}));
    EXPECT_EQ(controls.latch().take(), Input{});
}

TEST(Controls, LettingGoAndPressingAgainWithinATickIsANewPress) {
    Controls controls;
    controls.feed(InputEvent{InputEvent::Type::KeyDown, GLFW_KEY_SPACE});
    EXPECT_TRUE(controls.latch().take().holds(Input::Jump));
    controls.feed(InputEvent{InputEvent::Type::KeyUp, GLFW_KEY_SPACE});
    tap_key(controls, GLFW_KEY_SPACE);
    EXPECT_FALSE(controls.latch().take().holds(Input::Jump));
    EXPECT_TRUE(controls.latch().take().holds(Input::Jump));
    EXPECT_FALSE(controls.latch().take().holds(Input::Jump));
}

TEST(Controls, TheStickHasADeadZoneAndIsTheSameBothWays) {
    const auto tilt = [](double x) {
        Controls controls;
        controls.feed(PadState{{x, 0}, 0, 1});
        return controls.latch().take().x;
    };
    EXPECT_EQ(tilt(0.19), 0);
    EXPECT_GT(tilt(0.2001), 0);
    EXPECT_EQ(tilt(1), kFullTilt);
    for (const double x : {0.21, 0.5, 0.97}) EXPECT_EQ(tilt(-x), -tilt(x));
}

TEST(Controls, PullingThePadOutOrLosingTheFocusLetsGo) {
    Controls controls;
    controls.feed(PadState{{1, 0}, 1U << GLFW_GAMEPAD_BUTTON_X, 1});
    controls.feed(InputEvent{InputEvent::Type::KeyDown, GLFW_KEY_K});
    controls.feed(PadState{});
    controls.feed(InputEvent{InputEvent::Type::FocusLost});
    EXPECT_EQ(controls.latch().held(), Input{});
}

TEST(Controls, AShortcutDoesNotMoveThePlayer) {
    Controls controls;
    tap_key(controls, GLFW_KEY_S, Modifier::Control);
    EXPECT_EQ(controls.latch().take(), Input{});
}

}  // namespace
}  // namespace ledge
