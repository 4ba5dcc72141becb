#include "shared/model/entity_type.hpp"

namespace ledge {
namespace {

EntityType builtin_type(Role role, std::string_view colour, std::vector<Field> fields = {}, Vec2 size = {1, 1}) {
    return {std::string(name_of(role)), role, *parse_colour(colour), size, std::move(fields)};
}

Field plain_field(const char* name, PropertyType type, const char* value, const char* help) {
    return {name, type, value, {}, {}, help};
}

Field number_field(const char* name, const char* value, double minimum, double maximum, const char* help) {
    return {name, PropertyType::Number, value, minimum, maximum, help};
}

std::vector<EntityType> make_builtin_types() {
    using enum PropertyType;
    const Field lock = plain_field("lock", Text, "", "A key opens the doors whose lock is the same word");
    return {
        builtin_type(Role::Start, "#6fdc8c"),
        builtin_type(Role::Exit, "#ffb454",
                     {plain_field("world", Text, "", "The world that it leads to; with none, the game is won")}),
        builtin_type(Role::Gem, "#5ad8f0", {{"score", Integer, "10", 0, 100000, "Points for collecting it"}}),
        builtin_type(Role::Enemy, "#ff6b6b",
                     {number_field("speed", "1.6", 0, 30, "Tiles a second"),
                      number_field("wait", "0.5", 0, 30, "Seconds that it waits before turning"),
                      plain_field("armoured", Flag, "false", "Shots do not kill it")}),
        builtin_type(Role::Crate, "#d9a066"),
        builtin_type(Role::Spring, "#c3e85a", {number_field("height", "6", 1, 40, "Tiles that it throws the player")}),
        builtin_type(Role::Checkpoint, "#7aa2ff"),
        builtin_type(Role::Key, "#ffe066", {lock}),
        builtin_type(Role::Door, "#e0a84a", {lock}, {1, 2}),
        builtin_type(Role::Switch, "#f08ad2",
                     {{"targets", Reference, "", {}, {}, "The gates and elevators that it works", true},
                      {"mode",
                       Choice,
                       "toggle",
                       {},
                       {},
                       "Each touch toggles it, it works once, or it is on while the player or a crate holds it",
                       false,
                       {"toggle", "once", "hold"}}}),
        builtin_type(Role::Gate, "#c78af0", {plain_field("open", Flag, "false", "Whether it starts open")}, {1, 2}),
        builtin_type(Role::Elevator, "#9fb4c7",
                     {plain_field("path", Path, "", "The points that it travels through"),
                      number_field("speed", "3", 0.1, 60, "Tiles a second"),
                      number_field("wait", "0.5", 0, 30, "Seconds that it rests at each end"),
                      plain_field("loop", Flag, "false", "Go round the path instead of back along it"),
                      plain_field("one-way", Flag, "false", "Let the player jump up through it"),
                      plain_field("running", Flag, "true", "Whether it moves before any switch is thrown")},
                     {3, 0.5}),
        builtin_type(Role::TimedBlock, "#62d6c4",
                     {number_field("on", "1.5", 0.05, 60, "Seconds that it is there"),
                      number_field("off", "1.5", 0.05, 60, "Seconds that it is gone"),
                      number_field("phase", "0", 0, 120, "Seconds into its cycle at the start")}),
        builtin_type(Role::Target, "#f0946a", {{"score", Integer, "0", 0, 100000, "Points for breaking it"}}),
    };
}

}  // namespace

const std::vector<EntityType>& builtin_entity_types() {
    static const std::vector<EntityType> types = make_builtin_types();
    return types;
}

const EntityType* builtin_entity_type(Role role) {
    return role == Role::None ? nullptr : &builtin_entity_types()[static_cast<int>(role) - 1];
}

}  // namespace ledge
