// Reads a Tiled .world, and stitches its maps together.
#include <fmt/core.h>
#include <regex.h>

#include "shared/base/limits.hpp"
#include "shared/formats/stitching.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/properties.hpp"
#include "shared/formats/tiled/reading.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/formats/tiled/survey.hpp"

namespace ledge {
namespace {

struct PlacedMap {
    Path path;
    Vec2 position;  // pixels
    pugi::xml_node node;
};

// Tiled's patterns are Perl's. What people write for file names needs only these parts of that turned into POSIX.
std::optional<std::string> posix_pattern(std::string_view perl) {
    std::string posix;
    bool in_brackets = false;
    for (std::size_t at = 0; at < perl.size(); ++at) {
        if (perl.substr(at).starts_with("\\d")) {
            posix += in_brackets ? "0-9" : "[0-9]";
            ++at;
        } else if (perl[at] == '\\' && at + 1 < perl.size()) {
            if (perl[at + 1] >= '0' && perl[at + 1] <= '9') return {};  // a back-reference can take for ever
            posix += perl.substr(at + (in_brackets ? 1 : 0), in_brackets ? 1 : 2);
            ++at;
        } else {
            in_brackets = perl[at] == '[' || (in_brackets && perl[at] != ']');
            posix += perl[at];
        }
    }
    constexpr std::size_t kLongestPattern = 200;
    const bool repeats_much = posix.find("){") != std::string::npos || posix.find("}{") != std::string::npos;
    return posix.size() > kLongestPattern || repeats_much ? std::nullopt : std::optional(posix);
}

void add_matching_maps(const XmlFile& file, pugi::xml_node node, std::vector<PlacedMap>& maps) {
    const std::optional<std::string> source = posix_pattern(node.attribute("regexp").value());
    regex_t compiled;
    if (!source || regcomp(&compiled, source->c_str(), REG_EXTENDED) != 0) {
        file.fail_attribute(node, "regexp", "a plain pattern with two groups of digits");
    }
    const std::unique_ptr<regex_t, void (*)(regex_t*)> pattern(&compiled, regfree);
    const Path folder = Path(file.name()).parent_path();
    std::set<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder / ".", ignored)) {
        if (is_file(entry.path())) names.insert(entry.path().filename().string());
    }
    for (const std::string& name : names) {
        regmatch_t groups[3];
        if (regexec(pattern.get(), name.c_str(), std::size(groups), groups, 0) != 0) continue;
        if (groups[1].rm_so < 0 || groups[2].rm_so < 0) continue;
        const auto along = [&](regmatch_t group, const char* multiplier, const char* offset) {
            const double count = parse_number(name.substr(group.rm_so, group.rm_eo - group.rm_so)).value_or(0);
            return count * file.number(node, multiplier, 1) + file.number(node, offset);
        };
        maps.push_back({folder / name,
                        {along(groups[1], "multiplierX", "offsetX"), along(groups[2], "multiplierY", "offsetY")},
                        node});
    }
}

// Adds maps to one world. Layers that agree in all but their contents become one layer.
class MapStitcher {
public:
    MapStitcher(const World& first, std::string name) : world_{std::move(name), first.grid} {
        world_.background = first.background;
        world_.draw_order = first.draw_order;
        world_.foreign = first.foreign;
        erase_property(world_.foreign, kInfiniteSize);
    }
    World& world() { return world_; }

    void add(World map, TilePos at) {
        world_.cover(map.bounds.moved(at));
        const PixelPos corner = world_.grid.pixels_of({at.x, at.y, 0, 0}).origin();
        const Vec2 shift{static_cast<double>(corner.x), static_cast<double>(corner.y)};
        number_entities(map);
        std::map<LayerId, LayerId> layer_ids{{0, 0}};
        std::size_t next_place = 0;
        for (Layer& layer : map.layers) {
            const ScreenGrid<ScreenTiles> tiles = std::exchange(layer.tiles, {});
            layer.parent = layer_ids[layer.parent];
            if (layer.type == LayerType::Image) layer.offset = layer.offset + shift;
            relink(layer.properties);
            Layer& target = layer_like(layer, next_place);
            layer_ids[layer.id] = target.id;
            add_tiles(target, tiles, map.grid, at);
        }
        const int first_order = static_cast<int>(world_.entities.size());
        map.entities.for_each([&](Entity entity) {
            entity.id = entity_ids_[entity.id];
            entity.layer = layer_ids[entity.layer];
            entity.order += first_order;
            entity.position = entity.position + shift;
            relink(entity.properties);
            world_.put(std::move(entity));
        });
        relink(map.properties);
        add_properties(map, at);
    }

private:
    void number_entities(const World& map) {
        entity_ids_.clear();
        map.entities.for_each([&](const Entity& entity) { last_id_ = std::max(last_id_, entity.id); });
        map.entities.for_each([&](const Entity& entity) {
            entity_ids_[entity.id] = world_.entities.find(entity.id) ? ++last_id_ : entity.id;
        });
    }

    // A reference to an id that the map lacks is left alone: it crosses between the maps of Ledge's own export.
    void relink(Properties& properties) const {
        for (Property& property : properties) {
            relink(property.children);
            if (property.type != PropertyType::Reference) continue;
            const auto found = entity_ids_.find(parse_id(property.value).value_or(0));
            if (found != entity_ids_.end()) property.value = id_text(found->second);
        }
    }

