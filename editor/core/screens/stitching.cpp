#include "editor/core/screens/stitching.hpp"

#include <fmt/core.h>

#include <set>

#include "editor/core/entities/fields.hpp"
#include "editor/core/paint/painting.hpp"
#include "shared/base/parallel.hpp"
#include "shared/model/terrain.hpp"

namespace ledge {
namespace {

// Where the screen at each place goes; none removes it.
using Destination = std::function<std::optional<ScreenPos>(ScreenPos)>;

Vec2 pixels_between(const Grid& grid, ScreenPos from, ScreenPos to) {
    return {1.0 * (to.x - from.x) * grid.screen_pixels().width, 1.0 * (to.y - from.y) * grid.screen_pixels().height};
}

template <class T>
void rearrange_grid(ScreenGrid<T>& grid, ScreenRect area, const Destination& destination) {
    const ScreenGrid<T> old = grid;
    // Filling an empty grid is quicker than emptying this one a screen at a time.
    if (area == kAllScreens) {
        grid = {};
        old.for_each([&](ScreenPos at, const T&) {
            if (const std::optional<ScreenPos> to = destination(at)) grid.put(*to, old.share(at));
        });
        return;
    }
    std::vector<std::pair<ScreenPos, std::shared_ptr<const T>>> carried;
    old.for_each_in(area, [&](ScreenPos at, const T&) {
        const std::optional<ScreenPos> to = destination(at);
        if (to == at) return;
        if (to) carried.emplace_back(*to, old.share(at));
        grid.erase(at);
    });
    for (const auto& [at, value] : carried) grid.put(at, value);
}

// Their paths keep their shapes.
void carry_entities(World& world, ScreenRect area, const Destination& destination) {
    const Grid& grid = world.grid;
    const EntityStore before = world.entities;
    const TileRect tiles = grid.tiles_of(area.origin()).united(grid.tiles_of({area.right() - 1, area.bottom() - 1}));
    before.for_each_over(grid, grid.pixels_of(tiles), [&](Entity entity) {
        const ScreenPos from = screen_of(grid, entity);
        const std::optional<ScreenPos> to = destination(from);
        if (to == from) return;
        if (!to) return world.entities.erase(entity.id);
        entity.position = entity.position + pixels_between(grid, from, *to);
        world.put(std::move(entity));
    });
}

void add_side_runs(std::vector<TileRun>& runs, TileRect screen, ScreenPos side) {
    if (side.y != 0) runs.push_back({screen.x, side.y < 0 ? screen.y : screen.bottom() - 1, screen.width});
    for (int y = screen.y; side.x != 0 && y < screen.bottom(); ++y) {
        runs.push_back({side.x < 0 ? screen.x : screen.right() - 1, y});
    }
}

void refit_terrain(const Project& project, World& world, std::vector<TileRun> seams, TileRect old_bounds) {
    if (!has_any_terrain(project) || world.bounds.empty()) return;
    const TileArea area(std::move(seams));
    for (std::size_t index = 0; index < world.layers.size(); ++index) {
        if (!world.layers[index].tiles.empty()) retile(project, world, world.layers[index].id, area);
    }
    retile_edges(project, world, old_bounds);
}

// What a rearrangement makes of a world's shape.
struct NewShape {
    TileRect bounds;
    std::vector<TileRun> seams;  // the sides of screens that lose or gain a neighbour
};

NewShape shape_after(const World& old, ScreenRect area, const Destination& destination) {
    const Grid& grid = old.grid;
    NewShape shape;
    old.screens.for_each([&](ScreenPos at, const Screen&) {
        const std::optional<ScreenPos> to = area.contains(at) ? destination(at) : at;
        const TileRect used = grid.tiles_of(at).clipped(old.bounds);
        const TileRect lands = to ? used.moved(grid.tiles_of(*to).origin() - grid.tiles_of(at).origin()) : TileRect{};
        shape.bounds = shape.bounds.united(lands);
        if (to == at) return;
        for (const ScreenPos side : kScreenSides) {
            const auto neighbour_to = old.screens.contains(at + side) ? destination(at + side) : std::nullopt;
            if (to && neighbour_to == *to + side) continue;
            if (neighbour_to == at + side) add_side_runs(shape.seams, used, side);
            if (to) add_side_runs(shape.seams, lands, side);
        }
    });
    return shape;
}

// Moves all but the entities. Only places within `area` may go elsewhere. `fresh` are screens to add afterwards.
void rearrange_screens(const Project& project, World& world, ScreenRect area, const Destination& destination,
                       const Screens& fresh = {}) {
    const TileRect old_bounds = world.bounds;
    NewShape shape = shape_after(world, area, destination);
    rearrange_grid(world.screens, area, destination);
    for (Layer& layer : world.layers) rearrange_grid(layer.tiles, area, destination);
    world.bounds = shape.bounds;
    // Covering what is there already changes nothing, but throws if a screen has gone past the limits.
    for (const TileRun& seam : shape.seams) {
        if (world.screens.contains(world.grid.screen_at({seam.x, seam.y})))
            world.cover(seam.rect().clipped(shape.bounds));
    }
    for (const ScreenPos at : fresh) world.cover(tiles_in_screen(world, at));
    refit_terrain(project, world, std::move(shape.seams), old_bounds);
}

void rearrange(const Project& project, World& world, ScreenRect area, const Destination& destination) {
    carry_entities(world, area, destination);
    rearrange_screens(project, world, area, destination);
}

// `area` is the tiles of a run of screens.
void mirror_layer(Layer& layer, const Grid& grid, TileRect area, Flip flip) {
    const bool across = flip == Flip::LeftRight;
    const auto flipped = [&](Cell cell) { return across ? cell.flipped_x() : cell.flipped_y(); };
    const Layer old = layer;
    const Screens screens = old.tiles.positions(grid.screens_over(area));
    if (screens.empty()) return;
    for (const ScreenPos at : screens) layer.tiles.erase(at);
    std::vector<Cell> row(area.width);
    for (int y = 0; y < area.height; ++y) {
        read_row(old, grid, {area.x, across ? area.y + y : area.bottom() - 1 - y}, row);
        if (across) std::reverse(row.begin(), row.end());
        std::transform(row.begin(), row.end(), row.begin(), flipped);
        write_row(layer, grid, {area.x, area.y + y}, row);
    }
    const PixelRect pixels = grid.pixels_of(area);
    for (const ScreenPos at : screens) {
        for (const LooseTile& loose : old.tiles.find(at)->loose) {
            PixelPos place = grid.pixels_of(grid.tiles_of(at)).origin() + loose.position;
            if (across) place.x = pixels.x + (pixels.right() - place.x) - grid.tile.width;
            if (!across) place.y = pixels.y + (pixels.bottom() - place.y) - grid.tile.height;
            add_loose_tile(layer, grid, place, flipped(loose.cell), loose.opacity);
        }
    }
}

void mirror_run(const Project& project, World& world, ScreenPos first, ScreenPos last, Flip flip) {
    const World old = world;
    const Grid& grid = old.grid;
    const ScreenRect run = ScreenRect::spanning(first, last);
    const TileRect area = grid.tiles_of(first).united(grid.tiles_of(last)).clipped(old.bounds);
    for (Layer& layer : world.layers) mirror_layer(layer, grid, area, flip);
    for (const ScreenPos at : old.screens.positions(run)) world.screens.put(first + last - at, old.screens.share(at));
    const PixelRect pixels = grid.pixels_of(area);
    const Vec2 about{pixels.x + pixels.width / 2.0, pixels.y + pixels.height / 2.0};
    old.entities.for_each_over(grid, pixels, [&](Entity entity) {
        if (!run.contains(screen_of(grid, entity))) return;
        mirror_entity(project, entity, about, flip);
        world.put(std::move(entity));
    });
}

ScreenPos step_across(ScreenLine line) {
    return line == ScreenLine::Row ? ScreenPos{0, 1} : ScreenPos{1, 0};
}

int line_of(ScreenLine line, ScreenPos at) {
    return line == ScreenLine::Row ? at.y : at.x;
}

// A row or column of screens that comes or goes.
struct LineChange {
    ScreenLine line;
    int index = 0;
    bool removed = false;

