// Reads a Tiled map and its layers.
#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/formats/tiled/chunks.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/meanings.hpp"
#include "shared/formats/tiled/properties.hpp"
#include "shared/formats/tiled/reading.hpp"
#include "shared/formats/tiled/settings.hpp"

namespace ledge {
namespace {

class TiledMapReader {
public:
    TiledMapReader(TiledImport& import, const XmlFile& file) : import_(import), file_(file), map_(file.root("map")) {}

    World read() {
        read_header();
        Property names{kTilesetOrder, "", PropertyType::List};
        gids_ = read_tiled_tilesets(import_, file_, map_, names.children);
        world_.foreign.push_back(std::move(names));
        read_layers(map_, -1);
        number_layers();
        cover(stated_bounds_.value_or(infinite_ ? TileRect{} : finite_area_), !infinite_);
        // The objects are one task, and each layer's cells another: no two touch the same part of the world.
        parallel_for(world_.layers.size() + 1, [&](std::size_t task) {
            import_.progress.report(static_cast<double>(task) / static_cast<double>(world_.layers.size() + 1));
            task == 0 ? read_objects() : read_cells(task - 1);
        });
        cover_cells();
        restore_loose_tiles();
        return std::move(world_);
    }

private:
    struct Block {
        pugi::xml_node node;
        TileRect area;
    };
    // Beside each of the world's layers.
    struct Source {
        pugi::xml_node node;
        int group;  // an index
        std::vector<Block> blocks;
        bool loose = false;  // its objects are the loose tiles of the layer before
        std::vector<Entity> loose_tiles;
    };

    void read_header() {
        const std::string orientation = lower_case(map_.attribute("orientation").as_string("orthogonal"));
        if (orientation != "orthogonal") {
            file_.fail(
                map_, fmt::format("this map is {}, and Ledge opens only orthogonal maps; choose another", orientation));
        }
        if (!map_.attribute("tilewidth") || !map_.attribute("tileheight")) {
            file_.fail(map_, "the map gives no size for its tiles; add tilewidth and tileheight");
        }
        world_.name = Path(file_.name()).stem().string();
        world_.grid.tile = {file_.integer(map_, "tilewidth", 1, 1, kMaxTileSide),
                            file_.integer(map_, "tileheight", 1, 1, kMaxTileSide)};
        world_.background = read_tiled_colour(import_, file_, map_, "backgroundcolor");
        world_.draw_order = enum_named<DrawOrder>(kRenderOrderNames, map_.attribute("renderorder").value())
                                .value_or(DrawOrder::RightDown);
        world_.properties = read_tiled_properties(map_);
        keep_unknown(world_.foreign, map_, kMapNames);
        if (const int next = file_.integer(map_, "nextobjectid"); next > 0) {
            world_.foreign.push_back({kNextObjectId, std::to_string(next)});
        }
        infinite_ = file_.flag(map_, "infinite");
        const Size size{read_tiles(map_, "width", 0, 0), read_tiles(map_, "height", 0, 0)};
        if (infinite_) world_.foreign.push_back({kInfiniteSize, fmt::format("{},{}", size.width, size.height)});

        const auto setting = [&](const char* name, std::size_t count) {
            return parse_whole_numbers(take_ledge_property(world_.properties, name).value_or(""), count);
        };
        if (const auto screen = setting("screen-size", 2)) {
            world_.grid.screen = {std::clamp(screen->front(), 1, kMaxScreenSide),
                                  std::clamp(screen->back(), 1, kMaxScreenSide)};
        }
        if (const auto origin = setting("origin", 2)) origin_ = {origin->front(), origin->back()};
        if (const auto edges = setting("bounds", 4))
            stated_bounds_ = {(*edges)[0], (*edges)[1], (*edges)[2], (*edges)[3]};
        finite_area_ = {origin_.x, origin_.y, size.width, size.height};
        check_reach(map_, finite_area_);
        if (!infinite_) import_.count_cells(cells_charged_for_map(size), file_, map_);
        check_reach(map_, stated_bounds_.value_or(TileRect{}));
    }

    int read_tiles(pugi::xml_node node, const char* attribute, int fallback, int least = -kMaxPixelCoordinate) const {
        return file_.integer(node, attribute, fallback, least, kMaxPixelCoordinate);
    }

    void check_reach(pugi::xml_node node, TileRect area) const {
        const Size tile = world_.grid.tile;
        if (std::max(std::abs(area.x), std::abs(area.right())) > kMaxPixelCoordinate / tile.width ||
            std::max(std::abs(area.y), std::abs(area.bottom())) > kMaxPixelCoordinate / tile.height) {
            file_.fail(node,
                       fmt::format("a world ends {} pixels from its origin; keep within that", kMaxPixelCoordinate));
        }
    }