    // Searches from `place` on, so that each map's layers keep their order.
    Layer& layer_like(Layer wanted, std::size_t& place) {
        std::vector<Layer>& layers = world_.layers;
        const auto inside = [&](const Layer& layer, LayerId group) {
            const Layer* part = &layer;
            while (part != nullptr && part->parent != group) part = world_.find_layer(part->parent);
            return part != nullptr;
        };
        for (std::size_t index = place; index < layers.size(); ++index) {
            if (layers[index].name != wanted.name) continue;
            wanted.id = layers[index].id;
            wanted.tiles = layers[index].tiles;
            if (wanted != layers[index]) continue;
            place = index + 1;
            wanted.tiles = {};
            return layers[index];
        }
        if (layers.size() == kMaxLayers)
            throw Error(fmt::format("the maps have over {} different layers; import fewer", kMaxLayers));
        // Step over the rest of a group that the new layer is not in.
        while (place < layers.size() && layers[place].parent != wanted.parent && inside(layers[place], wanted.parent))
            ++place;
        wanted.id = static_cast<LayerId>(layers.size() + 1);
        wanted.tiles = {};
        return *layers.insert(layers.begin() + static_cast<int>(place++), std::move(wanted));
    }

    // Where maps overlap, the later one's tiles are stacked on the earlier one's.
    void add_tiles(Layer& target, const ScreenGrid<ScreenTiles>& source, const Grid& source_grid, TilePos at) const {
        const Grid& grid = world_.grid;
        std::vector<Cell> row(source_grid.screen.width);
        source.for_each([&](ScreenPos screen, const ScreenTiles& tiles) {
            const TileRect area = source_grid.tiles_of(screen).moved(at);
            for (int y = 0; y < area.height; ++y) {
                read_row(target, grid, {area.x, area.y + y}, row);
                for (int x = 0; x < area.width; ++x) {
                    const Cell cell = tiles.cells[y * area.width + x];
                    if (row[x].empty()) {
                        row[x] = cell;
                    } else if (!cell.empty()) {
                        add_loose_tile(target, grid, grid.pixels_of({area.x + x, area.y + y, 1, 1}).origin(), cell);
                    }
                }
                write_row(target, grid, {area.x, area.y + y}, row);
            }
            for (const LooseTile& loose : tiles.loose) {
                add_loose_tile(target, grid, grid.pixels_of(area).origin() + loose.position, loose.cell, loose.opacity);
            }
        });
    }

    // A map's name and properties go to the screen at its top left; those of Ledge's own maps are the world's.
    void add_properties(World& map, TilePos at) {
        if (find_property(map.properties, ledge_property("world", "").name) != nullptr) {
            for (Property& property : map.properties) {
                if (property_names_.insert(property.name).second) world_.properties.push_back(std::move(property));
            }
            return;
        }
        label_screen(world_, map.bounds.origin() + at, {map.name, std::move(map.properties)});
    }

    World world_;
    std::map<EntityId, EntityId> entity_ids_;  // for the map being added
    EntityId last_id_ = 0;
    std::set<std::string> property_names_;
};

// Together they are within the limits.
std::vector<PlacedMap> maps_of_world(TiledImport& import, const XmlFile& file, pugi::xml_node root) {
    std::vector<PlacedMap> maps;
    for (const pugi::xml_node node : root.children()) {
        if (std::string_view(node.name()) == "map") {
            maps.push_back(
                {import.follow(file, node, "fileName"), {file.number(node, "x"), file.number(node, "y")}, node});
        }
        if (std::string_view(node.name()) == "pattern") add_matching_maps(file, node, maps);
        check_tiled_limit(TiledLimit::Maps, std::ssize(maps), file, node);
    }
    if (maps.empty()) file.fail(root, "the world lists no map, and no file beside it fits its patterns; add one");
    std::vector<Path> paths;
    for (const PlacedMap& placed : maps) {
        import.admit(placed.path, file, placed.node);
        paths.push_back(placed.path);
    }
    survey_tiled_files(paths);
    return maps;
}

}  // namespace

std::vector<World> read_tiled_world(TiledImport& import, const XmlFile& file) {
    const pugi::xml_node root = file.root("world");
    const std::string name = Path(file.name()).stem().string();
    std::vector<MapStitcher> stitchers;
    for (const PlacedMap& placed : maps_of_world(import, file, root)) {
        World map = read_tiled_map(import, *parse_tiled_file(placed.path, read_text(placed.path), import.into.notes));
        const Size tile = map.grid.tile;
        auto stitcher =
            std::find_if(stitchers.begin(), stitchers.end(), [&](auto& it) { return it.world().grid.tile == tile; });
        if (stitcher == stitchers.end()) {
            const std::string own = stitchers.empty() ? name : fmt::format("{} {}x{}", name, tile.width, tile.height);
            if (own != name)
                import.note(Severity::Info, file.where(placed.node),
                            fmt::format("maps with another size of tile went to the world \"{}\"", own));
            stitcher = stitchers.emplace(stitchers.end(), map, own);
        }
        if (map.background != stitcher->world().background || map.draw_order != stitcher->world().draw_order ||
            kept_in(map.foreign) != kept_in(stitcher->world().foreign)) {
            import.note(Severity::Warning, file.where(placed.node),
                        fmt::format("{} takes the background, render order and class of the first map",
                                    placed.path.filename().string()));
        }
        stitcher->add(std::move(map), nearest_tile(placed.position, tile, placed.path.filename().string(),
                                                   file.where(placed.node), import.into.notes));
    }
    std::vector<World> worlds;
    for (MapStitcher& stitcher : stitchers) {
        World& world = worlds.emplace_back(std::move(stitcher.world()));
        for (Property& property : read_tiled_properties(root)) world.properties.push_back(std::move(property));
    }
    return worlds;
}

}  // namespace ledge
