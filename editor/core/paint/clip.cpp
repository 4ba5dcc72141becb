#include "editor/core/paint/clip.hpp"

#include <array>
#include <mutex>

#include "editor/core/entities/copy.hpp"
#include "editor/core/paint/layer_edits.hpp"
#include "editor/core/paint/shapes.hpp"
#include "editor/core/paint/terrain_watch.hpp"
#include "shared/base/error.hpp"
#include "shared/model/area_edit.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {
namespace {

using KnownTilesets = std::array<bool, kMaxTilesets + 1>;  // by id: whether the project has it

TilePos middle_tile(const Grid& grid, const Entity& entity) {
    const PixelRect extent = entity.extent();
    return grid.tile_at({extent.x + extent.width / 2, extent.y + extent.height / 2});
}

// The layer that takes one of the clip's.
LayerId layer_to_paste_on(World& world, LayerId chosen, const Clip& clip, const Layer& from) {
    const auto find = [&](auto suits) {
        const auto found = std::find_if(world.layers.begin(), world.layers.end(),
                                        [&](const Layer& layer) { return layer.type == from.type && suits(layer); });
        return found == world.layers.end() ? nullptr : &*found;
    };
    const Layer* to = clip.all_layers ? nullptr : find([&](const Layer& it) { return it.id == chosen; });
    if (to == nullptr) to = find([&](const Layer& it) { return it.id == from.id && it.name == from.name; });
    if (to == nullptr) to = find([&](const Layer& it) { return it.name == from.name; });
    if (to == nullptr) {
        Layer& added = world.add_layer(from.type, from.name);
        const LayerId id = added.id;
        added = from;
        added.id = id;
        added.parent = 0;
        added.tiles = {};
        added.foreign.clear();
        return id;
    }
    if (look_of(world, *to).locked) throw Error("the layer \"" + to->name + "\" is locked; unlock it to paste there");
    return to->id;
}

// Whether the world has the whole of that screen already.
bool holds_whole_screen(const World& world, TileRect screen) {
    return screen.clipped(world.bounds) == screen && world.screens.contains(world.grid.screen_at(screen.origin()));
}

// The smallest rectangle around the cells that the edit covers and `source`, a screen's worth, has tiles for.
TileRect box_of_tiles(const ScreenEdit& edit, const std::vector<Cell>& source, const KnownTilesets& known) {
    TileRect box;
    for (const TileRun& run : edit.runs) {
        const auto row = std::span(source).subspan(edit.index_of({run.x, run.y}), run.length);
        const auto is_tile = [&](Cell cell) { return known[cell.tileset()]; };
        const auto first = static_cast<int>(std::find_if(row.begin(), row.end(), is_tile) - row.begin());
        const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), is_tile));
        box = box.united({run.x + first, run.y, end - first, 1});
    }
    return box;
}

struct PastedCells {
    TileArea to_hold;  // runs that span the new tiles of each screen that the world may have to grow for
    bool disturbed_terrain = false;
};

PastedCells paste_cells(const Project& project, const World& world, Layer& to, const Clip& clip, const Layer& from,
                        TilePos shift) {
    KnownTilesets known{};
    for (const Shared<Tileset>& tileset : project.tilesets) known[tileset->id] = true;
    TerrainWatch watch(project, clip.area);
    std::vector<TileRun> to_hold;
    std::mutex to_hold_mutex;
    edit_area(to, world.grid, clip.area.moved(shift), [&](const ScreenEdit& edit) {
        const std::vector<Cell> source = read_box(from, clip.source.grid, edit.screen.moved(TilePos{} - shift));
        for (const TileRun& run : edit.runs) {
            const auto row = std::span(source).subspan(edit.index_of({run.x, run.y}), run.length);
            const std::span<Cell> cells = edit.cells(run);
            watch.see(row);
            watch.see(cells);
            std::transform(row.begin(), row.end(), cells.begin(), cells.begin(),
                           [&](Cell pasted, Cell old) { return known[pasted.tileset()] ? pasted : old; });
        }
        std::erase_if(edit.tiles.loose, [&](const LooseTile& loose) {
            const TilePos under = cell_of(edit.grid, edit.screen, loose);
            return edit.area.contains(under) && !source[edit.index_of(under)].empty();
        });
        const TileRect used = holds_whole_screen(world, edit.screen) ? TileRect{} : box_of_tiles(edit, source, known);
        if (used.empty()) return;
        const std::scoped_lock lock(to_hold_mutex);
        to_hold.push_back({used.x, used.y, used.width});
        to_hold.push_back({used.x, used.bottom() - 1, used.width});
    });
    return {TileArea(std::move(to_hold)), watch.disturbed()};
}

