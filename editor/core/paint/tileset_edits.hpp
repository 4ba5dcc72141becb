// Makes tilesets of a user's images, removes them, and keeps them true to their files.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// Adds each file as a tile of a set of images, under ids that no tile of the set has. Throws for a broken picture.
void add_tile_images(Tileset& set, Assets& assets, const std::vector<Path>& files);
// Gives it a name that is free, too.
TilesetId add_named_tileset(Project& project, Tileset tileset);

// These also remove the tiles from every world, spare screen, stamp and entity.
void remove_tileset(Project& project, TilesetId id);
void remove_tile_images(Project& project, TilesetId id, const std::vector<TileId>& tiles);

// Calls change() on each of the tiles. A sheet does not keep those that come out ordinary.
void edit_tiles(Tileset& tileset, const std::vector<TileId>& tiles, const std::function<void(Tile&)>& change);

// Adds tiles to a terrain, or gives those that it has new masks. Decoration among them becomes `kind`.
void add_terrain_tiles(Tileset& tileset, int terrain, const std::map<TileId, std::uint8_t>& masks, TileKind kind);
// A tile's mask with one side or corner joined or not. A corner brings its sides with it. In a terrain without
// `corners`, corners follow from the sides.
std::uint8_t marked_mask(std::uint8_t mask, Neighbour place, bool joined, bool corners);
// How many of a terrain's 16 or 47 shapes have a tile.
int shapes_covered(const Terrain& terrain);

// Takes the sizes of sheets, tile images and image layers from their files. Those that cannot be read stay as they are.
void refresh_image_sizes(Project& project, const Assets& assets);

}  // namespace ledge
