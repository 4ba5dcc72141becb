// Levels for tests, written as ASCII art, and a game to play on them.
//
// Tiles:  # solid   - one-way   ^ spikes   H ladder   / \ slopes   a b half slopes up   c d half slopes down
//         B breakable   ~ crumbling
// Things: 1 start   X exit   G gem   E enemy   C crate   S spring   P checkpoint   K key   D door   s switch
//         | gate   = elevator   T timed block   O target
// Things are one tile each, and are numbered from 1 in reading order. Every switch works every gate and elevator.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "runtime/play/input_file.hpp"
#include "shared/sim/step.hpp"

namespace ledge {

struct AsciiLevel {
    using Rows = std::vector<std::string>;
    static constexpr std::string_view kTiles = ".#-^H/\\abcdB~";    // in TileKind's order
    static constexpr std::string_view kThings = ".1XGECSPKDs|=TO";  // in Role's order

    Project project;

    explicit AsciiLevel(const Rows& rows, Movement movement = Movement::Classic, Size tile = {16, 16},
                        TilePos corner = {}) {
        project.tuning = tuning_preset(movement);
        project.grid.tile = tile;
        Tileset tileset{.name = "kinds", .tile_size = tile};
        for (int kind = 0; kind < kTileKindCount; ++kind) tileset.tiles[kind].kind = static_cast<TileKind>(kind);
        project.add_tileset(tileset);
        project.worlds.emplace_back(World{.name = "level", .grid = project.grid});
        world().add_layer(LayerType::Tiles, "Ground");
        world().add_layer(LayerType::Entities, "Things");
        world().cover({corner.x, corner.y, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) put(corner + TilePos{x, y}, rows[y][x]);
        }
        Property targets{"targets", "", PropertyType::List};
        for (const Role role : {Role::Gate, Role::Elevator}) {
            for (const EntityId id : ids(role)) targets.children.push_back({"", id_text(id), PropertyType::Reference});
        }
        for (const EntityId id : ids(Role::Switch)) edit(id, [&](Entity& lever) { lever.properties = {targets}; });
    }

    World& world() { return project.worlds[0].edit(); }

    // Paints a tile, or adds a thing.
    void put(TilePos at, char letter, std::uint32_t flips = 0) {
        const Grid grid = project.grid;
        if (const std::size_t kind = kTiles.find(letter); kind != std::string_view::npos) {
            set_cell(world().layers[0], grid, at, kind == 0 ? Cell{} : Cell::of(1, kind, flips));
            return;
        }
        const PixelRect box = grid.pixels_of({at.x, at.y, 1, 1});
        world().put({.id = ++last_id,
                     .layer = world().layers[1].id,
                     .type = std::string(name_of(static_cast<Role>(kThings.find(letter)))),
                     .position = {1.0 * box.x, 1.0 * box.y},
                     .size = {1.0 * box.width, 1.0 * box.height}});
    }

    std::vector<EntityId> ids(Role role) const {
        std::vector<EntityId> found;
        for (const Entity* entity : entities_with_role(project, *project.worlds[0], role)) found.push_back(entity->id);
        return found;
    }
    template <class Edit>
    void edit(EntityId id, Edit&& change) {
        Entity entity = *world().entities.find(id);
        change(entity);
        world().put(entity);
    }
    // These change every thing of a role.
    AsciiLevel& set(Role role, const std::string& field, const std::string& value) {
        for (const EntityId id : ids(role))
            edit(id, [&](Entity& thing) { set_property(thing.properties, {field, value}); });
        return *this;
    }
    AsciiLevel& resize(Role role, Vec2 pixels) {
        for (const EntityId id : ids(role)) edit(id, [&](Entity& thing) { thing.size = pixels; });
        return *this;
    }
    // Binds a state of the player to these frames, in a sequence named after the state.
    AsciiLevel& bind(const std::string& state, std::vector<Frame> frames) {
        if (project.animations.empty()) project.animations.emplace_back(AnimationSet{.name = "hero"});
        project.animations[0].edit().sequences.emplace_back(Sequence{state, std::move(frames)});
        project.bindings.edit().push_back({"player", state, "hero", state});
        return *this;
    }

    EntityId last_id = 0;
};

struct TestGame {
    std::shared_ptr<const Stage> stage;
    State state;
    Events events;  // of every tick so far

    explicit TestGame(const Project& project)
        : stage(std::make_shared<Stage>(project, 0)), state(start_state(*stage)) {}
    explicit TestGame(const AsciiLevel& level) : TestGame(level.project) {}

    // Lines of an input file, with ";" between them: "30 right; 12 right jump".
    static std::vector<Input> inputs(std::string script) {
        std::replace(script.begin(), script.end(), ';', '\n');
        return parse_input_file(script, "script").inputs;
    }
    void tick(Input input = {}) { step(*stage, state, input, &events); }
    TestGame& play(const std::string& script) {
        for (const Input input : inputs(script)) tick(input);
        return *this;
    }
    // Carries on in an edited project.
    void swap(const Project& edited) {
        const auto before = std::exchange(stage, std::make_shared<Stage>(edited, 0, stage.get()));
        rebind(*before, *stage, state);
    }

    const Player& player() const { return state.player; }
    PixelPos feet() const { return state.player.feet(); }
    int count(EventKind kind) const {
        return static_cast<int>(
            std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; }));
    }
};

}  // namespace ledge
