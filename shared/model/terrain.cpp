#include "shared/model/terrain.hpp"

#include <array>
#include <bit>

#include "shared/model/area_edit.hpp"
#include "shared/model/weighted_tiles.hpp"

namespace ledge {
namespace {

// A wrong top edge shows most, since that is where the player stands; a wrong corner shows least.
int terrain_misfit(std::uint8_t has, std::uint8_t wanted) {
    const unsigned wrong = has ^ wanted;
    return ((wrong & North) != 0 ? 32 : 0) + 8 * std::popcount(wrong & kAllSides) + std::popcount(wrong);
}

std::vector<TileId> best_fits(const Terrain& terrain, std::uint8_t mask) {
    const std::uint8_t wanted = reduced_mask(mask, terrain.corners);
    std::vector<TileId> best;
    std::uint8_t nearest = 0;
    for (const auto& entry : terrain.masks) {
        const std::uint8_t has = reduced_mask(entry.second, terrain.corners);
        if (best.empty() || terrain_misfit(has, wanted) < terrain_misfit(nearest, wanted)) {
            best.clear();
            nearest = has;
        }
        if (has == nearest) best.push_back(entry.first);
    }
    return best;
}

// The sides and corners of a tile that are filled right up to the edge.
std::uint8_t filled_edges(TileKind kind) {
    constexpr std::uint8_t kBase = SouthWest | South | SouthEast;
    switch (kind) {
        case TileKind::Solid: return 0xFF;
        case TileKind::SlopeUp:
        case TileKind::SlopeUpHigh: return kBase | East | NorthEast;
        case TileKind::SlopeDown:
        case TileKind::SlopeDownHigh: return kBase | West | NorthWest;
        case TileKind::SlopeUpLow:
        case TileKind::SlopeDownLow: return kBase;
        default: return 0;
    }
}

// Neighbours count clockwise from north, so each flip is a reflection of that count.
std::uint8_t flipped_edges(std::uint8_t edges, std::uint32_t flips) {
    unsigned result = 0;
    for (int from = 0; from < 8; ++from) {
        int to = (flips & kFlipDiagonal) != 0 ? 6 - from : from;
        if ((flips & kFlipX) != 0) to = -to;
        if ((flips & kFlipY) != 0) to = 4 - to;
        result |= (edges >> from & 1U) << floor_mod(to, 8);
    }
    return static_cast<std::uint8_t>(result);
}

// The first terrain that shares a tile with this one, as grass and snow may share their earth.
int first_relative(const Tileset& tileset, int index) {
    for (int other = 0; other < index; ++other) {
        for (const auto& entry : tileset.terrains[index].masks) {
            if (tileset.terrains[other].masks.contains(entry.first)) return first_relative(tileset, other);
        }
    }
    return index;
}

// Fits rows of one layer. It remembers what it learns about tiles, so it lives for one edit.
class TerrainFitter {
public:
    TerrainFitter(const Project& project, const World& world, const Layer& layer, TileRect bounds,
                  TerrainId favourite = {})
        : project_(project), grid_(world.grid), layer_(layer), bounds_(bounds), favourite_(favourite) {}

    // Reads a run, with one more cell all round. The layer may be refitted between calls.
    void load(TileRun run) {
        if (loaded_ == TileRun{run.x, run.y - 1, run.length}) {
            std::rotate(rows_.begin(), rows_.begin() + 1, rows_.end());
        } else {
            read(run, run.y - 1, rows_[0]);
            read(run, run.y, rows_[1]);
        }
        read(run, run.y + 1, rows_[2]);
        loaded_ = run;
    }
    std::span<Cell> cells() { return std::span(rows_[1].cells).subspan(1, loaded_.length); }

    // Whether any cell of a run is in a terrain. It is cheaper than load(), and leaves what is loaded alone.
    bool has_terrain(TileRun run) {
        glanced_.resize(run.length);
        read_row(layer_, grid_, {run.x, run.y}, glanced_);
        return std::any_of(glanced_.begin(), glanced_.end(), [&](Cell cell) { return recall(cell).terrain != 0; });
    }

