// The parts of step(), and what they share while one tick lasts. Only shared/sim includes this.
#pragma once

#include "shared/sim/collision.hpp"
#include "shared/sim/events.hpp"

namespace ledge {

struct Tick {
    const Stage& stage;
    State& state;
    Input input;
    std::uint8_t pressed = 0;  // buttons that were not held last tick
    Events* events = nullptr;
    PixelRect player_from;              // the player's box when the tick began
    Stage::Things thrown;               // switches to work once everything has moved
    const Thing* checkpoint = nullptr;  // one that the player has just reached

    const Rules& rules() const { return stage.rules(); }
    bool presses(Input::Button button) const { return (pressed & button) != 0; }
    Space space_of(const Body& body) const { return {stage, state, &body}; }
    void emit(EventKind kind, PixelRect area, EntityId entity = 0) const {
        if (events != nullptr) events->push_back({kind, area, entity});
    }
    // The player, then the actors, but none that is dead.
    template <class Visit>
    void for_each_body(Visit&& visit) const {
        if (state.player.alive) visit(static_cast<Body&>(state.player));
        for (Actor& actor : state.actors) {
            if (actor.alive) visit(static_cast<Body&>(actor));
        }
    }
};

// player.cpp: the classic and xna controls.
void control_player(Tick& tick);
// Brings the player's sideways speed nearer to what the stick asks for.
void steer_player(Player& player, const Rules::Steering& steering, int tilt);
// One tick of gravity for the player, which ends grounded or not. Returns whether it landed.
bool fall_player(Tick& tick);

// player_poses.cpp: the player's sequences. Each frame entered moves the player, turns it and sounds.
void begin_pose(Tick& tick, Pose pose, Course course = {});
void advance_pose(Tick& tick);
// Whether a step from one sprite to another has left the sequence or looped, onto a frame that input can end.
bool has_played_through(const CastPart& part, FramePlace from, SequenceCursor to);
// Whether a frame that input cannot end is showing.
bool in_transition(const Stage& stage, const Player& player);

// ladders.cpp. Returns whether the player spent the tick climbing.
bool climb_ladder(Tick& tick);

// crates.cpp
// The crate that the player stands beside on this side, if it can be slid.
Actor* crate_beside(Tick& tick, int side);
// Walks the player, pushing the crate if it is ahead and dragging it if it is behind.
void walk_with_crate(Tick& tick, Actor& crate, int move);

// waking.cpp
void wake_near_actors(Tick& tick);
// Gives an awake actor its entity's size and fields, and a free place.
void fit_actor(Tick& tick, Actor& actor);

// actors.cpp
void step_actors(Tick& tick);
void kill(Tick& tick, Body& body);

// movers.cpp: solids that move or appear, and what they do to bodies.
void step_movers(Tick& tick);
// Moves the bodies that stood on `floor`, which has just made this move sideways or down.
void carry_riders(Tick& tick, PixelRect floor, PixelPos move, const Thing* elevator = nullptr);
// Pushes the bodies that are in the way of a solid's move along one axis, and crushes those that cannot go.
// `moved` is the solid, if that is a crate.
void sweep_bodies(Tick& tick, PixelRect solid, PixelPos move, const Thing* elevator = nullptr,
                  const Body* moved = nullptr);
// Moves each body that is inside something solid to the nearest free spot.
void free_bodies(Tick& tick);

// shots.cpp. Returns whether the player attacks: the pool had a shot to fire, or the sequence has a hit box.
bool fire_shot(Tick& tick);
void step_shots(Tick& tick);
// The hit boxes of the player's frame do what a shot would.
void strike(Tick& tick);

// contacts.cpp: what the player has touched during the tick.
void touch_things(Tick& tick);
bool touches_spikes(const Stage& stage, PixelRect box);
void step_crumbling(Tick& tick);
// Gives a gem's or a target's points, unless it has given them before. Returns whether it did.
bool score_once(State& state, const Thing& thing);

// switches.cpp
void touch_switch(Tick& tick, const Thing& lever, bool newly_touched);
// Has the hold switches in an area set by whether the player or a crate is on them.
void weigh_switches(Tick& tick, PixelRect area);
void work_switches(Tick& tick);

}  // namespace ledge
