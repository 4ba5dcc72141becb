#include "editor/core/entities/placing.hpp"

#include <cmath>

#include "editor/core/entities/arranging.hpp"
#include "editor/core/paint/layer_edits.hpp"
#include "shared/base/whole_pixels.hpp"
#include "shared/sim/thing.hpp"

namespace ledge {
namespace {

LayerId layer_for_entities(World& world, LayerId wanted) {
    LayerId best = 0;
    for (const Layer& layer : world.layers) {
        const LayerLook look = look_of(world, layer);
        if (layer.type != LayerType::Entities || look.locked || !look.visible) continue;
        if (layer.id == wanted) return wanted;
        best = layer.id;
    }
    return best != 0 ? best : world.add_layer(LayerType::Entities, free_layer_name(world, "Things")).id;
}

bool is_hit(const Entity& entity, Vec2 at, double slack) {
    if (!entity.points.empty()) return true;
    const Vec2 within = turned(at - entity.position, -entity.rotation) + entity.position - entity.corner();
    return within.x >= -slack && within.y >= -slack && within.x <= entity.size.x + slack &&
           within.y <= entity.size.y + slack;
}

}  // namespace

std::vector<const EntityType*> placeable_types(const Project& project) {
    std::vector<const EntityType*> types;
    for (const EntityType& type : *project.entity_types) types.push_back(&type);
    for (const EntityType& type : builtin_entity_types()) {
        if (project.find_entity_type(type.name) == &type) types.push_back(&type);
    }
    return types;
}

Entity entity_of_type(const Grid& grid, const EntityType& type, Vec2 at, bool on_grid) {
    Entity entity{.type = type.name, .size = {type.size.x * grid.tile.width, type.size.y * grid.tile.height}};
    entity.tile = type.tile.unflipped();
    entity.position = {std::round(at.x - entity.size.x / 2), std::round(at.y - entity.size.y / 2)};
    if (on_grid) {
        const TilePos tile = grid.tile_under(at);
        const double left = tile.x - std::floor(std::max(0.0, type.size.x - 1) / 2);
        // Something flatter than a tile, such as an elevator, is level with the ground beside that tile.
        const double top = tile.y + std::min(0.0, 1 - type.size.y);
        entity.position = {left * grid.tile.width, top * grid.tile.height};
    }
    return entity;
}

EntityId place_entity(Project& project, std::size_t world_index, LayerId layer, Entity entity) {
    World& world = project.worlds[world_index].edit();
    if (role_of(project, entity) == Role::Start) {
        const std::vector<const Entity*> starts = entities_with_role(project, world, Role::Start);
        if (!starts.empty()) {
            const Entity& start = *starts.front();
            const auto feet = [](const Entity& it) { return middle_of(it) + Vec2{0, it.size.y / 2}; };
            const EntityId id = start.id;
            move_entities(project, world, {id}, feet(entity) - feet(start));
            return id;
        }
    }
    const EntityId id = entity.id = new_entity_id();
    entity.layer = layer_for_entities(world, layer);
    entity.position = entity.position - look_of(world, *world.find_layer(entity.layer)).offset;
    world.entities.for_each_over(world.grid, entity.extent(),
                                 [&](const Entity& under) { entity.order = std::max(entity.order, under.order + 1); });
    world.put(std::move(entity));
    grow_to_hold_entities(project, world, {id});
    return id;
}

std::vector<ShownEntity> entities_shown(const World& world, PixelRect area, bool with_paths) {
    std::vector<ShownEntity> shown;
    for (const Layer& layer : world.layers) {
        if (layer.type != LayerType::Entities) continue;
        const LayerLook look = look_of(world, layer);
        if (!look.visible) continue;
        const auto first = static_cast<std::ptrdiff_t>(shown.size());
        const auto add = [&](const Entity& entity) {
            if (entity.layer == layer.id) shown.push_back({&entity, look.offset, look.locked});
        };
        const PixelRect shifted = area.moved(PixelPos{} - pixel_under(look.offset));
        if (with_paths) {
            world.entities.for_each_reaching(world.grid, shifted, add);
        } else {
            world.entities.for_each_over(world.grid, shifted, add);
        }
        std::sort(shown.begin() + first, shown.end(), [](const ShownEntity& a, const ShownEntity& b) {
            return std::pair(a.entity->order, a.entity->id) < std::pair(b.entity->order, b.entity->id);
        });
    }
    return shown;
}

EntityId entity_at(const World& world, Vec2 at, double slack) {
    const PixelRect near =
        PixelRect::spanning(pixel_under(at - Vec2{slack, slack}), pixel_under(at + Vec2{slack, slack}));
    EntityId best = 0;
    std::pair<bool, std::int64_t> best_rank;
    for (const ShownEntity& shown : entities_shown(world, near)) {
        const Entity& entity = *shown.entity;
        if (shown.locked || !is_hit(entity, at - shown.offset, slack)) continue;
        const bool only_near = entity.size != Vec2{} && !is_hit(entity, at - shown.offset, 0);
        const std::pair rank{only_near, entity.extent().size().area()};
        if (best == 0 || rank <= best_rank) std::tie(best, best_rank) = std::pair(entity.id, rank);
    }
    return best;
}

std::vector<EntityId> entities_touching(const World& world, PixelRect area) {
    std::vector<EntityId> ids;
    for (const ShownEntity& shown : entities_shown(world, area)) {
        const PixelRect extent = shown.entity->extent().moved(pixel_under(shown.offset));
        if (!shown.locked && extent.grown(-1).clipped(area) != area) ids.push_back(shown.entity->id);
    }
    return ids;
}

}  // namespace ledge
