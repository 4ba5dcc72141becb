#include "shared/formats/tiled/settings.hpp"

#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/formats/tiled/meanings.hpp"
#include "shared/formats/tiled/properties.hpp"

namespace ledge {
namespace {

constexpr std::string_view kCollisionSettingNames[] = {"by-tile", "solid", "scenery"};
constexpr std::string_view kScreenSetting = "ledge:screen ";  // and its position

void add_tuning_settings(const Tuning& tuning, Properties& settings) {
    if (tuning.movement != Movement::Classic) settings.push_back(ledge_property("movement", name_of(tuning.movement)));
    const Tuning preset = tuning_preset(tuning.movement);
    for (const TuningSetting& setting : tuning_settings()) {
        if (tuning.*setting.member == preset.*setting.member) continue;
        settings.push_back(ledge_property(setting.key, number_text(tuning.*setting.member)));
    }
}

void take_tuning_settings(Properties& properties, Tuning& tuning) {
    if (const auto movement = movement_named(take_ledge_property(properties, "movement").value_or(""))) {
        tuning = tuning_preset(*movement);
    }
    for (const TuningSetting& setting : tuning_settings()) {
        const auto value = parse_number(take_ledge_property(properties, setting.key).value_or(""));
        if (value) tuning.*setting.member = std::clamp(*value, setting.minimum, setting.maximum);
    }
}

bool take_screen_setting(World& world, const Property& setting) {
    if (!setting.name.starts_with(kScreenSetting)) return false;
    const auto at = parse_whole_numbers(setting.name.substr(kScreenSetting.size()), 2);
    if (!at || !world.screens.contains({at->front(), at->back()})) return false;
    Screen& screen = world.screens.edit({at->front(), at->back()});
    screen.properties = setting.children;
    screen.name = take_ledge_property(screen.properties, "name").value_or(setting.value);
    return true;
}

bool holds_points(const Properties& properties) {
    return std::any_of(properties.begin(), properties.end(), [](const Property& it) {
        return it.type == PropertyType::Point || it.type == PropertyType::Path || holds_points(it.children);
    });
}

// Tiled reports a property type that it does not know as an error, so an elevator's path travels as a plain string.
void retype_elevator_path(const Project& project, const Entity& entity, Properties& properties, PropertyType from,
                          PropertyType to) {
    for (Property& property : properties) {
        if (property.type != from || property.name != "path" || !property.custom_type.empty()) continue;
        const bool points = trim(property.value).empty() || !parse_points(property.value).empty();
        if (points && role_of(project, entity) == Role::Elevator) property.type = to;
    }
}

}  // namespace

Properties world_settings(const Project& project, const World& world, TileRect area) {
    Properties settings;
    if (const Size screen = world.grid.screen; screen != Grid{}.screen) {
        settings.push_back(ledge_property("screen-size", fmt::format("{},{}", screen.width, screen.height)));
    }
    if (world.camera == CameraMode::Flip) settings.push_back(ledge_property("camera", "flip"));
    if (world.time_limit != 0) settings.push_back(ledge_property("time-limit", number_text(world.time_limit)));
    add_tuning_settings(project.tuning, settings);
    world.screens.for_each_in(world.grid.screens_over(area), [&](ScreenPos at, const Screen& screen) {
        if (screen == Screen{}) return;
        Property setting{fmt::format("{}{},{}", kScreenSetting, at.x, at.y), screen.name};
        if (!screen.properties.empty()) {
            setting = {setting.name, "", PropertyType::Group, "", screen.properties};
            setting.children.push_back(ledge_property("name", screen.name));
        }
        settings.push_back(std::move(setting));
    });
    return settings;
}

void take_world_settings(World& world, Tuning* tuning) {
    Properties& properties = world.properties;
    if (take_ledge_property(properties, "camera") == "flip") world.camera = CameraMode::Flip;
    world.time_limit =
        std::max(0.0, parse_number(take_ledge_property(properties, "time-limit").value_or("")).value_or(0));
    if (auto name = take_ledge_property(properties, "world")) world.name = std::move(*name);
    Tuning unused;
    take_tuning_settings(properties, tuning ? *tuning : unused);
    std::erase_if(properties, [&](const Property& property) { return take_screen_setting(world, property); });
}

Property collision_setting(const Layer& layer) {
    return ledge_property("collision", kCollisionSettingNames[static_cast<int>(layer.collision)]);
}

bool take_stated_collision(World& world) {
    bool stated = false;
    for (Layer& layer : world.layers) {
        const std::string word = take_ledge_property(layer.properties, "collision").value_or("");
        if (const auto collision = enum_named<LayerCollision>(kCollisionSettingNames, word)) {
            layer.collision = *collision;
            stated = true;
        }
    }
    return stated;
}

Properties entity_settings(const Project& project, const Entity& entity) {
    Properties properties = entity.properties;
    for (const EntityType& type : *project.entity_types) {
        if (type.name != entity.type) continue;
        for (const Field& field : type.fields) {
            if (field.list || field.default_value.empty() || find_property(properties, field.name)) continue;
            properties.push_back({field.name, field.default_value, field.type});
        }
    }
    if (const Role role = role_of(project, entity); role != implied_role(project, entity)) {
        properties.push_back(ledge_property("role", name_of(role)));
    }
    // The game sees the box before it is turned, and points count from the pivot.
    if (entity.pivot != tiled_anchor(project, entity) && (entity.rotation != 0 || holds_points(properties))) {
        properties.push_back(ledge_property("pivot", points_text({entity.pivot})));
    }
    if (entity.tile.empty() && (entity.flip_x || entity.flip_y)) {
        properties.push_back(
            ledge_property("flip", std::string(entity.flip_x ? "x" : "") + (entity.flip_y ? "y" : "")));
    }
    retype_elevator_path(project, entity, properties, PropertyType::Path, PropertyType::Text);
    return properties;
}

void take_entity_settings(Project& project, Entity& entity) {
    std::optional<Role> stated;
    if (!entity.properties.empty()) {
        stated = role_named(take_ledge_property(entity.properties, "role").value_or(""));
        const std::vector<Vec2> pivot = parse_points(take_ledge_property(entity.properties, "pivot").value_or(""));
        if (!pivot.empty()) move_pivot(entity, {std::clamp(pivot[0].x, 0.0, 1.0), std::clamp(pivot[0].y, 0.0, 1.0)});
        if (const auto flip = take_ledge_property(entity.properties, "flip")) {
            entity.flip_x = flip->starts_with('x');
            entity.flip_y = flip->ends_with('y');
        }
    }
    const Role role = stated ? *stated : implied_role(project, entity);
    if (role != role_of(project, entity)) {
        entity.role = role;
        // Only a type of the project's own can say that a "door" is not the built-in door.
        if (role == Role::None) project.entity_types.edit().push_back({entity.type});
    }
    retype_elevator_path(project, entity, entity.properties, PropertyType::Text, PropertyType::Path);
}

std::optional<std::vector<int>> parse_whole_numbers(std::string_view text, std::size_t count) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        const auto number = parse_integer(part);
        if (!number || *number < -kMaxPixelCoordinate || *number > kMaxPixelCoordinate) return {};
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

}  // namespace ledge
