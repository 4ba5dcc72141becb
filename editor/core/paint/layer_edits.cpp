#include "editor/core/paint/layer_edits.hpp"

#include <map>
#include <set>

#include "editor/core/entities/copy.hpp"
#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

using LayerPosition = std::vector<Layer>::iterator;

// A layer and all that is inside it lie together in the list.
std::pair<LayerPosition, LayerPosition> layer_family(World& world, LayerId id) {
    const auto first =
        std::find_if(world.layers.begin(), world.layers.end(), [&](const Layer& it) { return it.id == id; });
    return {first, std::find_if(first, world.layers.end(), [&](const Layer& it) { return !is_within(world, it, id); })};
}

std::set<LayerId> entity_layers_within(const World& world, LayerId id) {
    std::set<LayerId> layers;
    for (const Layer& layer : world.layers) {
        if (layer.type == LayerType::Entities && is_within(world, layer, id)) layers.insert(layer.id);
    }
    return layers;
}

std::vector<Entity> entities_within(const World& world, LayerId id) {
    const std::set<LayerId> layers = entity_layers_within(world, id);
    std::vector<Entity> found;
    if (layers.empty()) return found;
    world.entities.for_each([&](const Entity& entity) {
        if (layers.contains(entity.layer)) found.push_back(entity);
    });
    return found;
}

void add_layer_rows(const World& world, LayerId parent, int depth, std::vector<LayerRow>& rows) {
    for (auto layer = world.layers.rbegin(); layer != world.layers.rend(); ++layer) {
        if (layer->parent != parent) continue;
        rows.push_back({&*layer, depth});
        if (layer->type == LayerType::Group) add_layer_rows(world, layer->id, depth + 1, rows);
    }
}

// Past the next of its fellows in that direction, or out of its group if it is the last.
void step_layer(World& world, LayerId id, LayerPlace direction) {
    const LayerId parent = world.find_layer(id)->parent;
    std::vector<LayerId> fellows;
    for (const Layer& layer : world.layers) {
        if (layer.parent == parent) fellows.push_back(layer.id);
    }
    if (direction == LayerPlace::Under) std::reverse(fellows.begin(), fellows.end());
    const auto next = std::find(fellows.begin(), fellows.end(), id) + 1;
    move_layer(world, id, direction, next == fellows.end() ? parent : *next);
}

}  // namespace

std::string free_layer_name(const World& world, std::string_view wanted) {
    return unique_name(wanted, [&](const std::string& name) {
        return std::any_of(world.layers.begin(), world.layers.end(), [&](const Layer& it) { return it.name == name; });
    });
}

LayerId insert_layer(World& world, LayerType type, LayerId beside) {
    constexpr std::string_view kNames[] = {"Tiles", "Things", "Image", "Group"};
    const LayerId id = world.add_layer(type, free_layer_name(world, kNames[static_cast<int>(type)])).id;
    if (const Layer* other = world.find_layer(beside)) {
        const bool into = other->type == LayerType::Group && type != LayerType::Group;
        move_layer(world, id, into ? LayerPlace::Inside : LayerPlace::Over, beside);
    }
    return id;
}

void remove_layer(World& world, LayerId id) {
    clear_layer(world, id);
    const auto [first, end] = layer_family(world, id);
    world.layers.erase(first, end);
}

void clear_layer(World& world, LayerId id) {
    if (const std::set<LayerId> layers = entity_layers_within(world, id); !layers.empty()) {
        const auto is_on_them = [&](const Entity& entity) { return layers.contains(entity.layer); };
        world.entities.change_many(world.grid, is_on_them, [](Entity&) { return false; });
    }
    const auto [first, end] = layer_family(world, id);
    for (auto layer = first; layer != end; ++layer) layer->tiles = {};
}

LayerId duplicate_layer(World& world, LayerId id) {
    const auto [first, end] = layer_family(world, id);
    std::map<LayerId, LayerId> new_ids;
    for (Layer copy : std::vector<Layer>(first, end)) {
        Layer& added = world.add_layer(copy.type, free_layer_name(world, copy.name));
        new_ids[copy.id] = added.id;
        copy.parent = copy.id == id ? 0 : new_ids[copy.parent];
        copy.id = added.id;
        copy.name = added.name;
        added = std::move(copy);
    }
    for (Entity& entity : copies_of(entities_within(world, id))) {
        entity.layer = new_ids[entity.layer];
        world.put(std::move(entity));
    }
    move_layer(world, new_ids[id], LayerPlace::Over, id);
    return new_ids[id];
}

void move_layer(World& world, LayerId id, LayerPlace place, LayerId target) {
    const Layer* other = world.find_layer(target);
    if (other == nullptr || world.find_layer(id) == nullptr || is_within(world, *other, id)) return;
    const LayerId parent = place == LayerPlace::Inside && other->type == LayerType::Group ? target : other->parent;
    const auto [first, end] = layer_family(world, id);
    std::vector<Layer> moved(first, end);
    world.layers.erase(first, end);
    moved.front().parent = parent;
    const auto [under, over] = layer_family(world, target);
    world.layers.insert(place == LayerPlace::Under ? under : over, moved.begin(), moved.end());
    for (const LayerRow& row : layer_rows(world)) {
        if (row.depth >= kMaxNesting / 2)
            throw Error("groups nest at most " + counted(kMaxNesting / 2, "level") + " deep");
    }
}

void raise_layer(World& world, LayerId id) {
    step_layer(world, id, LayerPlace::Over);
}

void lower_layer(World& world, LayerId id) {
    step_layer(world, id, LayerPlace::Under);
}

void solo_layer(World& world, LayerId id) {
    const Layer& chosen = *world.find_layer(id);
    const auto related = [&](const Layer& layer) {
        return is_within(world, layer, id) || is_within(world, chosen, layer.id);
    };
    const bool alone = std::all_of(world.layers.begin(), world.layers.end(),
                                   [&](const Layer& layer) { return layer.visible == related(layer); });
    for (Layer& layer : world.layers) layer.visible = alone || related(layer);
}

std::vector<LayerRow> layer_rows(const World& world) {
    std::vector<LayerRow> rows;
    add_layer_rows(world, 0, 0, rows);
    return rows;
}

}  // namespace ledge
