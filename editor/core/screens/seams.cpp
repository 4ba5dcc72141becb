#include "editor/core/screens/seams.hpp"

#include <fmt/core.h>

#include "editor/core/screens/stitching.hpp"
#include "shared/model/collision_kind.hpp"

namespace ledge {
namespace {

constexpr int kNarrowestOpening = 2;  // tiles
constexpr int kThickestWall = 2;
constexpr int kShallowestRoom = 3;

// Reads which tiles are solid, remembering the last screen and the last cell of each layer.
class SolidTiles {
public:
    SolidTiles(const Project& project, const World& world) : project_(project), grid_(world.grid) {
        for (const Layer& layer : world.layers) {
            if (!layer.tiles.empty() && layer.collision != LayerCollision::Scenery) layers_.push_back({&layer});
        }
    }

    bool at(TilePos tile) {
        if (!screen_.contains(tile)) {
            screen_ = grid_.tiles_of(grid_.screen_at(tile));
            for (Reading& it : layers_) it.tiles = it.layer->tiles.find(grid_.screen_at(tile));
        }
        const int index = (tile.y - screen_.y) * screen_.width + tile.x - screen_.x;
        for (Reading& it : layers_) {
            const Cell cell = it.tiles != nullptr ? it.tiles->cells[index] : Cell{};
            if (cell.empty()) continue;
            if (std::exchange(it.cell, cell) != cell) {
                it.solid = collision_kind(project_, *it.layer, cell) == TileKind::Solid;
            }
            if (it.solid) return true;
        }
        return false;
    }

    // Whether every tile of an area is solid, or none is.
    bool all(TileRect area, bool solid) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (at({x, y}) != solid) return false;
            }
        }
        return true;
    }

private:
    struct Reading {
        const Layer* layer = nullptr;
        const ScreenTiles* tiles = nullptr;
        Cell cell;
        bool solid = false;
    };
    const Project& project_;
    Grid grid_;
    TileRect screen_;
    std::vector<Reading> layers_;
};

// The runs of open tiles along a screen's side that have solid tiles at both ends.
std::vector<TileRect> openings_in_side(SolidTiles& solid, TileRect screen, ScreenPos side) {
    const TilePos step{side.y != 0 ? 1 : 0, side.x != 0 ? 1 : 0};
    std::vector<TileRect> openings;
    std::optional<TilePos> last_solid;
    TilePos at{side.x > 0 ? screen.right() - 1 : screen.x, side.y > 0 ? screen.bottom() - 1 : screen.y};
    for (; screen.contains(at); at = at + step) {
        if (!solid.at(at)) continue;
        if (last_solid && at.x - last_solid->x + at.y - last_solid->y > kNarrowestOpening) {
            openings.push_back(TileRect::spanning(*last_solid + step, at - step));
        }
        last_solid = at;
    }
    return openings;
}

// Whether the opening leads through a thin wall, and the wall goes on well past it.
bool is_doorway(SolidTiles& solid, TileRect opening, ScreenPos side) {
    const TilePos step{side.y != 0 ? 1 : 0, side.x != 0 ? 1 : 0};
    const TilePos room{-side.x * kThickestWall, -side.y * kThickestWall};
    const auto wall_beside_room = [&](TilePos end, TilePos onward) {
        const TileRect wall = TileRect::spanning(end, end + onward + onward);
        return solid.all(wall, true) && solid.all(wall.moved(room), false);
    };
    const TilePos back = TilePos{} - step;
    return wall_beside_room(opening.origin() + back, back) ||
           wall_beside_room(TilePos{opening.right() - 1, opening.bottom() - 1} + step, step);
}

bool holds_exit(const Project& project, const World& world, TileRect opening) {
    bool found = false;
    world.entities.for_each_over(world.grid, world.grid.pixels_of(opening.grown(1)),
                                 [&](const Entity& it) { found = found || role_of(project, it) == Role::Exit; });
    return found;
}

}  // namespace

std::vector<BadSeam> bad_seams(const Project& project, const World& world, ScreenRect screens) {
    SolidTiles solid(project, world);
    std::vector<BadSeam> found;
    for (const ScreenPos screen : world.screens.positions(screens)) {
        for (const ScreenPos side : kScreenSides) {
            const bool neighbour = world.screens.contains(screen + side);
            if (!neighbour && side.y != 0) continue;
            for (const TileRect opening : openings_in_side(solid, world.grid.tiles_of(screen), side)) {
                if (neighbour && !solid.all(opening.moved({side.x, side.y}), true)) continue;
                const TileRect way_in =
                    opening.moved({-side.x * (kShallowestRoom - 1), -side.y * (kShallowestRoom - 1)});
                if (solid.all(way_in, true) || holds_exit(project, world, opening)) continue;
                const bool unseen = world.camera == CameraMode::Flip;
                const bool doorway = is_doorway(solid, opening, side);
                found.push_back(
                    {screen, side, opening, neighbour, side.x != 0 ? unseen || doorway : unseen && doorway});
            }
        }
    }
    return found;
}

std::string describe(const BadSeam& seam) {
    const char* across = seam.side.x < 0 ? "left side" : "right side";
    const char* upright = seam.side.y < 0 ? "top" : "bottom";
    return fmt::format("the opening in the {} of screen {}, {} {}", seam.side.x != 0 ? across : upright, seam.screen.x,
                       seam.screen.y, seam.meets_wall ? "meets a wall" : "leads to no screen");
}

}  // namespace ledge
