// What all the layers together make of one tile, as far as the game cares.
#pragma once

#include "shared/model/tileset.hpp"

namespace ledge {

struct Ground {
    // Where layers disagree, the later one here wins.
    enum class Form : std::uint8_t { Open, OneWay, Slope, Crumbling, Breakable, Solid };
    // The side of the tile that spikes stand on.
    enum class Spikes : std::uint8_t { None, Floor, Ceiling, Left, Right };
    // A slope fills the points of its tile, from 0,0 to 1,1, where across * x + down * y + level >= 0.
    struct Slope {
        std::int8_t across = 0;
        std::int8_t down = 0;
        std::int8_t level = 0;
    };

    Form form = Form::Open;
    Spikes spikes = Spikes::None;
    bool ladder = false;
    Slope slope;

    // Takes in one more layer's tile. Its flips turn a slope or spikes with the picture.
    void add(TileKind kind, std::uint32_t flips);

    // Whether a slope fills any pixel of `part`, which lies within the tile and is measured from its corner.
    bool slope_fills(PixelRect part, Size tile) const {
        const int x = slope.across > 0 ? part.right() - 1 : part.x;
        const int y = slope.down > 0 ? part.bottom() - 1 : part.y;
        return slope.across * (2 * x + 1) * tile.height + slope.down * (2 * y + 1) * tile.width +
                   slope.level * 2 * tile.width * tile.height >=
               0;
    }
    // The part of a tile, given in world pixels, that its spikes make deadly.
    PixelRect spikes_in(PixelRect tile) const;
};

}  // namespace ledge
