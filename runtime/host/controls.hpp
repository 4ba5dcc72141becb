// The game's controls. The keyboard and the gamepads work the same ones, and nothing after this tells them apart.
#pragma once

#include <bitset>
#include <optional>
#include <set>
#include <utility>

#include "runtime/host/gamepad.hpp"
#include "runtime/host/input_event.hpp"
#include "runtime/play/input_latch.hpp"

namespace ledge {

enum class GameControl : std::uint8_t { Left, Right, Up, Down, Jump, Shoot, Grab, Confirm, Pause, Rewind };
constexpr int kControlCount = 10;

struct ControlChange {
    GameControl control = GameControl::Left;
    bool pressed = false;

    bool operator==(const ControlChange&) const = default;
};

// What a GLFW_KEY_ works, if anything.
std::optional<GameControl> control_of_key(int key);

class Controls {
public:
    // Keys pressed with Control, Alt or Super are shortcuts, and work nothing. Losing the focus lets every key go.
    void feed(const InputEvent& event);
    void feed(const PadState& pad);

    bool holds(GameControl control) const { return held_[static_cast<int>(control)]; }
    // The presses and releases since the last call, in order.
    std::vector<ControlChange> take_changes() { return std::exchange(changes_, {}); }
    // For the game's ticks.
    InputLatch& latch() { return latch_; }

private:
    void settle();

    std::set<int> keys_;
    PadState pad_;
    std::bitset<kControlCount> held_;
    std::vector<ControlChange> changes_;
    InputLatch latch_;
};

}  // namespace ledge
