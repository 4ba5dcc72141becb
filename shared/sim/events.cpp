#include "shared/sim/events.hpp"

namespace ledge {

std::string_view name_of(EventKind kind) {
    constexpr std::string_view kNames[] = {
        "jump", "land",   "shoot",   "gem",     "die",      "exit",  "spring", "checkpoint", "key",
        "door", "switch", "break",   "crumble", "collapse", "crate", "enemy",  "elevator",   "timed-block",
        "hit",  "crush",  "time-up", "respawn", "sound",    "frame", "action"};
    static_assert(std::size(kNames) == static_cast<int>(EventKind::Action) + 1);
    return kNames[static_cast<int>(kind)];
}

}  // namespace ledge
