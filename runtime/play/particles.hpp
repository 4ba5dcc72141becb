// Debris, dust and sparks. They follow from events, and never affect the game.
#pragma once

#include "shared/base/image.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"

namespace ledge {

// Its place is a function of its age, so it flies backward in a rewind.
struct Particle {
    int born = 0;  // a tick of the timeline
    int life = 0;  // ticks
    Vec2 from;
    Vec2 speed;  // pixels a tick
    double gravity = 0;
    double side = 1;  // pixels
    Colour colour;
    bool debris = false;  // it shows the sequence bound to "debris", if there is one

    Vec2 place_at(int tick) const {
        const double age = tick - born;
        return from + speed * age + Vec2{0, gravity * age * age / 2};
    }
};

class Particles {
public:
    // Drops those that are over, or not yet born.
    void go_to(int tick);
    void add(const Stage& stage, const Event& event);

    int now() const { return now_; }
    const std::vector<Particle>& alive() const { return alive_; }

private:
    int now_ = 0;
    std::vector<Particle> alive_;
};

}  // namespace ledge
