// What happened during a tick, for sound, particles and traces. Nothing in the game reads these.
#pragma once

#include <string_view>
#include <vector>

#include "shared/model/animation.hpp"
#include "shared/model/entity.hpp"

namespace ledge {

enum class EventKind : std::uint8_t {
    Jump,
    Land,
    Shoot,
    Gem,
    Die,
    Exit,
    Spring,
    Checkpoint,
    Key,
    Door,
    Switch,
    Break,       // a block, a target or a crate turns to debris
    Crumble,     // a block begins to crumble
    Collapse,    // and is gone
    Crate,       // a crate lands or begins to slide
    Enemy,       // an enemy dies
    Elevator,    // an elevator near the player sets off
    TimedBlock,  // a timed block near the player comes or goes
    Hit,         // a shot ends against something
    Crush,       // comes with Die
    TimeUp,      // comes with Die
    Respawn,
    Sound,   // a frame's sound: `name` is its file, from the folder of `set`
    Frame,   // a frame's event, in `name`
    Action,  // a SetAction's number or word, in `name`
};
// "jump", "timed-block"...: the word in a trace, and the key in Project::sounds.
std::string_view name_of(EventKind kind);

// Its pointers and its name last as long as the stage.
struct Event {
    EventKind kind = EventKind::Jump;
    PixelRect area;       // the box of the player, thing or tile that it happened to
    EntityId entity = 0;  // 0 for the player or a tile
    std::string_view name;
    const AnimationSet* set = nullptr;
};
using Events = std::vector<Event>;

}  // namespace ledge