    // The tiles that fit a cell of the loaded run; null if it is in no terrain.
    const WeightedTiles* fits(int index) {
        const Part* above = &rows_[0].parts[index + 1];
        const Part* here = &rows_[1].parts[index + 1];
        const Part* below = &rows_[2].parts[index + 1];
        if (here->terrain == 0) return nullptr;
        Known& known = terrains_[here->terrain - 1];
        const auto all_kin = [&](const Part* middle) {
            return middle[-1].family == here->family && middle[0].family == here->family &&
                   middle[1].family == here->family;
        };
        if (all_kin(above) && all_kin(here) && all_kin(below)) return &tiles_for(known, 0xFF);
        const auto joins = [&](Part other, Neighbour toward, Neighbour back) {
            return other.family == here->family || (known.solid && (other.edges & back) != 0) ? unsigned{toward} : 0U;
        };
        const unsigned mask = joins(above[0], North, South) | joins(above[1], NorthEast, SouthWest) |
                              joins(here[1], East, West) | joins(below[1], SouthEast, NorthWest) |
                              joins(below[0], South, North) | joins(below[-1], SouthWest, NorthEast) |
                              joins(here[-1], West, East) | joins(above[-1], NorthWest, SouthEast);
        return &tiles_for(known, static_cast<std::uint8_t>(mask));
    }

private:
    // What a cell is to its neighbours.
    struct Part {
        std::uint16_t terrain = 0;  // from 1, in terrains_
        std::uint16_t family = 0;   // the same for terrains that share a tile
        std::uint8_t edges = 0;     // those that a solid terrain joins
    };
    struct Recent {
        Cell cell;
        Part part;
    };
    struct Known {
        TerrainId id;
        bool solid = false;
        std::array<WeightedTiles, 256> by_mask;
    };
    struct Row {
        std::vector<Cell> cells;
        std::vector<Part> parts;
    };

    void read(TileRun run, int y, Row& row) {
        row.cells.resize(run.length + 2);
        row.parts.resize(run.length + 2);
        read_row(layer_, grid_, {run.x - 1, std::min(y, bounds_.bottom() - 1)}, row.cells);
        if (run.x == bounds_.x) row.cells.front() = row.cells[1];
        if (run.right() == bounds_.right()) row.cells.back() = row.cells[run.length];
        for (std::size_t index = 0; index < row.cells.size(); ++index) row.parts[index] = recall(row.cells[index]);
    }

    Part recall(Cell cell) {
        auto& [seen, part] = recent_[cell.bits * 0x9E3779B1U >> 22];
        if (seen != cell) part = part_of(seen = cell);
        return part;
    }

    Part part_of(Cell cell) {
        const Tileset* tileset = project_.find_tileset(cell.tileset());
        if (tileset == nullptr) return {};
        const Terrain* favourite = cell.tileset() == favourite_.tileset ? find_terrain(project_, favourite_) : nullptr;
        const std::optional<TerrainId> id =
            favourite && favourite->masks.contains(cell.tile()) ? favourite_ : terrain_of(project_, cell);
        if (!id) return {0, 0, joinable_edges(project_, cell)};
        return {number_of(*id), number_of({id->tileset, first_relative(*tileset, id->index)}), 0};
    }

    std::uint16_t number_of(TerrainId id) {
        std::size_t index = 0;
        while (index < terrains_.size() && terrains_[index].id != id) ++index;
        if (index == terrains_.size()) terrains_.push_back({id, is_solid_terrain(project_, id)});
        return static_cast<std::uint16_t>(index + 1);
    }

    const WeightedTiles& tiles_for(Known& known, std::uint8_t mask) {
        if (known.by_mask[mask].empty()) learn_fits(known, mask);
        return known.by_mask[mask];
    }

    void learn_fits(Known& known, std::uint8_t mask) {
        for (const TileId tile : best_fits(*find_terrain(project_, known.id), mask)) {
            const Cell cell = Cell::of(known.id.tileset, tile);
            known.by_mask[mask].add(cell, weight_of(project_, cell));
        }
    }

