#include "shared/formats/project/used_assets.hpp"

#include "shared/formats/animation/frame_art.hpp"

namespace ledge {
namespace {

void add_file_properties(const Properties& properties, std::set<std::string>& names) {
    for (const Property& property : properties) {
        if (property.type == PropertyType::File) names.insert(property.value);
        add_file_properties(property.children, names);
    }
}

}  // namespace

std::set<std::string> needed_assets(const Project& project) {
    std::set<std::string> names;
    for (const Shared<Tileset>& tileset : project.tilesets) {
        names.insert(tileset->image);
        for (const auto& [id, tile] : tileset->tiles) names.insert(tile.image);
    }
    for (const auto* worlds : {&project.worlds, &project.shelf}) {
        for (const Shared<World>& world : *worlds) {
            for (const Layer& layer : world->layers) names.insert(layer.image);
        }
    }
    for (const auto& [event, sound] : *project.sounds) names.insert(sound);
    names.erase("");
    return names;
}

std::set<std::string> named_assets(const Project& project) {
    std::set<std::string> names = needed_assets(project);
    for (const Shared<AnimationSet>& set : project.animations) {
        for (std::string& name : animation_assets(*set)) names.insert(std::move(name));
    }
    const auto add_properties_of = [&](const auto& owner) {
        add_file_properties(owner.properties, names);
        add_file_properties(owner.foreign, names);
    };
    add_file_properties(*project.foreign, names);
    for (const Shared<Tileset>& tileset : project.tilesets) {
        add_properties_of(*tileset);
        for (const auto& [id, tile] : tileset->tiles) add_properties_of(tile);
    }
    for (const auto* worlds : {&project.worlds, &project.shelf}) {
        for (const Shared<World>& world : *worlds) {
            add_properties_of(*world);
            for (const Layer& layer : world->layers) add_properties_of(layer);
            world->entities.for_each(add_properties_of);
        }
    }
    names.erase("");
    return names;
}

}  // namespace ledge
