#include "runtime/host/gamepad.hpp"

#include <GLFW/glfw3.h>

#include <cmath>

namespace ledge {

PadState read_gamepads() {
    PadState all;
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
        GLFWgamepadstate state;
        if (!glfwGetGamepadState(pad, &state)) continue;
        ++all.connected;
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
            if (state.buttons[button] == GLFW_PRESS) all.buttons |= 1U << button;
        }
        const Vec2 stick{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
        if (std::hypot(stick.x, stick.y) > std::hypot(all.stick.x, all.stick.y)) all.stick = stick;
    }
    return all;
}

}  // namespace ledge
