// One layer of a world: tiles, entities, an image, or a group of other layers.
#pragma once

#include <span>

#include "shared/base/image.hpp"
#include "shared/model/entity.hpp"
#include "shared/model/grid.hpp"
#include "shared/model/screen_grid.hpp"

namespace ledge {

// A tile stacked on a cell, or off the grid. It is drawn over the layer's cells, and never collides.
struct LooseTile {
    PixelPos position;  // of the top left of the cell that it is drawn as if in, from the screen's top left
    Cell cell;
    double opacity = 1;

    bool operator==(const LooseTile&) const = default;
};

// What one tile layer holds in one screen.
struct ScreenTiles {
    std::vector<Cell> cells;       // Grid::cells_per_screen() of them, row by row
    std::vector<LooseTile> loose;  // bottom first

    bool blank() const;
    bool operator==(const ScreenTiles&) const = default;
};

enum class LayerType : std::uint8_t { Tiles, Entities, Image, Group };
enum class LayerCollision : std::uint8_t { ByTile, Solid, Scenery };

struct Layer {
    LayerId id = 0;
    LayerType type = LayerType::Tiles;
    std::string name;
    LayerId parent = 0;  // a group, which passes down its visibility, opacity, tint, offset and parallax
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Colour tint = kWhite;
    Vec2 offset;  // pixels; it moves the picture and not the collision
    Vec2 parallax{1, 1};

    // Tile layers. A screen with no tiles has no entry. Hiding a layer does not change its collision.
    LayerCollision collision = LayerCollision::ByTile;
    ScreenGrid<ScreenTiles> tiles;

    // Entity layers. Their entities are in World::entities.
    bool sorted_by_y = false;  // else drawn by Entity::order

    // Image layers.
    std::string image;  // an asset
    Size image_size;
    std::optional<Colour> colour_key;
    bool repeat_x = false;
    bool repeat_y = false;

    Properties properties;
    Properties foreign;  // what an import does not use, for the exporter of the same format

    bool operator==(const Layer&) const = default;
};

Cell cell_at(const Layer& layer, const Grid& grid, TilePos at);
// These add no screen to the world: see World::cover().
void set_cell(Layer& layer, const Grid& grid, TilePos at, Cell cell);
// A run of cells rightward from `from`, across any seams. Far quicker than a cell at a time.
void read_row(const Layer& layer, const Grid& grid, TilePos from, std::span<Cell> cells);
void write_row(Layer& layer, const Grid& grid, TilePos from, std::span<const Cell> cells);
// `at` is in world pixels.
void add_loose_tile(Layer& layer, const Grid& grid, PixelPos at, Cell cell, double opacity = 1);

}  // namespace ledge
