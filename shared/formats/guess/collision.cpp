#include "shared/formats/guess/collision.hpp"

#include <fmt/core.h>

#include <set>

#include "shared/base/text.hpp"
#include "shared/formats/guess/meaning.hpp"
#include "shared/formats/kit/kit.hpp"

namespace ledge {
namespace {

constexpr const char* kKindFromLayer = "kind-from-layer";

// What a layer's properties and name say of all its tiles. Decoration means scenery.
std::optional<TileKind> kind_claimed_by(const World& world, const Layer& layer) {
    if (const auto kind = kind_from_properties(layer.properties)) return kind;
    if (look_of(world, layer).parallax != Vec2{1, 1}) return TileKind::Decoration;
    if (has_word(layer.name,
                 "background bg back backdrop deco decor decoration sky cloud parallax shadow overlay "
                 "scenery")) {
        return TileKind::Decoration;
    }
    return kind_from_name(layer.name);
}

bool holds_standable_tiles(const Project& project, const Layer& layer) {
    std::vector<std::uint32_t> standable;
    for (const Shared<Tileset>& tileset : project.tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            if (tile.kind == TileKind::Solid) standable.push_back(Cell::of(tileset->id, id).bits);
        }
    }
    std::sort(standable.begin(), standable.end());
    const auto is_standable = [&](Cell cell) {
        const std::uint32_t bits = cell.unflipped().bits;
        return bits >= standable.front() && bits <= standable.back() &&
               std::binary_search(standable.begin(), standable.end(), bits);
    };
    bool found = false;
    if (standable.empty()) return found;
    layer.tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) {
        found = found || std::any_of(tiles.cells.begin(), tiles.cells.end(), is_standable);
    });
    return found;
}

std::int64_t filled_cell_count(const Layer& layer) {
    std::int64_t count = 0;
    layer.tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) {
        count += std::count_if(tiles.cells.begin(), tiles.cells.end(), [](Cell cell) { return !cell.empty(); });
    });
    return count;
}

// The fullest layer that leaves room to move.
std::optional<std::size_t> likeliest_ground(const World& world, const std::vector<std::size_t>& unclear) {
    std::optional<std::size_t> best;
    std::int64_t most = 0;
    for (const std::size_t index : unclear) {
        const std::int64_t count = filled_cell_count(world.layers[index]);
        if (count > most && count * 10 < world.bounds.size().area() * 9) {
            most = count;
            best = index;
        }
    }
    return best;
}

bool is_named_among(const std::vector<std::string>& names, const std::string& name) {
    return std::any_of(names.begin(), names.end(), [&](const auto& it) { return equal_ignoring_case(it, name); });
}

void obey_solid_layers(std::vector<World>& worlds, const Path& file, const std::vector<std::string>& solid) {
    std::vector<std::string> names;
    for (World& world : worlds) {
        for (Layer& layer : world.layers) {
            if (layer.type == LayerType::Image || layer.type == LayerType::Group) continue;
            if (!is_named_among(names, layer.name)) names.push_back(layer.name);
            if (layer.type == LayerType::Entities || lies_under_solid_shapes(layer)) continue;
            layer.collision = is_named_among(solid, layer.name) ? LayerCollision::Solid : LayerCollision::Scenery;
        }
    }
    for (const std::string& wanted : solid) {
        if (is_named_among(names, wanted)) continue;
        throw Error({file}, fmt::format("no layer is named \"{}\"; choose from {}", wanted, joined(names, ", ")));
    }
}

std::string describe_collision(const Project& project, const World& world) {
    std::vector<std::string> parts;
    for (const Layer& layer : world.layers) {
        if (layer.type != LayerType::Tiles) continue;
        if (layer.collision == LayerCollision::Solid) {
            parts.push_back(fmt::format("every tile of \"{}\" is solid", layer.name));
        } else if (layer.collision == LayerCollision::ByTile && holds_standable_tiles(project, layer)) {
            parts.push_back(fmt::format("\"{}\" collides where its tiles are marked to", layer.name));
        }
    }
    if (parts.empty()) return "found nothing to stand on; mark a layer solid in the layer list, or use --solid LAYER";
    return "assumed that " + joined(parts, " and ") + "; to change that, use the layer list or --solid LAYER";
}

