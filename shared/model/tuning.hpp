// How the player moves, in a designer's units: tiles and seconds.
#pragma once

#include <cstdint>

namespace ledge {

enum class Movement : std::uint8_t { Classic, Xna, Cinematic };

struct Tuning {
    Movement movement = Movement::Classic;

    bool operator==(const Tuning&) const = default;
};

}  // namespace ledge
