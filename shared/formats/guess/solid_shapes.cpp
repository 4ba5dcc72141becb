// Turns the objects that a map draws its collision with into cells.
#include <cmath>
#include <numbers>
#include <set>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/guess/collision.hpp"
#include "shared/formats/guess/meaning.hpp"
#include "shared/formats/kit/kit.hpp"

namespace ledge {
namespace {

constexpr const char* kUnderShapes = "under-solid-shapes";

bool polygon_holds(const std::vector<Vec2>& points, Vec2 at) {
    bool inside = false;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 from = points[index];
        const Vec2 to = points[(index + 1) % points.size()];
        if ((from.y > at.y) == (to.y > at.y)) continue;
        if (at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y)) inside = !inside;
    }
    return inside;
}

// A box thinner than a tile counts as one tile thick, so that no thin floor is missed.
bool shape_holds(const Entity& shape, Vec2 point, Size tile) {
    Vec2 at = point - shape.position;
    if (shape.rotation != 0) {
        const double angle = -shape.rotation * std::numbers::pi / 180;
        at = {at.x * std::cos(angle) - at.y * std::sin(angle), at.x * std::sin(angle) + at.y * std::cos(angle)};
    }
    if (!shape.points.empty()) return polygon_holds(shape.points, at);
    const Vec2 from_middle = at + shape.position - shape.corner() - shape.size * 0.5;
    const double x = 2 * from_middle.x / std::max<double>(shape.size.x, tile.width);
    const double y = 2 * from_middle.y / std::max<double>(shape.size.y, tile.height);
    return shape.shape == Shape::Ellipse ? x * x + y * y <= 1 : x >= -1 && x < 1 && y >= -1 && y < 1;
}

std::vector<const Entity*> solid_shapes_of(const World& world, const std::vector<std::string>& chosen) {
    std::set<LayerId> layers;
    for (const Layer& layer : world.layers) {
        const auto is_chosen = [&](const std::string& name) { return equal_ignoring_case(name, layer.name); };
        const bool solid = chosen.empty() ? kind_from_name(layer.name) == TileKind::Solid
                                          : std::any_of(chosen.begin(), chosen.end(), is_chosen);
        if (solid) layers.insert(layer.id);
    }
    std::vector<const Entity*> shapes;
    world.entities.for_each([&](const Entity& entity) {
        if (entity.role != Role::None || role_named(entity.type) || entity.shape == Shape::Text) return;
        if (entity.points.empty() && (entity.size.x <= 0 || entity.size.y <= 0)) return;
        const std::string& called = entity.type.empty() ? entity.name : entity.type;
        const bool says_so = chosen.empty() && has_word(called, "solid collision collider wall ground floor");
        if (says_so || layers.contains(entity.layer)) shapes.push_back(&entity);
    });
    return shapes;
}

ScreenGrid<ScreenTiles> cells_under(const World& world, const std::vector<const Entity*>& shapes, Cell cell) {
    const Grid& grid = world.grid;
    const auto area_of = [&](const Entity* shape) { return grid.tiles_over(shape->extent()).clipped(world.bounds); };
    std::int64_t work = 0;
    for (const Entity* shape : shapes) work += area_of(shape).size().area() * (1 + std::ssize(shape->points) / 4);
    Layer layer;
    if (work > kMaxCells / 10) return layer.tiles;
    for (const Entity* shape : shapes) {
        const TileRect area = area_of(shape);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Vec2 middle{(x + 0.5) * grid.tile.width, (y + 0.5) * grid.tile.height};
                if (shape_holds(*shape, middle, grid.tile)) set_cell(layer, grid, {x, y}, cell);
            }
        }
    }
    return layer.tiles;
}

}  // namespace

bool lies_under_solid_shapes(const Layer& layer) {
    return find_property(layer.foreign, kUnderShapes) != nullptr;
}

void add_layer_under_solid_shapes(Opened& into, World& world, const std::vector<std::string>& solid_layers) {
    const std::vector<const Entity*> shapes = solid_shapes_of(world, solid_layers);
    if (shapes.empty()) return;
    const Cell cell = Cell::of(add_kit_tileset(into), kit_tile(TileKind::Solid));
    const ScreenGrid<ScreenTiles> tiles = cells_under(world, shapes, cell);
    if (tiles.empty()) return;
    Layer& layer = world.add_layer(LayerType::Tiles, "Under solid objects");
    layer.tiles = tiles;
    layer.visible = false;
    layer.collision = LayerCollision::Solid;
    layer.foreign = {{kUnderShapes, std::to_string(cell.bits)}};
}

bool solid_shapes_unchanged(const World& world) {
    const std::vector<const Entity*> shapes = solid_shapes_of(world, {});
    const auto layer = std::find_if(world.layers.begin(), world.layers.end(), lies_under_solid_shapes);
    if (layer == world.layers.end()) return cells_under(world, shapes, Cell::of(1, 0)).empty();
    const Cell cell{
        static_cast<std::uint32_t>(parse_integer(property_value(layer->foreign, kUnderShapes)).value_or(0))};
    return !layer->visible && layer->tiles == cells_under(world, shapes, cell);
}

}  // namespace ledge
