// Auto-tiling: gives each cell of a terrain the tile that fits its neighbours.
//
// A cell's tile depends only on its position and on what is around it, so the order of painting never shows. Ground
// runs on past the world's sides and bottom. A solid terrain also joins the full sides of slopes, and solid tiles that
// are in no terrain; two terrains keep their edges against each other, unless they share a tile.
#pragma once

#include "shared/model/project.hpp"
#include "shared/model/tile_area.hpp"

namespace ledge {

struct TerrainId {
    TilesetId tileset = 0;
    int index = 0;  // in Tileset::terrains

    bool operator==(const TerrainId&) const = default;
};

constexpr std::uint8_t kAllSides = North | East | South | West;
// The flat top of a mass of ground.
constexpr std::uint8_t kSurfaceMask = East | SouthEast | South | SouthWest | West;

// Null if there is no such terrain.
const Terrain* find_terrain(const Project& project, TerrainId id);
std::optional<TerrainId> terrain_of(const Project& project, Cell cell);
// The first of the tiles that fit a mask best. Empty if the terrain has no tiles.
Cell terrain_tile(const Project& project, TerrainId id, std::uint8_t mask);
bool is_solid_terrain(const Project& project, TerrainId id);
// The sides and corners at which a solid terrain joins a tile that is in no terrain.
std::uint8_t joinable_edges(const Project& project, Cell cell);
// A mask without the corners that do not count.
std::uint8_t reduced_mask(std::uint8_t mask, bool corners = true);

// These read only the project's tilesets, and add no screen. Set the world's bounds first: see World::cover().
// A TileRect converts to an area. A whole level is quickest set with terrain_tile(), then retiled once.
void paint_terrain(const Project& project, World& world, LayerId layer, const TileArea& area, TerrainId terrain);
// Earth that is laid bare, and that several terrains share, takes the surface of `terrain`.
void erase_terrain(const Project& project, World& world, LayerId layer, const TileArea& area, TerrainId terrain = {});
// Refits the terrain cells in an area and next to it. Other cells stay as they are.
void retile(const Project& project, World& world, LayerId layer, const TileArea& changed);
// After an edit of `old_layer`: refits the area's cells that fitted then and do not now. Tiles chosen by hand stay.
void mend_terrain(const Project& project, World& world, const Layer& old_layer, const TileArea& area);
// After the bounds have changed: refits, in every layer, the ground that ran on past an old edge or meets a new one.
void retile_edges(const Project& project, World& world, TileRect old_bounds);

}  // namespace ledge