bool holds_terrain(const Project& project, const Layer& layer, const Grid& grid, const TileArea& area) {
    std::vector<Cell> row;
    Cell last;
    for (const TileRun& run : area.runs()) {
        row.resize(run.length);
        read_row(layer, grid, {run.x, run.y}, row);
        for (const Cell cell : row) {
            if (std::exchange(last, cell) != cell && terrain_of(project, cell)) return true;
        }
    }
    return false;
}

// Refits the terrain that the clip landed on, and the clip's own where it was cut out of a larger mass.
void mend_pasted(const Project& project, World& world, const Layer& old_layer, const Clip& clip, const Layer& from,
                 TilePos shift) {
    if (!has_any_terrain(project)) return;
    const TileArea rim = outline_of(clip.area);
    const TileArea changed = clip.area.cell_count() <= kMaxBrushCells ? clip.area : rim;
    mend_terrain(project, world, old_layer, changed.with_neighbours().moved(shift));

    if (!holds_terrain(project, from, clip.source.grid, rim)) return;
    Layer as_it_lay{old_layer.id};
    const Clip surroundings{rim.with_neighbours(), {"", clip.source.grid}};
    paste_cells(project, world, as_it_lay, surroundings, from, shift);
    mend_terrain(project, world, as_it_lay, rim.moved(shift));
}

// A place in the clip's world, as a place in a world whose tiles may be of another size.
Vec2 pasted_place(const Grid& from, const Grid& to, Vec2 place, TilePos shift) {
    return {place.x * to.tile.width / from.tile.width + shift.x * static_cast<double>(to.tile.width),
            place.y * to.tile.height / from.tile.height + shift.y * static_cast<double>(to.tile.height)};
}

TileArea paste_loose_tiles(const Project& project, Layer& to, const Grid& grid, const Clip& clip, const Layer& from,
                           TilePos shift) {
    const Grid& old_grid = clip.source.grid;
    std::vector<TileRun> used;
    from.tiles.for_each_in(old_grid.screens_over(clip.area.bounds()), [&](ScreenPos at, const ScreenTiles& tiles) {
        for (const LooseTile& loose : tiles.loose) {
            const TilePos under = cell_of(old_grid, old_grid.tiles_of(at), loose);
            if (!clip.area.contains(under) || project.find_tileset(loose.cell.tileset()) == nullptr) continue;
            const PixelPos old = old_grid.pixels_of(old_grid.tiles_of(at)).origin() + loose.position;
            const Vec2 place =
                pasted_place(old_grid, grid, {static_cast<double>(old.x), static_cast<double>(old.y)}, shift);
            add_loose_tile(to, grid, {static_cast<int>(place.x), static_cast<int>(place.y)}, loose.cell, loose.opacity);
            used.push_back({under.x + shift.x, under.y + shift.y});
        }
    });
    return TileArea(std::move(used));
}

std::vector<EntityId> paste_entities(const Project& project, World& world, const Clip& clip,
                                     const std::map<LayerId, LayerId>& layers, TilePos shift) {
    std::vector<Entity> entities;
    bool originals_gone = true;
    const bool leave_starts = !clip.lifted && !entities_with_role(project, world, Role::Start).empty();
    clip.source.entities.for_each([&](const Entity& entity) {
        if (leave_starts && role_of(project, entity) == Role::Start) return;
        entities.push_back(entity);
        originals_gone = originals_gone && world.entities.find(entity.id) == nullptr;
    });
    if (world.name != clip.source.name) drop_outside_links(entities);
    if (!clip.moving || !originals_gone) entities = copies_of(std::move(entities));
    std::vector<TileRun> used;
    std::vector<EntityId> ids;
    for (Entity& entity : entities) {
        ids.push_back(entity.id);
        entity.layer = layers.at(entity.layer);
        entity.position = pasted_place(clip.source.grid, world.grid, entity.position, shift);
        if (project.find_tileset(entity.tile.tileset()) == nullptr) entity.tile = {};
        const TilePos middle = middle_tile(world.grid, entity);
        used.push_back({middle.x, middle.y});
        world.put(std::move(entity));
    }
    grow_to_hold(project, world, TileArea(std::move(used)));
    return ids;
}

}  // namespace

