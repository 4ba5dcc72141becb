// Writes a map as Tiled's XML, all but its cells.
#include <fmt/core.h>

#include <utility>

#include "shared/formats/tiled/chunks.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/meanings.hpp"
#include "shared/formats/tiled/settings.hpp"
#include "shared/formats/tiled/writing.hpp"

namespace ledge {
namespace {

void number_attribute(XmlWriter& xml, const char* name, double value, double unless) {
    if (value != unless) xml.attribute(name, number_text(value));
}

// A world that is mostly gaps would be a huge finite map.
bool is_sparse_world(const World& world) {
    constexpr std::int64_t kSmallWorld = 2500;  // screens
    const std::int64_t room = world.grid.screens_over(world.bounds).size().area();
    return room > kSmallWorld && room > 4 * static_cast<std::int64_t>(world.screens.size());
}

class TiledMapWriter {
public:
    TiledMapWriter(TiledExport& out, const MapPlan& plan)
        : out_(out), plan_(plan), project_(out.job.project), world_(*out.job.world) {
        const bool whole = !plan.one_screen && plan.area == world_.bounds;
        infinite_ = whole && (find_property(world_.foreign, kInfiniteSize) != nullptr || is_sparse_world(world_));
        const PixelRect pixels = infinite_ ? PixelRect{} : world_.grid.pixels_of(plan.area);
        origin_ = {static_cast<double>(pixels.x), static_cast<double>(pixels.y)};
        for (const Layer* layer : out.layers) next_layer_ = std::max(next_layer_, layer->id + 1);
        gather_entities(whole);
    }

    // The layers come first, since the header counts what they hold.
    MapOutline write() {
        write_layers(0);
        std::string head(kXmlDeclaration);
        XmlWriter xml(head);
        write_header(xml);
        for (std::size_t index = 0; index < out_.tiles.entries().size(); ++index) {
            const TileNumbers::Entry& entry = out_.tiles.entries()[index];
            xml.open("tileset").attribute("firstgid", entry.first);
            if (plan_.tileset_files.empty()) {
                write_tiled_tileset(out_, xml, entry.tileset);
            } else {
                xml.attribute("source", plan_.tileset_files[index]).close();
            }
        }
        outline_.xml.insert(0, xml.content()).append("</map>\n");
        return std::move(outline_);
    }

private:
    void gather_entities(bool whole) {
        const Grid& grid = world_.grid;
        const ScreenRect screens = grid.screens_over(plan_.area);
        const bool strays = plan_.one_screen && plan_.first;
        world_.entities.by_screen().for_each_in(
            whole || strays ? kAllScreens : screens, [&](ScreenPos at, const auto& all) {
                if (strays && !screens.contains(at) && world_.screens.contains(at)) return;
                for (const Entity& entity : all) {
                    const bool outside =
                        !whole && !plan_.one_screen && !plan_.area.contains(grid.tile_under(entity.position));
                    if (!outside) entities_[entity.layer].push_back(&entity);
                }
            });
        for (auto& [layer, entities] : entities_) {
            std::sort(entities.begin(), entities.end(), [](const Entity* a, const Entity* b) {
                return std::pair(a->order, a->id) < std::pair(b->order, b->id);
            });
        }
    }

    Size declared_size() const {
        const auto given = parse_whole_numbers(property_value(world_.foreign, kInfiniteSize), 2);
        return infinite_ && given ? Size{given->front(), given->back()} : plan_.area.size();
    }

