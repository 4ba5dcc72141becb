// What to draw of a state of play. Asking changes nothing.
#pragma once

#include "shared/sim/stage.hpp"
#include "shared/sim/state.hpp"

namespace ledge {

// Its pointers and names last as long as the stage.
struct Figure {
    enum class Kind : std::uint8_t { Thing, Shot, Player };

    Kind kind = Kind::Thing;
    Role role = Role::None;
    const Entity* entity = nullptr;  // of a thing
    PixelPos moved;                  // from where the entity is in the level
    PixelRect box;                   // its collision box
    PixelPos feet;                   // where its sprite's pivot goes; on a slope that is below the box
    int facing = 1;
    std::string_view state;  // "idle", "active", "walk", "die", or the player's pose
    bool solid = false;
    bool faded = false;                 // an open door or gate, or a timed block that is away
    const AnimationSet* set = nullptr;  // these are null if no sequence is bound
    const Frame* frame = nullptr;
    CastPart part;  // of a thing or a shot, which has been playing for this many ticks
    int ticks = 0;
};

// Everything with a role that is in the area now (things in id order), then the shots, then the player.
// What has been collected or broken is left out, so draw these in place of the world's entities that have a role.
std::vector<Figure> figures_in(const Stage& stage, const State& state, PixelRect area);
Figure player_figure(const Stage& stage, const State& state);

struct TileWear {
    TilePos at;
    bool gone = false;  // hide the breakable and crumbling tiles here
    double worn = 0;    // else how far it has crumbled, from 0 to 1
};
// The tiles of an area that are gone or crumbling, in reading order.
std::vector<TileWear> tile_wear_in(const Stage& stage, const State& state, TileRect area);

}  // namespace ledge
