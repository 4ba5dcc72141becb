// Which states the search treats as the same. States stay exact; only this key is rounded.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

struct Resolution {
    int ground_cells = 2;  // across a tile; there are never more than pixels
    int air_cells = 2;     // across and down a tile
    int speeds = 1;        // steps from standing to full speed
    int ticks = 12;        // of an elevator's or a timed block's cycle
    // What changes counts only to a player at rest or in touch with it, and loosely: an enemy only by its facing.
    bool sketchy = false;
    bool whole = false;  // far enemies, crates and broken blocks count, as well as near ones
};

struct StateKey {
    std::uint64_t hash = 0;
    int wait = 0;  // how many ticks it may take for something near to change, while the player stands still
};

// The keys held and the switches thrown: what opens new ground.
std::uint64_t progress_hash(const State& state);

// The tile that the feet are in.
TilePos tile_of_feet(const Stage& stage, const Player& player);
// Tells one standing place from another: that tile, and the progress made.
std::uint64_t footing_key(const Stage& stage, const State& state);

class StateKeys {
public:
    StateKeys(const Stage& stage, Resolution resolution);

    // `haven` is where the player last stood on ground that stays, and so could have waited. This updates it.
    StateKey of(const State& state, PixelPos& haven);
    // Whether some key left out a thing that a whole resolution would take in.
    bool left_out_far_things() const { return left_out_far_things_; }
    // Whether the player met something that moves, with no place near it to wait for its moment.
    bool left_out_timing() const { return left_out_timing_; }
    // The most ticks that a moving player takes to cross a cell.
    int crossing_ticks() const { return crossing_ticks_; }

    // How many elevators and timed blocks were around the last state.
    int movers_about() const { return static_cast<int>(movers_.size()); }

private:
    std::uint64_t player_key(const State& state, bool near_motion) const;
    bool at_brink(const State& state) const;
    PixelRect around(PixelRect box, int tiles) const;
    const Stage::Things& movers_near(PixelPos feet);
    void add_movers(const State& state, PixelPos& haven, StateKey& key);
    void add_actors(const State& state, StateKey& key);
    void add_wear(const State& state, StateKey& key);

    const Stage& stage_;
    Resolution resolution_;
    Size tile_;
    TileDivider ground_x_;
    TileDivider air_x_;
    TileDivider air_y_;
    TileDivider busy_x_;  // near things that move, whose phases multiply the keys
    TileDivider busy_y_;
    Fixed speed_x_step_;
    Fixed speed_y_step_;
    int crossing_ticks_;
    bool left_out_far_things_ = false;
    bool left_out_timing_ = false;

    PixelRect movers_good_in_;
    Stage::Things movers_;
};

}  // namespace ledge
