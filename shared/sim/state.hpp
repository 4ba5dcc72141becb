// Everything that changes during play, as one small value. To rewind or reset is to assign one.
#pragma once

#include "shared/sim/cast.hpp"
#include "shared/sim/input.hpp"
#include "shared/sim/record.hpp"

namespace ledge {

// Something that moves through collision: the player, a crate or an enemy.
struct Body {
    PixelRect box;
    Fixed speed_x = 0;  // a tick
    Fixed speed_y = 0;
    Fixed remainder_x = 0;
    Fixed remainder_y = 0;
    std::int32_t carried_at = -1;  // State::clock when it last rode sideways, so that two floors do not both carry it
    std::int8_t facing = 1;
    bool grounded = false;
    bool alive = true;
    Role role = Role::None;  // None for the player

    PixelPos feet() const { return {box.x + box.width / 2, box.bottom()}; }
};

// How a cinematic move's frames are carrying the player.
struct Course {
    bool fitted = false;    // the offsets are stretched so that the move ends at a chosen place
    bool took_off = false;  // of a jump
    PixelPos authored;      // if it is fitted: the sum of the offsets still to come
    PixelPos travel;        // and the way that is really left
    int lift = 0;           // how far the offsets have risen in all; while they have, gravity waits
    int lift_lost = 0;      // the part of that which a ceiling took
};

struct Player : Body {
    SequenceCursor cursor;  // in the set of its pose's CastPart
    Pose pose = Pose::Stand;
    bool pose_done = false;  // its sequence has played through once
    bool jumping = false;    // rising from a jump, which letting go cuts short
    bool climbing = false;
    std::uint8_t held = 0;        // the last tick's buttons
    std::uint8_t coyote = 0;      // ticks left in which it may jump though in the air
    std::uint8_t buffer = 0;      // ticks left in which a press of jump counts
    std::uint8_t remembered = 0;  // buttons pressed during a transition
    std::int8_t turning_to = 0;   // the facing that the last turn ends in
    std::int8_t steered = 0;      // the last tick's direction, under the cinematic controls
    std::int32_t dead_ticks = 0;
    Course course;

    bool stands() const { return grounded || climbing; }
    bool can_take_off() const { return stands() || coyote > 0; }
};

// A crate or an enemy.
struct Actor : Body {
    std::int32_t waiting = 0;  // ticks until an enemy turns, or until a dead one is gone
    EntityId id = 0;
    PixelPos home;             // its entity's corner; an edit that moves that puts the actor back there
    std::int32_t woke_at = 0;  // State::clock when it left home
    std::int32_t since = 0;    // and when it began what it is doing, or came to rest
    Fixed pace = 0;            // an enemy's Thing::speed and Thing::wait_ticks
    std::int32_t patience = 0;
};

struct Shot {
    PixelRect box;
    Fixed remainder = 0;
    std::int32_t range = 0;  // pixels left to fly
    std::int32_t facing = 1;
    std::int32_t since = 0;
};

struct CrumblingTile {
    TilePos at;
    std::int32_t due = 0;  // State::clock when it goes or, if it has gone, returns
};

// What changes seldom. States share it.
struct Lasting {
    Record changes;
    ScreenGrid<std::vector<Actor>> resting;  // actors that have woken and are now far from the player
    std::uint64_t resting_hash = 0;
    Record scored;  // gems taken and targets broken, which dying does not undo
};

enum class Outcome : std::uint8_t { Playing, Exited, TimeUp };

struct State {
    Player player;
    std::int32_t tick = 0;   // since play began in this world
    std::int32_t clock = 0;  // what elevators and timed blocks follow; dying turns it back to the checkpoint's
    std::int32_t score = 0;
    std::int32_t gems = 0;
    std::int32_t deaths = 0;
    Outcome outcome = Outcome::Playing;
    std::int8_t origin_facing = 1;
    PixelPos origin;  // the feet when play began
    PixelPos focus;   // the feet when actors were last woken and put to rest
    EntityId exit = 0;
    EntityId checkpoint = 0;

    std::vector<Actor> actors;  // those near the player, in id order
    std::vector<Shot> shots;
    std::vector<CrumblingTile> crumbling;
    std::shared_ptr<Lasting> lasting;      // null until something lasts; change it only through edit_lasting()
    std::shared_ptr<const State> respawn;  // as it was at the checkpoint; null before the first

    const Change* find(Change::Kind kind, std::uint64_t key) const {
        return lasting ? lasting->changes.find(kind, key) : nullptr;
    }
    bool tile_gone(TilePos at) const { return find(Change::Kind::Gone, pack(at.x, at.y)) != nullptr; }
    int keys() const { return lasting ? lasting->changes.count(Change::Kind::Lock) : 0; }

    Lasting& edit_lasting();
    void note(Change::Kind kind, std::uint64_t key, PixelPos value = {}) {
        edit_lasting().changes.put({kind, key, clock, value});
    }
    void forget(Change::Kind kind, std::uint64_t key) { edit_lasting().changes.erase(kind, key); }
};

// Of everything in the state. The same in every build and on every machine.
std::uint64_t state_hash(const State& state);
std::uint64_t course_hash(const Course& course);
std::uint64_t actor_hash(const Actor& actor);

}  // namespace ledge
