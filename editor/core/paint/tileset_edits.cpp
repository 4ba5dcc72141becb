#include "editor/core/paint/tileset_edits.hpp"

#include <bit>
#include <set>

#include "editor/core/paint/painting.hpp"
#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/image_file.hpp"
#include "shared/model/terrain_layouts.hpp"

namespace ledge {
namespace {

template <class Gone>
void remove_from_world(World& world, Gone gone) {
    const auto shows_one = [&](const Entity& entity) { return gone(entity.tile); };
    const auto take_it_away = [](Entity& entity) {
        entity.tile = {};
        return true;
    };
    parallel_for(world.layers.size() + 1, [&](std::size_t part) {
        if (part == world.layers.size()) return world.entities.change_many(world.grid, shows_one, take_it_away);
        change_cells(world.layers[part], gone, [](Cell) { return Cell{}; });
    });
}

template <class Gone>
void remove_everywhere(Project& project, Gone gone) {
    for (Shared<World>& world : project.worlds) remove_from_world(world.edit(), gone);
    for (Shared<World>& spare : project.shelf) remove_from_world(spare.edit(), gone);
    for (Stamp& stamp : project.stamps.edit()) std::replace_if(stamp.cells.begin(), stamp.cells.end(), gone, Cell{});
    std::erase_if(project.stamps.edit(), is_blank);
    for (EntityType& type : project.entity_types.edit()) {
        if (gone(type.tile)) type.tile = {};
    }
}

// The size that a picture has now, if that can be read and is not the one known.
std::optional<Size> new_size_of(const Assets& assets, const std::string& image, Size known) {
    if (image.empty()) return {};
    try {
        const Size size = image_size(assets, image);
        return size == known ? std::nullopt : std::optional(size);
    } catch (const Error&) {
        return {};
    }
}

void refresh_tileset(Shared<Tileset>& tileset, const Assets& assets) {
    if (const auto size = new_size_of(assets, tileset->image, tileset->image_size)) tileset.edit().image_size = *size;
    const Shared<Tileset> old = tileset;
    for (const auto& [id, tile] : old->tiles) {
        if (tile.region != PixelRect{0, 0, tile.image_size.width, tile.image_size.height}) continue;
        if (const auto size = new_size_of(assets, tile.image, tile.image_size)) {
            Tile& changed = tileset.edit().tiles[id];
            changed.image_size = *size;
            changed.region = {0, 0, size->width, size->height};
        }
    }
}

}  // namespace

void add_tile_images(Tileset& set, Assets& assets, const std::vector<Path>& files) {
    for (const Path& file : files) {
        const std::string name = assets.add_file(file);
        const Size size = image_size(assets, name);
        const TileId id = set.tiles.empty() ? 0 : set.tiles.rbegin()->first + 1;
        if (id > kMaxTileId) throw Error("this set has no more room for images; add another set");
        set.tile_size =
            id == 0 ? size
                    : Size{std::max(set.tile_size.width, size.width), std::max(set.tile_size.height, size.height)};
        set.tiles[id] = {.image = name, .image_size = size, .region = {0, 0, size.width, size.height}};
    }
}

TilesetId add_named_tileset(Project& project, Tileset tileset) {
    tileset.name =
        unique_name(trim(tileset.name).empty() ? "Tileset" : trim(tileset.name), [&](const std::string& name) {
            return std::any_of(project.tilesets.begin(), project.tilesets.end(),
                               [&](const Shared<Tileset>& other) { return other->name == name; });
        });
    return project.add_tileset(std::move(tileset));
}

void remove_tileset(Project& project, TilesetId id) {
    remove_everywhere(project, [id](Cell cell) { return cell.tileset() == id; });
    std::erase_if(project.tilesets, [&](const Shared<Tileset>& tileset) { return tileset->id == id; });
}

void remove_tile_images(Project& project, TilesetId id, const std::vector<TileId>& tiles) {
    const std::set<TileId> gone(tiles.begin(), tiles.end());
    remove_everywhere(project, [&](Cell cell) { return cell.tileset() == id && gone.contains(cell.tile()); });
    Tileset& set = project.edit_tileset(id);
    const auto listed = [&](const auto& entry) { return gone.contains(entry.first); };
    std::erase_if(set.tiles, listed);
    for (Terrain& terrain : set.terrains) std::erase_if(terrain.masks, listed);
    for (auto& entry : set.tiles) {
        std::erase_if(entry.second.animation, [&](const TileFrame& frame) { return gone.contains(frame.tile); });
    }
}

void edit_tiles(Tileset& tileset, const std::vector<TileId>& tiles, const std::function<void(Tile&)>& change) {
    for (const TileId id : tiles) {
        if (!tileset.is_sheet() && tileset.find(id) == nullptr) continue;
        change(tileset.tiles[id]);
        if (tileset.is_sheet() && tileset.tiles[id] == Tile{}) tileset.tiles.erase(id);
    }
}

void add_terrain_tiles(Tileset& tileset, int terrain, const std::map<TileId, std::uint8_t>& masks, TileKind kind) {
    std::vector<TileId> added;
    for (const auto& [tile, mask] : masks) {
        if (tileset.terrains[terrain].masks.insert_or_assign(tile, mask).second) added.push_back(tile);
    }
    edit_tiles(tileset, added, [&](Tile& tile) {
        if (tile.kind == TileKind::Decoration) tile.kind = kind;
    });
}

std::uint8_t marked_mask(std::uint8_t mask, Neighbour place, bool joined, bool corners) {
    const std::uint8_t bit = place;
    const std::uint8_t sides = (bit & kAllSides) != 0 ? 0 : std::rotl(bit, 1) | std::rotr(bit, 1);
    const auto marked = static_cast<std::uint8_t>(joined ? mask | bit | sides : mask & ~bit);
    return corners ? reduced_mask(marked) : with_corners(marked);
}

int shapes_covered(const Terrain& terrain) {
    std::set<std::uint8_t> shapes;
    for (const auto& entry : terrain.masks) shapes.insert(reduced_mask(entry.second, terrain.corners));
    return static_cast<int>(shapes.size());
}

void refresh_image_sizes(Project& project, const Assets& assets) {
    for (Shared<Tileset>& tileset : project.tilesets) refresh_tileset(tileset, assets);
    for (Shared<World>& world : project.worlds) {
        for (std::size_t index = 0; index < world->layers.size(); ++index) {
            const auto size = new_size_of(assets, world->layers[index].image, world->layers[index].image_size);
            if (size) world.edit().layers[index].image_size = *size;
        }
    }
}

}  // namespace ledge
