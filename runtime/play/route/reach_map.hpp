// The tiles where the player has been seen to stand and to fly.
#pragma once

#include "shared/model/grid.hpp"
#include "shared/model/screen_grid.hpp"

namespace ledge {

struct ReachMap {
    enum Flag : std::uint8_t {
        Fly = 1,    // some of the body is here
        Stand = 2,  // the feet are here, on ground or on a ladder
        Trap = 4,   // standing here, neither the exit nor a respawn was found
    };

    Grid grid;
    ScreenGrid<std::vector<std::uint8_t>> screens;  // each tile's flags, row by row; no entry where there are none

    std::uint8_t at(TilePos tile) const {
        const std::vector<std::uint8_t>* flags = screens.find(grid.screen_at(tile));
        return flags != nullptr ? (*flags)[grid.cell_index(tile)] : 0;
    }
    void mark(TilePos tile, std::uint8_t flags) {
        std::vector<std::uint8_t>& all = screens.edit(grid.screen_at(tile));
        all.resize(grid.cells_per_screen());
        all[grid.cell_index(tile)] |= flags;
    }
    // Calls visit(TilePos, flags) for each tile that has any.
    template <class Visit>
    void for_each(Visit&& visit, ScreenRect area = kAllScreens) const {
        screens.for_each_in(area, [&](ScreenPos screen, const std::vector<std::uint8_t>& flags) {
            const TileRect tiles = grid.tiles_of(screen);
            for (int index = 0; index < std::ssize(flags); ++index) {
                if (flags[index] != 0)
                    visit(tiles.origin() + TilePos{index % tiles.width, index / tiles.width}, flags[index]);
            }
        });
    }
};

}  // namespace ledge