    Vec2 origin_pixels() const {
        return {static_cast<double>(origin_.x * world_.grid.tile.width),
                static_cast<double>(origin_.y * world_.grid.tile.height)};
    }

    void read_layers(pugi::xml_node parent, int group) {
        constexpr std::string_view kElements[] = {"layer", "objectgroup", "imagelayer", "group"};
        for (const pugi::xml_node node : parent.children()) {
            const auto type = enum_named<LayerType>(kElements, node.name());
            if (!type) continue;
            check_tiled_limit(TiledLimit::Layers, std::ssize(world_.layers) + 1, file_, node);
            Layer layer = read_layer(node, *type);
            Source source{node, group};
            if (*type == LayerType::Tiles) source.blocks = read_blocks(node);
            source.loose = *type == LayerType::Entities && !world_.layers.empty() &&
                           world_.layers.back().type == LayerType::Tiles &&
                           take_ledge_property(layer.properties, "loose-tiles");
            world_.layers.push_back(std::move(layer));
            sources_.push_back(std::move(source));
            if (*type == LayerType::Group) read_layers(node, static_cast<int>(sources_.size()) - 1);
        }
    }

    Layer read_layer(pugi::xml_node node, LayerType type) {
        Layer layer{static_cast<LayerId>(file_.integer(node, "id", 0, 0)), type, node.attribute("name").value()};
        layer.visible = file_.flag(node, "visible", true);
        layer.locked = file_.flag(node, "locked");
        layer.opacity = std::clamp(file_.number(node, "opacity", 1), 0.0, 1.0);
        layer.tint = read_tiled_colour(import_, file_, node, "tintcolor").value_or(kWhite);
        layer.offset = {file_.number(node, "offsetx"), file_.number(node, "offsety")};
        layer.parallax = {file_.number(node, "parallaxx", 1), file_.number(node, "parallaxy", 1)};
        layer.sorted_by_y =
            type == LayerType::Entities && std::string_view(node.attribute("draworder").value()) != "index";
        layer.properties = read_tiled_properties(node);
        keep_unknown(layer.foreign, node, kLayerNames);
        if (type != LayerType::Image) return layer;
        const TiledImage image = read_tiled_image(import_, file_, node.child("image"));
        layer.image = image.asset;
        layer.image_size = image.size;
        layer.colour_key = image.colour_key;
        layer.repeat_x = file_.flag(node, "repeatx");
        layer.repeat_y = file_.flag(node, "repeaty");
        if (!node.attribute("offsetx"))
            layer.offset = {file_.number(node, "x"), file_.number(node, "y")};  // before 0.15
        layer.offset = layer.offset + origin_pixels();
        return layer;
    }

    std::vector<Block> read_blocks(pugi::xml_node layer) {
        std::vector<Block> blocks;
        const TilePos corner = origin_ + TilePos{read_tiles(layer, "x", 0), read_tiles(layer, "y", 0)};
        const auto add = [&](pugi::xml_node node, pugi::xml_node sized, TilePos at) {
            const TileRect area{at.x, at.y, read_tiles(sized, "width", finite_area_.width, 0),
                                read_tiles(sized, "height", finite_area_.height, 0)};
            check_reach(node, {at.x, at.y, 0, 0});
            check_reach(node, area);
            import_.count_cells(cells_charged_for(area, world_.grid), file_, node);
            if (!area.empty()) blocks.push_back({node, area});
        };
        const pugi::xml_node data = layer.child("data");
        for (const pugi::xml_node chunk : data.children("chunk")) {
            add(chunk, chunk, corner + TilePos{read_tiles(chunk, "x", 0), read_tiles(chunk, "y", 0)});
        }
        const std::string_view text = data.child_value();
        if (blocks.empty() && (data.child("tile") || !trim(text).empty())) add(data, layer, corner);
        return blocks;
    }

    // Old maps have no ids, and merged ones can repeat them.
    void number_layers() {
        LayerId next = 1;
        for (const Layer& layer : world_.layers) next = std::max(next, layer.id + 1);
        std::set<LayerId> taken{0};
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            Layer& layer = world_.layers[index];
            if (!taken.insert(layer.id).second) layer.id = next++;
            if (sources_[index].group >= 0) layer.parent = world_.layers[sources_[index].group].id;
        }
    }

    void read_cells(std::size_t index) {
        for (const Block& block : sources_[index].blocks) {
            read_tile_data(file_, block.node, gids_, block.area, world_.grid, world_.layers[index]);
        }
    }

