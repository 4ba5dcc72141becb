// An entity that has a part in the game, with its fields read into pixels and ticks.
#pragma once

#include "shared/model/project.hpp"
#include "shared/sim/rules.hpp"

namespace ledge {

// Where an elevator is at each tick of its cycle.
class Track {
public:
    Track() = default;
    // `path` is measured from the elevator's place, where it starts. `speed` is in tiles a second.
    Track(const std::vector<Vec2>& path, double speed, int wait_ticks, bool loop, Size tile);

    int period() const { return period_; }
    PixelPos offset_at(int phase) const;
    // Whether it starts to move at this phase, after resting or turning back.
    bool sets_off_at(int phase) const;
    PixelRect swept_by(PixelRect box) const;

private:
    struct Leg {
        int start = 0;
        int ticks = 1;
        PixelPos from;
        PixelPos to;
    };
    const Leg& leg_at(int phase) const;

    std::vector<Leg> legs_;
    int period_ = 1;
    int turn_ = 0;  // the phase at which it sets off back
};

enum class SwitchMode : std::uint8_t { Toggle, Once, Hold };

struct Thing {
    Thing(const Project& project, const Grid& grid, const Rules& rules, const Entity& source);

    const Entity* entity;
    EntityId id;
    Role role;
    PixelRect box;    // where the designer put it
    PixelRect reach;  // everywhere that an elevator goes; for the rest, the box

    int score = 0;
    Fixed speed = 0;         // an enemy's walk, or a spring's throw
    int wait_ticks = 0;      // before an enemy turns
    std::uint64_t lock = 0;  // of a key or a door
    bool starts_on = false;  // a gate that starts open, an elevator that starts running
    bool one_way = false;
    bool armoured = false;
    SwitchMode mode = SwitchMode::Toggle;
    std::vector<EntityId> targets;
    Track track;
    int on_ticks = 0;  // a timed block is there for this much of each period
    int period = 1;
    int phase = 0;
};

// The box that the game gives an entity. One that is only a point gets the size of its role.
PixelRect box_in_play(const Grid& grid, const Entity& entity, Role role);
// Every entity of a world that has this role, in id order. Its cost follows how many there are.
std::vector<const Entity*> entities_with_role(const Project& project, const World& world, Role role);

}  // namespace ledge