    void write_header(XmlWriter& xml) {
        xml.open("map").attribute("version", kTmxVersion).attribute("orientation", "orthogonal");
        xml.attribute("renderorder", kRenderOrderNames[static_cast<int>(world_.draw_order)]);
        xml.attribute("width", declared_size().width).attribute("height", declared_size().height);
        xml.attribute("tilewidth", world_.grid.tile.width).attribute("tileheight", world_.grid.tile.height);
        xml.attribute("infinite", infinite_ ? 1 : 0);
        if (world_.background) xml.attribute("backgroundcolor", colour_text(*world_.background));
        xml.attribute("nextlayerid", next_layer_).attribute("nextobjectid", out_.next_object_number());
        write_kept_attributes(xml, kept_in(world_.foreign), kMapNames);
        write_kept_elements(xml, kept_in(world_.foreign), kMapNames);

        Properties properties = world_.properties;
        for (Property& setting : world_settings(project_, world_, plan_.area)) properties.push_back(std::move(setting));
        const TileRect area = plan_.area;
        if (plan_.one_screen) {
            properties.push_back(ledge_property("world", world_.name));
        } else if (origin_ != Vec2{}) {
            properties.push_back(ledge_property("origin", fmt::format("{},{}", area.x, area.y)));
        } else if (infinite_ && area != chunk_bounds_ && !chunk_bounds_.empty()) {
            properties.push_back(
                ledge_property("bounds", fmt::format("{},{},{},{}", area.x, area.y, area.width, area.height)));
        }
        out_.write_properties(xml, properties);
    }

    void write_layers(LayerId group) {
        for (const Layer* layer : out_.layers) {
            if (layer->parent != group) continue;
            switch (layer->type) {
                case LayerType::Tiles: write_tile_layer(*layer); break;
                case LayerType::Entities: write_object_layer(*layer); break;
                case LayerType::Image: write_image_layer(*layer); break;
                case LayerType::Group:
                    open_layer("group", *layer, layer->offset);
                    write_layer_parts(*layer);
                    write_layers(layer->id);
                    xml_.close();
                    break;
            }
        }
    }

    void open_layer(const char* element, const Layer& layer, Vec2 offset) {
        xml_.open(element).attribute("id", layer.id).attribute("name", layer.name);
        if (!layer.visible) xml_.attribute("visible", 0);
        if (layer.locked) xml_.attribute("locked", 1);
        number_attribute(xml_, "opacity", layer.opacity, 1);
        if (layer.tint != kWhite) xml_.attribute("tintcolor", colour_text(layer.tint));
        if (offset != Vec2{})
            xml_.attribute("offsetx", number_text(offset.x)).attribute("offsety", number_text(offset.y));
        number_attribute(xml_, "parallaxx", layer.parallax.x, 1);
        number_attribute(xml_, "parallaxy", layer.parallax.y, 1);
        write_kept_attributes(xml_, kept_in(layer.foreign), kLayerNames);
    }

    void write_layer_parts(const Layer& layer) {
        Properties properties = layer.properties;
        if (layer.type == LayerType::Tiles && out_.states_collision) properties.push_back(collision_setting(layer));
        out_.write_properties(xml_, properties);
        write_kept_elements(xml_, kept_in(layer.foreign), kLayerNames);
    }

    void write_tile_layer(const Layer& layer) {
        open_layer("layer", layer, layer.offset);
        xml_.attribute("width", declared_size().width).attribute("height", declared_size().height);
        write_layer_parts(layer);
        xml_.open("data").attribute("encoding", "csv");
        if (infinite_) {
            for (const TileRect chunk : filled_chunks(layer, world_.grid)) {
                xml_.open("chunk").attribute("x", chunk.x).attribute("y", chunk.y);
                xml_.attribute("width", chunk.width).attribute("height", chunk.height);
                close_with_cells(layer, chunk);
                chunk_bounds_ = chunk_bounds_.united(chunk);
            }
            xml_.close();
        } else {
            close_with_cells(layer, plan_.area);
        }
        xml_.close();
        write_loose_tiles(layer);
    }

    void close_with_cells(const Layer& layer, TileRect area) {
        xml_.content() += kCellsElement;
        xml_.close();
        outline_.blocks.push_back({&layer, area});
    }