std::string describe_roles(const Project& project, const World& world) {
    std::set<std::string> guesses;
    bool has_start = false;
    const Entity* last = nullptr;
    world.entities.for_each([&](const Entity& entity) {
        if (last && last->type == entity.type && last->name == entity.name && last->role == entity.role) return;
        last = &entity;
        const Role role = role_of(project, entity);
        has_start = has_start || role == Role::Start;
        if (role == Role::None || equal_ignoring_case(entity.type, name_of(role))) return;
        const std::string& called = role_from_name(entity.name) == role ? entity.name : entity.type;
        if (!called.empty()) guesses.insert(fmt::format("\"{}\" as {}", called, name_of(role)));
    });
    std::vector<std::string> parts(guesses.begin(), guesses.end());
    constexpr std::size_t kMostListed = 8;
    if (parts.size() > kMostListed) {
        parts.resize(kMostListed);
        parts.emplace_back("others like them");
    }
    const std::string taken = parts.empty() ? "" : "took " + joined(parts, ", ");
    return has_start ? taken : taken + (taken.empty() ? "" : "; ") + "found no start; place one";
}

}  // namespace

std::vector<LayerCollision> guess_collision(const Project& project, const World& world) {
    std::vector<LayerCollision> guesses(world.layers.size(), LayerCollision::ByTile);
    std::vector<std::size_t> unclear;
    bool has_ground = false;
    for (std::size_t index = 0; index < world.layers.size(); ++index) {
        const Layer& layer = world.layers[index];
        if (layer.type != LayerType::Tiles) continue;
        const auto claimed = lies_under_solid_shapes(layer) ? TileKind::Solid : kind_claimed_by(world, layer);
        if (claimed == TileKind::Decoration) {
            guesses[index] = LayerCollision::Scenery;
        } else if (!lies_under_solid_shapes(layer) && holds_standable_tiles(project, layer)) {
            has_ground = true;
        } else if (claimed == TileKind::Solid) {
            guesses[index] = LayerCollision::Solid;
            has_ground = has_ground || !layer.tiles.empty();
        } else if (!claimed) {
            unclear.push_back(index);
        }
    }
    if (const auto ground = has_ground ? std::nullopt : likeliest_ground(world, unclear)) {
        guesses[*ground] = LayerCollision::Solid;
    }
    return guesses;
}

void set_guessed_collision(const Project& project, World& world) {
    const std::vector<LayerCollision> guesses = guess_collision(project, world);
    for (std::size_t index = 0; index < guesses.size(); ++index) world.layers[index].collision = guesses[index];
}

void take_kinds_from_layer_names(Project& project, const World& world) {
    for (const Layer& layer : world.layers) {
        const std::optional<TileKind> kind = kind_claimed_by(world, layer);
        if (!kind || kind == TileKind::Solid || kind == TileKind::Decoration) continue;
        std::set<std::uint32_t> used;
        layer.tiles.for_each([&](ScreenPos, const ScreenTiles& tiles) {
            for (const Cell cell : tiles.cells) {
                if (!cell.empty()) used.insert(cell.unflipped().bits);
            }
        });
        for (const std::uint32_t bits : used) {
            if (project.find_tileset(Cell{bits}.tileset()) == nullptr) continue;
            Tileset& tileset = project.edit_tileset(Cell{bits}.tileset());
            const TileId id = Cell{bits}.tile();
            if (tileset.kind_of(id) != TileKind::Decoration || tileset.image_of(id).empty()) continue;
            tileset.tiles[id].kind = *kind;
            set_property(tileset.tiles[id].foreign, {kKindFromLayer, std::string(name_of(*kind))});
        }
    }
}

bool layer_names_fit_kinds(const Project& project, const World& world) {
    Project changed = project;
    take_kinds_from_layer_names(changed, world);
    return changed.tilesets == project.tilesets;
}

std::optional<TileKind> kind_taken_from_layer(const Tile& tile) {
    return tile_kind_named(property_value(tile.foreign, kKindFromLayer));
}

void add_imported_worlds(Opened& into, std::vector<World> worlds, const Path& file, const ImportOptions& options) {
    Project& project = into.project;
    if (!options.solid_layers.empty()) obey_solid_layers(worlds, file, options.solid_layers);
    std::map<std::string, std::vector<std::string>> worlds_by_note;
    for (const World& world : worlds) {
        if (options.solid_layers.empty()) worlds_by_note[describe_collision(project, world)].push_back(world.name);
        worlds_by_note[describe_roles(project, world)].push_back(world.name);
    }
    for (const auto& [note, names] : worlds_by_note) {
        const std::string prefix = names.size() < worlds.size() ? "in " + joined(names, ", ") + ", " : "";
        if (!note.empty()) into.notes.push_back({Severity::Info, {file}, prefix + note});
    }
    for (World& world : worlds) {
        if (project.worlds.empty()) project.grid = world.grid;
        project.worlds.emplace_back(std::move(world));
    }
    // The built-in ground gives the brush something solid to paint, where it fits the grid.
    const bool fits = project.grid.tile == Grid{}.tile && project.tilesets.size() < kMaxTilesets;
    if (fits || project.tilesets.empty()) add_kit_tileset(into);
}

}  // namespace ledge