    void read_objects() {
        std::vector<Entity> unnumbered;
        EntityId next = 1;
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            Source& source = sources_[index];
            if (world_.layers[index].type != LayerType::Entities) continue;
            int order = 0;
            for (const pugi::xml_node node : source.node.children("object")) {
                Entity object = read_tiled_object(import_, file_, node, gids_);
                object.layer = world_.layers[index].id;
                object.order = order++;
                object.position = object.position + origin_pixels();
                next = std::max(next, object.id + 1);
                if (source.loose && !object.tile.empty()) {
                    source.loose_tiles.push_back(std::move(object));
                    --order;
                } else if (object.id == 0 || world_.entities.find(object.id) != nullptr) {
                    unnumbered.push_back(std::move(object));
                } else {
                    world_.put(std::move(object));
                }
            }
            source.loose = source.loose && order == 0;
        }
        for (Entity& object : unnumbered) {
            if (object.id != 0) object.foreign.push_back({kRepeatedId, fmt::format("{},{}", next, object.id)});
            object.id = next++;
            world_.put(std::move(object));
        }
    }

    // Bounds alone cost nothing, however far apart the screens within them are.
    void cover(TileRect area, bool with_screens) {
        try {
            if (with_screens) world_.cover(area);
        } catch (const Error& error) {
            file_.fail(map_, error.message());
        }
        world_.bounds = world_.bounds.united(area);
    }

    void cover_cells() {
        const TileRect declared = world_.bounds;
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            const Layer& layer = world_.layers[index];
            if (infinite_) {
                for (const TileRect chunk : filled_chunks(layer, world_.grid)) cover(chunk, true);
                continue;
            }
            for (const Block& block : sources_[index].blocks) {
                if (declared.united(block.area) == declared || layer.tiles.empty()) continue;
                cover(block.area, true);
                import_.note(
                    Severity::Warning, file_.where(block.node),
                    fmt::format("the layer \"{}\" reaches outside the map, which was enlarged to hold it", layer.name));
            }
        }
        if (world_.screens.empty()) cover(finite_area_.empty() ? world_.grid.tiles_of({}) : finite_area_, true);
        if (!stated_bounds_ || stated_bounds_->empty()) return;
        // Chunks overhang the bounds that Ledge wrote. Only tiles painted beyond them since then may widen them.
        const TileRect overhang = world_.bounds;
        world_.bounds = *stated_bounds_;
        for (const Layer& layer : world_.layers) widen_bounds_to_cells(layer);
        for (const ScreenPos at : world_.screens.positions(world_.grid.screens_over(overhang))) {
            if (!world_.grid.tiles_of(at).overlaps(world_.bounds)) world_.screens.erase(at);
        }
    }

    void widen_bounds_to_cells(const Layer& layer) {
        layer.tiles.for_each([&](ScreenPos at, const ScreenTiles& tiles) {
            const TileRect screen = world_.grid.tiles_of(at);
            if (world_.bounds.united(screen) == world_.bounds) return;
            for (int index = 0; index < std::ssize(tiles.cells); ++index) {
                const TileRect cell{screen.x + index % screen.width, screen.y + index / screen.width, 1, 1};
                if (!tiles.cells[index].empty()) world_.bounds = world_.bounds.united(cell);
            }
        });
    }

    void restore_loose_tiles() {
        for (std::size_t index = sources_.size(); index-- > 0;) {
            const Grid& grid = world_.grid;
            std::set<ScreenPos> screens;
            for (const Entity& it : sources_[index].loose_tiles)
                screens.insert(grid.screen_at(grid.tile_under(it.position)));
            import_.count_cells(std::ssize(screens) * grid.cells_per_screen(), file_, sources_[index].node);
            for (Entity& object : sources_[index].loose_tiles) {
                add_object_as_loose_tile(import_.into.project, world_.grid, std::move(object),
                                         world_.layers[index - 1]);
            }
            if (sources_[index].loose) world_.layers.erase(world_.layers.begin() + static_cast<int>(index));
        }
    }

    TiledImport& import_;
    const XmlFile& file_;
    pugi::xml_node map_;
    World world_;
    std::vector<Source> sources_;
    GidTable gids_;
    bool infinite_ = false;
    TilePos origin_;  // where the map's top left lies in the world
    TileRect finite_area_;
    std::optional<TileRect> stated_bounds_;
};

}  // namespace

World read_tiled_map(TiledImport& import, const XmlFile& file) {
    return TiledMapReader(import, file).read();
}

}  // namespace ledge