    void write_loose_tiles(const Layer& layer) {
        const Grid& grid = world_.grid;
        std::vector<ScreenPos> screens;
        layer.tiles.for_each_in(
            plan_.area == world_.bounds && !plan_.one_screen ? kAllScreens : grid.screens_over(plan_.area),
            [&](ScreenPos at, const ScreenTiles& tiles) {
                if (!tiles.loose.empty()) screens.push_back(at);
            });
        if (screens.empty()) return;
        std::sort(screens.begin(), screens.end());
        Layer holder = layer;
        holder.id = next_layer_++;
        holder.name += " (loose tiles)";
        open_layer("objectgroup", holder, layer.offset);
        xml_.attribute("draworder", "index");
        out_.write_properties(xml_, {ledge_property("loose-tiles", "true")});
        for (const ScreenPos at : screens) {
            for (const LooseTile& loose : layer.tiles.find(at)->loose) {
                const Entity object =
                    loose_tile_as_object(project_, grid, grid.pixels_of(grid.tiles_of(at)).origin(), loose);
                write_object(object, out_.new_object_number(), {});
            }
        }
        xml_.close();
    }

    void write_object_layer(const Layer& layer) {
        open_layer("objectgroup", layer, layer.offset);
        if (!layer.sorted_by_y) xml_.attribute("draworder", "index");
        write_layer_parts(layer);
        for (const Entity* entity : entities_[layer.id]) {
            const auto ids = parse_whole_numbers(property_value(entity->foreign, kRepeatedId), 2);
            const bool as_imported = ids && std::cmp_equal(ids->front(), entity->id) && !plan_.one_screen;
            write_object(*entity, as_imported ? ids->back() : out_.object_number(entity->id),
                         entity_settings(project_, *entity));
        }
        xml_.close();
    }

    void write_object(Entity entity, std::int64_t number, const Properties& properties) {
        move_pivot(entity, tiled_anchor(project_, entity));
        xml_.open("object").attribute("id", number);
        if (!entity.name.empty()) xml_.attribute("name", entity.name);
        if (!entity.type.empty()) xml_.attribute("type", entity.type);
        const std::uint32_t flips = (entity.flip_x ? kFlipX : 0) | (entity.flip_y ? kFlipY : 0) |
                                    (find_property(entity.foreign, kDiagonalObject) ? kFlipDiagonal : 0);
        if (const std::uint32_t gid = out_.tiles.of(entity.tile)) xml_.attribute("gid", gid | flips);
        const Vec2 at = entity.position - origin_;
        xml_.attribute("x", number_text(at.x)).attribute("y", number_text(at.y));
        number_attribute(xml_, "width", entity.size.x, 0);
        number_attribute(xml_, "height", entity.size.y, 0);
        number_attribute(xml_, "rotation", entity.rotation, 0);
        if (!entity.visible) xml_.attribute("visible", 0);
        write_kept_attributes(xml_, kept_in(entity.foreign), kObjectNames);
        out_.write_properties(xml_, properties);
        if (entity.shape != Shape::Rectangle && entity.shape != Shape::Text) {
            xml_.open(kTiledShapeNames[static_cast<int>(entity.shape)]);
            const bool outlined = entity.shape == Shape::Polygon || entity.shape == Shape::Polyline;
            if (outlined) xml_.attribute("points", points_text(entity.points));
            xml_.close();
        }
        write_kept_elements(xml_, kept_in(entity.foreign), kObjectNames);
        xml_.close();
    }

    void write_image_layer(const Layer& layer) {
        if (!plan_.first) return;
        open_layer("imagelayer", layer, layer.offset - origin_);
        if (layer.repeat_x) xml_.attribute("repeatx", 1);
        if (layer.repeat_y) xml_.attribute("repeaty", 1);
        out_.write_image(xml_, layer.image, layer.image_size, layer.colour_key);
        write_layer_parts(layer);
        xml_.close();
    }

    TiledExport& out_;
    const MapPlan& plan_;
    const Project& project_;
    const World& world_;
    MapOutline outline_;
    XmlWriter xml_{outline_.xml, 1};
    std::map<LayerId, std::vector<const Entity*>> entities_;
    bool infinite_ = false;
    Vec2 origin_;  // where the map's top left lies in the world, in pixels
    TileRect chunk_bounds_;
    LayerId next_layer_ = 1;
};

}  // namespace

MapOutline outline_tiled_map(TiledExport& out, const MapPlan& plan) {
    return TiledMapWriter(out, plan).write();
}

}  // namespace ledge
