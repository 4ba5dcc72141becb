// What the keyboard, the mouse and the window system report, in the order that it happened.
#pragma once

#include <string>
#include <vector>

#include "shared/base/geometry.hpp"

namespace ledge {

// GLFW's modifier bits.
enum Modifier : int { Shift = 1, Control = 2, Alt = 4, Super = 8 };

struct InputEvent {
    enum class Type { KeyDown, KeyRepeat, KeyUp, Text, MouseMove, MouseDown, MouseUp, Wheel, Drop, FocusLost, Close };

    Type type = Type::MouseMove;
    int code = 0;       // a GLFW_KEY_ (by its place on the keyboard), a GLFW_MOUSE_BUTTON_, or a character of text
    int modifiers = 0;  // those held after a key or button event
    Vec2 position;      // of the mouse, in framebuffer pixels; for the wheel, how far it turned
    int letter = 0;     // for a key that types a Latin letter in the user's layout, that letter in upper case
    std::vector<std::string> files;
};

}  // namespace ledge
