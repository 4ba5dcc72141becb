// Deals the window's events out to frames, so that no click or key is lost however quickly it came.
#pragma once

#include <bitset>
#include <deque>

#include "runtime/host/input_event.hpp"

namespace ledge {

// What one frame sees.
struct FrameInput {
    std::vector<InputEvent> events;  // moves of the mouse, or text, or one event of another type
    Vec2 mouse;
    int modifiers = 0;
    std::bitset<512> keys;  // held, by GLFW key

    bool held(int key) const { return keys[key]; }
    bool has(Modifier modifier) const { return (modifiers & modifier) != 0; }
};

class InputQueue {
public:
    void push(InputEvent event) { waiting_.push_back(std::move(event)); }
    const InputEvent* next() const { return waiting_.empty() ? nullptr : &waiting_.front(); }
    // Moves the next frame's events into `input`.
    void deal(FrameInput& input);

private:
    std::deque<InputEvent> waiting_;
};

// "Ctrl+Shift+P" for a key event; empty for a modifier alone or a key with no name.
std::string chord_of(const InputEvent& event);
// The event that presses a chord.
InputEvent key_event_of(std::string_view chord);

}  // namespace ledge
