#include "runtime/host/controls.hpp"

#include <GLFW/glfw3.h>

#include <cmath>

namespace ledge {
namespace {

constexpr double kStickDeadZone = 0.2;
constexpr double kStickAsButton = 0.6;

struct ControlBinding {
    int code;
    GameControl control;
};

constexpr ControlBinding kKeyControls[] = {
    {GLFW_KEY_LEFT, GameControl::Left},
    {GLFW_KEY_A, GameControl::Left},
    {GLFW_KEY_RIGHT, GameControl::Right},
    {GLFW_KEY_D, GameControl::Right},
    {GLFW_KEY_UP, GameControl::Up},
    {GLFW_KEY_W, GameControl::Up},
    {GLFW_KEY_DOWN, GameControl::Down},
    {GLFW_KEY_S, GameControl::Down},
    {GLFW_KEY_SPACE, GameControl::Jump},
    {GLFW_KEY_J, GameControl::Shoot},
    {GLFW_KEY_K, GameControl::Grab},
    {GLFW_KEY_ENTER, GameControl::Confirm},
    {GLFW_KEY_KP_ENTER, GameControl::Confirm},
    {GLFW_KEY_ESCAPE, GameControl::Pause},
    {GLFW_KEY_F6, GameControl::Pause},
    {GLFW_KEY_BACKSPACE, GameControl::Rewind},
};

constexpr ControlBinding kPadControls[] = {
    {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GameControl::Left},
    {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GameControl::Right},
    {GLFW_GAMEPAD_BUTTON_DPAD_UP, GameControl::Up},
    {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GameControl::Down},
    {GLFW_GAMEPAD_BUTTON_A, GameControl::Jump},
    {GLFW_GAMEPAD_BUTTON_X, GameControl::Shoot},
    {GLFW_GAMEPAD_BUTTON_B, GameControl::Grab},
    {GLFW_GAMEPAD_BUTTON_START, GameControl::Pause},
    {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, GameControl::Rewind},
};

constexpr std::pair<GameControl, Input::Button> kInputButtons[] = {
    {GameControl::Up, Input::Up},       {GameControl::Down, Input::Down}, {GameControl::Jump, Input::Jump},
    {GameControl::Shoot, Input::Shoot}, {GameControl::Grab, Input::Grab},
};

// It starts from nothing at the edge of the dead zone, and is the same to the left as to the right.
std::int16_t tilt_of_stick(double x) {
    const double beyond = std::clamp((std::abs(x) - kStickDeadZone) / (1 - kStickDeadZone), 0.0, 1.0);
    return static_cast<std::int16_t>(std::copysign(std::ceil(beyond * kFullTilt), x));
}

}  // namespace

std::optional<GameControl> control_of_key(int key) {
    for (const ControlBinding& binding : kKeyControls) {
        if (binding.code == key) return binding.control;
    }
    return {};
}

void Controls::feed(const InputEvent& event) {
    const bool shortcut = (event.modifiers & ~Modifier::Shift) != 0;
    if (event.type == InputEvent::Type::KeyDown && !shortcut) keys_.insert(event.code);
    if (event.type == InputEvent::Type::KeyUp) keys_.erase(event.code);
    if (event.type == InputEvent::Type::FocusLost) keys_.clear();
    settle();
}

void Controls::feed(const PadState& pad) {
    pad_ = pad;
    settle();
}

void Controls::settle() {
    std::bitset<kControlCount> now;
    const auto bit = [&](GameControl control) { return now[static_cast<int>(control)]; };
    for (const ControlBinding& binding : kKeyControls) {
        if (keys_.contains(binding.code)) bit(binding.control) = true;
    }
    for (const ControlBinding& binding : kPadControls) {
        if (pad_.buttons >> binding.code & 1) bit(binding.control) = true;
    }
    if (std::abs(pad_.stick.y) > kStickAsButton) bit(pad_.stick.y < 0 ? GameControl::Up : GameControl::Down) = true;

    for (int index = 0; index < kControlCount; ++index) {
        if (now[index] != held_[index]) changes_.push_back({static_cast<GameControl>(index), now[index]});
    }
    held_ = now;

    const int direction = (holds(GameControl::Right) ? 1 : 0) - (holds(GameControl::Left) ? 1 : 0);
    Input input{direction != 0 ? static_cast<std::int16_t>(direction * kFullTilt) : tilt_of_stick(pad_.stick.x)};
    for (const auto& [control, button] : kInputButtons) {
        if (holds(control)) input.buttons |= button;
    }
    latch_.hold(input);
}

}  // namespace ledge
