#include "editor/core/screens/world_edits.hpp"

#include "editor/core/entities/type_edits.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

std::string free_world_name(const Project& project, std::string_view wanted) {
    return unique_name(wanted, [&](const std::string& name) { return project.find_world(name).has_value(); });
}

auto world_slot(Project& project, std::size_t index) {
    return project.worlds.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

void add_world(Project& project, const World* model) {
    World world{.name = free_world_name(project, "World"), .grid = model != nullptr ? model->grid : project.grid};
    if (model != nullptr) {
        world.layers = model->layers;
        for (Layer& layer : world.layers) layer.tiles = {};
        world.camera = model->camera;
        world.background = model->background;
    }
    if (world.first_layer(LayerType::Tiles) == nullptr) world.add_layer(LayerType::Tiles, "Ground");
    if (world.first_layer(LayerType::Entities) == nullptr) world.add_layer(LayerType::Entities, "Things");
    world.add_screen({});
    project.worlds.emplace_back(std::move(world));
}

void duplicate_world(Project& project, std::size_t world) {
    World copy = *project.worlds[world];
    copy.name = free_world_name(project, copy.name);
    project.worlds.emplace(world_slot(project, world + 1), std::move(copy));
}

void rename_world(Project& project, std::size_t world, std::string_view wanted) {
    const std::string name(trim(wanted));
    if (name.empty()) throw Error("a world needs a name");
    if (project.find_world(name).value_or(world) != world) {
        throw Error("there is already a world named \"" + name + "\"; choose another name");
    }
    const Project old = project;
    const auto follow = [&](std::string& value) {
        if (!trim(value).empty() && old.find_world(trim(value)) == world) value = name;
    };
    change_entities_like(
        project, [&](const Entity& sample) { return role_of(old, sample) == Role::Exit; },
        [&](Entity& exit) {
            for (Property& property : exit.properties) {
                if (property.name == "world") follow(property.value);
            }
        });
    for (EntityType& type : project.entity_types.edit()) {
        for (Field& field : type.fields) {
            if (type.role == Role::Exit && field.name == "world") follow(field.default_value);
        }
    }
    for (Shared<World>& spare : project.shelf) {
        if (spare->name == old.worlds[world]->name) spare.edit().name = name;
    }
    project.worlds[world].edit().name = name;
}

void move_world(Project& project, std::size_t from, std::size_t to) {
    const Shared<World> world = project.worlds[from];
    remove_world(project, from);
    project.worlds.insert(world_slot(project, to), world);
}

void remove_world(Project& project, std::size_t world) {
    project.worlds.erase(world_slot(project, world));
}

}  // namespace ledge