    const Project& project_;
    Grid grid_;
    const Layer& layer_;
    TileRect bounds_;
    TerrainId favourite_;  // the one that gets the tiles that it shares with others
    std::vector<Known> terrains_;
    std::array<Recent, 1024> recent_;  // by a hash of the cell
    std::array<Row, 3> rows_;
    std::vector<Cell> glanced_;
    TileRun loaded_{0, 0, 0};
};

void fit_area(const Project& project, World& world, LayerId layer, const TileArea& changed, TerrainId favourite) {
    Layer& target = *world.find_layer(layer);
    TerrainFitter fitter(project, world, target, world.bounds, favourite);
    const TileArea around = changed.with_neighbours();
    for (const TileRun& whole : around.runs()) {
        const TileRect run = whole.rect().clipped(world.bounds);
        if (run.empty()) continue;
        fitter.load({run.x, run.y, run.width});
        const std::span<Cell> cells = fitter.cells();
        for (int index = 0; index < run.width; ++index) {
            if (const WeightedTiles* fits = fitter.fits(index)) cells[index] = fits->pick({run.x + index, run.y});
        }
        write_row(target, world.grid, run.origin(), cells);
    }
}

// A tile that did not fit before was chosen by hand, and one that still fits may have been: both stay.
void refit_where_spoilt(TerrainFitter& before, TerrainFitter& after, const World& world, Layer& layer,
                        const TileArea& area) {
    for (const TileRun& whole : area.runs()) {
        const TileRect run = whole.rect().clipped(world.bounds);
        const TileRun inside{run.x, run.y, run.width};
        if (run.empty() || !after.has_terrain(inside)) continue;
        after.load(inside);
        before.load(inside);
        const std::span<Cell> cells = after.cells();
        for (int index = 0; index < run.width; ++index) {
            const WeightedTiles* fitted = before.fits(index);
            const WeightedTiles* fits = after.fits(index);
            if (fitted && fits && fitted->contains(before.cells()[index]) && !fits->contains(cells[index])) {
                cells[index] = fits->pick({run.x + index, run.y});
            }
        }
        write_row(layer, world.grid, run.origin(), cells);
    }
}

// The cells along the sides and the bottom, without the screens where a layer has nothing.
TileArea edge_cells(const World& world, const Layer& layer, TileRect bounds) {
    std::vector<TileRun> runs;
    for (const TileRect edge :
         {TileRect{bounds.x, bounds.y, 1, bounds.height}, TileRect{bounds.right() - 1, bounds.y, 1, bounds.height},
          TileRect{bounds.x, bounds.bottom() - 1, bounds.width, 1}}) {
        layer.tiles.for_each_in(world.grid.screens_over(edge), [&](ScreenPos at, const ScreenTiles&) {
            const TileRect part = edge.clipped(world.grid.tiles_of(at));
            add_runs(runs, part);
        });
    }
    return TileArea(std::move(runs));
}

}  // namespace

const Terrain* find_terrain(const Project& project, TerrainId id) {
    const Tileset* tileset = project.find_tileset(id.tileset);
    const bool exists = tileset != nullptr && id.index >= 0 && id.index < std::ssize(tileset->terrains);
    return exists ? &tileset->terrains[id.index] : nullptr;
}

std::optional<TerrainId> terrain_of(const Project& project, Cell cell) {
    const Tileset* tileset = project.find_tileset(cell.tileset());
    for (int index = 0; tileset != nullptr && index < std::ssize(tileset->terrains); ++index) {
        if (tileset->terrains[index].masks.contains(cell.tile())) return TerrainId{tileset->id, index};
    }
    return {};
}

Cell terrain_tile(const Project& project, TerrainId id, std::uint8_t mask) {
    const Terrain* terrain = find_terrain(project, id);
    if (terrain == nullptr || terrain->masks.empty()) return {};
    return Cell::of(id.tileset, best_fits(*terrain, mask).front());
}

bool is_solid_terrain(const Project& project, TerrainId id) {
    const Cell inside = terrain_tile(project, id, 0xFF);
    return !inside.empty() && project.find_tileset(id.tileset)->kind_of(inside.tile()) == TileKind::Solid;
}

std::uint8_t joinable_edges(const Project& project, Cell cell) {
    const Tileset* tileset = project.find_tileset(cell.tileset());
    return tileset ? flipped_edges(filled_edges(tileset->kind_of(cell.tile())), cell.flips()) : 0;
}

std::uint8_t reduced_mask(std::uint8_t mask, bool corners) {
    const auto sides = static_cast<std::uint8_t>(mask & kAllSides);
    return corners ? sides | (mask & std::rotl(sides, 1) & std::rotr(sides, 1)) : sides;
}

void paint_terrain(const Project& project, World& world, LayerId layer, const TileArea& area, TerrainId terrain) {
    const Cell inside = terrain_tile(project, terrain, 0xFF);
    if (inside.empty()) return;
    set_cells(*world.find_layer(layer), world.grid, area, inside);
    fit_area(project, world, layer, area, terrain);
}

void erase_terrain(const Project& project, World& world, LayerId layer, const TileArea& area, TerrainId terrain) {
    set_cells(*world.find_layer(layer), world.grid, area, {});
    fit_area(project, world, layer, area, terrain);
}

void retile(const Project& project, World& world, LayerId layer, const TileArea& changed) {
    fit_area(project, world, layer, changed, {});
}

void mend_terrain(const Project& project, World& world, const Layer& old_layer, const TileArea& area) {
    Layer& layer = *world.find_layer(old_layer.id);
    TerrainFitter before(project, world, old_layer, world.bounds);
    TerrainFitter after(project, world, layer, world.bounds);
    refit_where_spoilt(before, after, world, layer, area);
}

void retile_edges(const Project& project, World& world, TileRect old_bounds) {
    if (old_bounds == world.bounds || old_bounds.empty()) return;
    for (Layer& layer : world.layers) {
        TerrainFitter before(project, world, layer, old_bounds);
        TerrainFitter after(project, world, layer, world.bounds);
        refit_where_spoilt(before, after, world, layer,
                           edge_cells(world, layer, old_bounds).united(edge_cells(world, layer, world.bounds)));
    }
}

}  // namespace ledge
