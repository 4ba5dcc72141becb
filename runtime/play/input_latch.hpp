// Turns what is held from moment to moment into one input for each tick, losing no tap between two ticks.
#pragma once

#include "shared/sim/input.hpp"

namespace ledge {

class InputLatch {
public:
    // Call it on every change.
    void hold(Input now);
    // A button that was pressed since the last tick counts as held. One that was let go and pressed again is let go
    // for this tick, and pressed in the next.
    Input take();
    // Forgets the taps that no tick has seen.
    void drop_taps();
    Input held() const { return held_; }
    // Whether the next tick will see anything pressed.
    bool pressed() const { return held_ != Input{} || tapped_ != Input{}; }

private:
    Input held_;
    Input taken_;
    Input tapped_;
};

}  // namespace ledge
