#include "editor/core/paint/brush.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

template <class CellAt>
Stamp stamp_of_size(Size size, CellAt cell_at_place) {
    Stamp stamp{"", size};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) stamp.cells.push_back(cell_at_place(x, y));
    }
    return stamp;
}

bool is_solid_tile(const Project& project, Cell cell) {
    const Tileset* tileset = project.find_tileset(cell.tileset());
    return tileset != nullptr && tileset->kind_of(cell.tile()) == TileKind::Solid;
}

// Counts a few screens at the bottom left, where the ground of a level starts, so that opening stays quick.
std::map<std::uint32_t, int> sample_of_tiles(const World& world, const Layer& layer) {
    const ScreenRect all = world.grid.screens_over(world.bounds);
    std::map<std::uint32_t, int> counts;
    layer.tiles.for_each_in({all.x, all.bottom() - 4, 4, 4}, [&](ScreenPos, const ScreenTiles& tiles) {
        for (const Cell cell : tiles.cells) {
            if (!cell.empty()) ++counts[cell.unflipped().bits];
        }
    });
    return counts;
}

Brush brush_of_terrain(const Project& project, TerrainId id) {
    return {single_tile(terrain_tile(project, id, kSurfaceMask)), false, id};
}

Brush brush_of_tile(const Project& project, Cell cell) {
    const std::optional<TerrainId> terrain = terrain_of(project, cell);
    return terrain ? brush_of_terrain(project, *terrain) : Brush{single_tile(cell)};
}

std::optional<Brush> any_solid_brush(const Project& project) {
    for (const Shared<Tileset>& tileset : project.tilesets) {
        for (TerrainId id{tileset->id, 0}; id.index < std::ssize(tileset->terrains); ++id.index) {
            if (is_solid_terrain(project, id)) return brush_of_terrain(project, id);
        }
    }
    for (const Shared<Tileset>& tileset : project.tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            if (tile.kind == TileKind::Solid) return brush_of_tile(project, Cell::of(tileset->id, id));
        }
    }
    return {};
}

}  // namespace

Stamp single_tile(Cell cell) {
    return {"", {1, 1}, {cell}};
}

bool is_blank(const Stamp& stamp) {
    return std::all_of(stamp.cells.begin(), stamp.cells.end(), [](Cell cell) { return cell.empty(); });
}

Cell pattern_cell(const Stamp& stamp, TilePos at) {
    return stamp.cells[floor_mod(at.y, stamp.size.height) * stamp.size.width + floor_mod(at.x, stamp.size.width)];
}

WeightedTiles random_choices(const Project& project, const Brush& brush) {
    WeightedTiles choices;
    for (const Cell cell : brush.tiles.cells) {
        if (brush.random && !cell.empty()) choices.add(cell, weight_of(project, cell));
    }
    return choices;
}

Stamp flipped_x(const Stamp& stamp) {
    return stamp_of_size(stamp.size, [&](int x, int y) { return pattern_cell(stamp, {-1 - x, y}).flipped_x(); });
}

Stamp flipped_y(const Stamp& stamp) {
    return stamp_of_size(stamp.size, [&](int x, int y) { return pattern_cell(stamp, {x, -1 - y}).flipped_y(); });
}

Stamp rotated_clockwise(const Stamp& stamp) {
    return stamp_of_size({stamp.size.height, stamp.size.width},
                         [&](int x, int y) { return pattern_cell(stamp, {y, -1 - x}).rotated_clockwise(); });
}

Stamp stamp_from(const Layer& layer, const Grid& grid, const TileArea& area) {
    const TileRect box = area.bounds();
    if (box.size().area() > kMaxBrushCells) {
        throw Error("a brush holds at most " + counted(kMaxBrushCells, "tile") + "; copy and paste a larger piece");
    }
    Stamp stamp{"", box.size(), std::vector<Cell>(box.size().area())};
    for (const TileRun& run : area.runs()) {
        const int first = (run.y - box.y) * box.width + run.x - box.x;
        read_row(layer, grid, {run.x, run.y}, std::span(stamp.cells).subspan(first, run.length));
    }
    return stamp;
}

void save_stamp(Project& project, Stamp stamp) {
    std::vector<Stamp>& stamps = project.stamps.edit();
    stamp.name = unique_name(stamp.name.empty() ? "Stamp" : stamp.name, [&](const std::string& name) {
        return std::any_of(stamps.begin(), stamps.end(), [&](const Stamp& other) { return other.name == name; });
    });
    stamps.push_back(std::move(stamp));
}

Brush usable_brush(const Project& project, Brush brush) {
    if (brush.terrain && terrain_tile(project, *brush.terrain, 0).empty()) brush.terrain.reset();
    for (Cell& cell : brush.tiles.cells) {
        const Tileset* tileset = project.find_tileset(cell.tileset());
        if (tileset == nullptr || (!tileset->is_sheet() && tileset->find(cell.tile()) == nullptr)) cell = {};
    }
    return brush;
}

GroundBrush ground_brush(const Project& project, const World& world) {
    GroundBrush best;
    Cell commonest;
    // Whether the tile is solid there, whether the layer can collide at all, and how often the tile is used.
    std::tuple<bool, bool, int> best_score{false, false, -1};
    for (const Layer& layer : world.layers) {
        const LayerLook look = look_of(world, layer);
        if (layer.type != LayerType::Tiles || look.locked || !look.visible) continue;
        std::map<std::uint32_t, int> counts = sample_of_tiles(world, layer);
        counts[Cell{}.bits] = 0;
        for (const auto& [bits, count] : counts) {
            const bool collides = layer.collision != LayerCollision::Scenery;
            const bool solid = layer.collision == LayerCollision::Solid || is_solid_tile(project, Cell{bits});
            const std::tuple score{collides && solid && count > 0, collides, count};
            if (score <= best_score) continue;
            best_score = score;
            best.layer = layer.id;
            commonest = Cell{bits};
        }
    }
    if (commonest.empty() && !project.tilesets.empty()) {
        const Tileset& first = *project.tilesets.front();
        commonest = Cell::of(first.id, first.is_sheet() || first.tiles.empty() ? 0 : first.tiles.begin()->first);
    }
    best.brush = brush_of_tile(project, commonest);
    if (!std::get<0>(best_score)) best.brush = any_solid_brush(project).value_or(best.brush);
    const Layer* layer = world.find_layer(best.layer);
    const LayerCollision collision = layer ? layer->collision : LayerCollision::Scenery;
    best.solid = collision == LayerCollision::Solid ||
                 (collision == LayerCollision::ByTile && is_solid_tile(project, best.brush.tiles.cells.front()));
    return best;
}

}  // namespace ledge