    std::optional<ScreenPos> destination(ScreenPos at) const {
        if (line_of(line, at) < index) return at;
        if (!removed) return at + step_across(line);
        return line_of(line, at) == index ? std::nullopt : std::optional(at - step_across(line));
    }
    // How far a place in the world moves; none if it is removed. It is asked of every entity, so it does not divide.
    std::optional<Vec2> shift_at(const Grid& grid, Vec2 at) const {
        const Vec2 step = pixels_between(grid, {}, step_across(line));
        const double side = step.x + step.y;
        const double across = line == ScreenLine::Row ? at.y : at.x;
        if (across < index * side) return Vec2{};
        if (!removed) return step;
        return across < (index + 1) * side ? std::nullopt : std::optional(Vec2{} - step);
    }
};

// Each point of a path goes with the screen that it is in.
void carry_entities(const Project& project, World& world, LineChange change) {
    const Grid& grid = world.grid;
    const auto affected = [&](const Entity& entity) {
        return !entity.properties.empty() || change.shift_at(grid, middle_of(entity)) != Vec2{};
    };
    world.entities.change_many(grid, affected, [&](Entity& entity) {
        const std::optional<Vec2> shift = change.shift_at(grid, middle_of(entity));
        if (!shift) return false;
        if (!entity.properties.empty()) {
            const Vec2 origin = points_origin(project, entity);
            change_points(entity, [&](Vec2 point) {
                return point + (change.shift_at(grid, origin + point).value_or(*shift) - *shift);
            });
        }
        entity.position = entity.position + *shift;
        return true;
    });
}

void change_line(const Project& project, World& world, LineChange change, const Screens& fresh = {}) {
    parallel_for(2, [&](std::size_t part) {
        if (part == 0) return carry_entities(project, world, change);
        rearrange_screens(project, world, kAllScreens, [&](ScreenPos at) { return change.destination(at); }, fresh);
    });
}

}  // namespace

TileRect tiles_in_screen(const World& world, ScreenPos at) {
    const TileRect whole = world.grid.tiles_of(at);
    const TileRect& bounds = world.bounds;
    const TileRect columns = whole.clipped({bounds.x, whole.y, bounds.width, whole.height});
    const TileRect rows = whole.clipped({whole.x, bounds.y, whole.width, bounds.height});
    return (columns.empty() ? whole : columns).clipped(rows.empty() ? whole : rows);
}

ScreenPos screen_of(const Grid& grid, const Entity& entity) {
    return grid.screen_at(grid.tile_under(middle_of(entity)));
}

ScreenRect rect_around(const Screens& screens) {
    ScreenRect rect;
    for (const ScreenPos at : screens) rect = rect.united({at.x, at.y, 1, 1});
    return rect;
}

std::string screen_title(const World& world, ScreenPos at) {
    const Screen* screen = world.screens.find(at);
    return screen != nullptr && !screen->name.empty() ? screen->name : fmt::format("Screen {}, {}", at.x, at.y);
}

Screens places_to_add(const World& world, ScreenRect area) {
    if (world.screens.empty()) return {ScreenPos{}};
    std::set<ScreenPos> places;
    world.screens.for_each_in(area.grown(1), [&](ScreenPos at, const Screen&) {
        for (const ScreenPos side : kScreenSides) {
            if (area.contains(at + side) && !world.screens.contains(at + side)) places.insert(at + side);
        }
    });
    return {places.begin(), places.end()};
}

void add_screen(const Project& project, World& world, ScreenPos at) {
    const TileRect old_bounds = world.bounds;
    world.cover(tiles_in_screen(world, at));
    refit_terrain(project, world, {}, old_bounds);
}

void remove_screens(const Project& project, World& world, const Screens& screens) {
    if (screens.empty()) return;
    const std::set<ScreenPos> gone(screens.begin(), screens.end());
    const auto destination = [&](ScreenPos at) { return gone.contains(at) ? std::nullopt : std::optional(at); };
    rearrange(project, world, rect_around(screens), destination);
}

void move_screens(const Project& project, World& world, const Screens& screens, ScreenPos by) {
    if (screens.empty() || by == ScreenPos{}) return;
    const std::set<ScreenPos> moving(screens.begin(), screens.end());
    const auto destination = [&](ScreenPos at) {
        if (moving.contains(at)) return at + by;
        while (moving.contains(at - by)) at = at - by;
        return at;
    };
    rearrange(project, world, rect_around(screens).united(rect_around(screens).moved(by)), destination);
}

void mirror_screens(const Project& project, World& world, const Screens& screens, Flip flip) {
    const std::set<ScreenPos> chosen(screens.begin(), screens.end());
    const ScreenPos step = flip == Flip::LeftRight ? ScreenPos{1, 0} : ScreenPos{0, 1};
    std::vector<TileRun> seams;
    for (const ScreenPos first : chosen) {
        for (const ScreenPos side : kScreenSides) {
            if (!chosen.contains(first + side)) add_side_runs(seams, tiles_in_screen(world, first), side);
        }
        if (chosen.contains(first - step)) continue;
        ScreenPos last = first;
        while (chosen.contains(last + step)) last = last + step;
        mirror_run(project, world, first, last, flip);
    }
    refit_terrain(project, world, std::move(seams), world.bounds);
}

void insert_screen_line(const Project& project, World& world, ScreenLine line, int index) {
    const ScreenPos step = step_across(line);
    Screens before;
    Screens after;
    world.screens.for_each([&](ScreenPos at, const Screen&) {
        if (line_of(line, at) == index) after.push_back(at);
        if (line_of(line, at) == index - 1) before.push_back(at + step);
    });
    Screens fresh;
    std::copy_if(after.begin(), after.end(), std::back_inserter(fresh),
                 [&](ScreenPos at) { return world.screens.contains(at - step); });
    if (fresh.empty()) fresh = after.empty() ? before : after;
    change_line(project, world, {line, index}, fresh);
}

void remove_screen_line(const Project& project, World& world, ScreenLine line, int index) {
    change_line(project, world, {.line = line, .index = index, .removed = true});
}

}  // namespace ledge