Clip copy_clip(const World& world, LayerId layer, const TileArea& area) {
    const Layer* chosen = world.find_layer(layer);
    Clip clip{area, {world.name, world.grid}, chosen == nullptr || chosen->type == LayerType::Group};
    for (const Layer& each : world.layers) {
        const LayerLook look = look_of(world, each);
        const bool holds_things = each.type == LayerType::Tiles || each.type == LayerType::Entities;
        if (holds_things && look.visible && !look.locked && (layer == 0 || is_within(world, each, layer))) {
            clip.source.layers.push_back(each);
        }
    }
    if (clip.source.first_layer(LayerType::Entities) == nullptr) return clip;
    world.entities.for_each_over(world.grid, world.grid.pixels_of(area.bounds()), [&](const Entity& entity) {
        const bool taken = clip.source.find_layer(entity.layer) && area.contains(middle_tile(world.grid, entity));
        if (taken) clip.source.put(entity);
    });
    return clip;
}

Clip copy_clip(const World& world, const std::vector<EntityId>& entities) {
    Clip clip{{}, {world.name, world.grid}};
    std::vector<TileRun> places;
    for (const EntityId id : entities) {
        const Entity* entity = world.entities.find(id);
        const Layer* layer = entity ? world.find_layer(entity->layer) : nullptr;
        if (layer == nullptr) continue;
        if (clip.source.find_layer(layer->id) == nullptr) clip.source.layers.push_back(*layer);
        clip.source.put(*entity);
        const TilePos middle = middle_tile(world.grid, *entity);
        places.push_back({middle.x, middle.y});
    }
    clip.area = TileArea(std::move(places));
    clip.all_layers = clip.source.layers.size() > 1;
    return clip;
}

void remove_clip(const Project& project, World& world, const Clip& clip, bool mend) {
    for (const Layer& taken : clip.source.layers) {
        if (taken.type != LayerType::Tiles) continue;
        TerrainWatch watch(project, clip.area);
        Layer& layer = *world.find_layer(taken.id);
        if (watch.disturbed()) {
            set_cells(layer, world.grid, clip.area, {});  // which need not read the cells
        } else {
            edit_area(layer, world.grid, clip.area, [&](const ScreenEdit& edit) {
                for (const TileRun& run : edit.runs) watch.see(edit.cells(run));
                edit.fill({});
            });
        }
        if (mend && watch.disturbed()) mend_around(project, world, taken, clip.area);
    }
    clip.source.entities.for_each([&](const Entity& entity) { world.entities.erase(entity.id); });
}

std::vector<EntityId> paste_clip(Project& project, LayerAddress at, const Clip& clip, TilePos shift, bool mend) {
    World& world = project.worlds[at.world].edit();
    std::map<LayerId, LayerId> layers;
    clip.source.entities.for_each([&](const Entity& entity) { layers[entity.layer] = 0; });
    for (const Layer& from : clip.source.layers) {
        bool has_tiles = false;
        from.tiles.for_each_in(clip.source.grid.screens_over(clip.area.bounds()),
                               [&](ScreenPos, const ScreenTiles&) { has_tiles = true; });
        if (!has_tiles && !layers.contains(from.id)) continue;
        const LayerId id = layers[from.id] = layer_to_paste_on(world, at.layer, clip, from);
        if (!has_tiles) continue;
        Layer& to = *world.find_layer(id);
        const Layer old_layer = to;
        const PastedCells pasted = paste_cells(project, world, to, clip, from, shift);
        grow_to_hold(project, world,
                     pasted.to_hold.united(paste_loose_tiles(project, to, world.grid, clip, from, shift)));
        if (mend && pasted.disturbed_terrain) mend_pasted(project, world, old_layer, clip, from, shift);
    }
    return paste_entities(project, world, clip, layers, shift);
}

FloatingClip FloatingClip::lift(Project project, LayerAddress at, Clip clip, bool mend) {
    remove_clip(project, project.worlds[at.world].edit(), clip, mend);
    clip.moving = clip.lifted = true;
    return {std::move(project), at, std::move(clip), {}, mend};
}

Project FloatingClip::landed() const {
    Project project = under;
    paste_clip(project, at, clip, shift, mend);
    return project;
}

}  // namespace ledge
