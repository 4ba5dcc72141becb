#include "shared/sim/figures.hpp"

#include "shared/sim/collision.hpp"
#include "shared/sim/waking.hpp"

namespace ledge {
namespace {

// A gate that starts open has long finished opening.
constexpr int kLongAgo = -60 * kTicksPerSecond;

// A box on a slope stands on one corner. Its sprite stands on the ground under its middle.
PixelPos feet_on_ground(const Stage& stage, const State& state, const Body& body) {
    const PixelPos feet = body.feet();
    const Space space(stage, state, &body);
    if (!body.grounded || !space.touches_slope(strip_ahead(body.box, {0, 1}))) return feet;
    const int most = (body.box.width / 2 + 1) * stage.rules().slope_step;
    const int drop = space.room_y({feet.x - 1, feet.y - 1, 2, 1}, most + 1);
    return drop <= most ? feet + PixelPos{0, drop} : feet;
}

void show_part(Figure& figure, const CastPart& part, int ticks) {
    figure.set = part.set;
    figure.frame = part.frame_after(ticks);
    figure.part = part;
    figure.ticks = ticks;
}

// An entity's type is asked first and then its role, and in each a state that is not bound shows "idle".
void dress(const Stage& stage, Figure& figure, int ticks) {
    for (const std::string_view actor : {std::string_view(figure.entity->type), name_of(figure.role)}) {
        for (const std::string_view state : {figure.state, std::string_view("idle")}) {
            const CastPart part = stage.cast().part(actor, state);
            if (part.bound()) return show_part(figure, part, ticks);
        }
    }
}

Figure figure_at(const Thing& thing, PixelRect box) {
    Figure figure;
    figure.role = thing.role;
    figure.entity = thing.entity;
    figure.moved = box.origin() - thing.box.origin();
    figure.box = box;
    figure.feet = {box.x + box.width / 2, box.bottom()};
    figure.facing = thing.entity->flip_x ? -1 : 1;
    figure.state = "idle";
    return figure;
}

Figure actor_figure(const Stage& stage, const State& state, const Actor& actor, bool awake) {
    Figure figure = figure_at(*stage.thing(actor.id), actor.box);
    figure.solid = actor.role == Role::Crate;
    if (actor.role == Role::Enemy) {
        figure.facing = sign_of(actor.facing);
        figure.feet = feet_on_ground(stage, state, actor);
        if (awake && actor.waiting == 0 && actor.pace > 0) figure.state = "walk";
        if (!actor.alive) figure.state = "die";
    }
    dress(stage, figure, state.clock - actor.since);
    return figure;
}

// State::clock when a thing became active, if it is.
std::optional<int> active_since(const State& state, const Thing& thing) {
    const auto since = [&](Change::Kind kind) {
        const Change* change = state.find(kind, thing.id);
        return change != nullptr ? std::optional(change->since) : std::nullopt;
    };
    switch (thing.role) {
        case Role::Door: return since(Change::Kind::Taken);
        case Role::Checkpoint: return state.checkpoint == thing.id ? std::optional(state.respawn->clock) : std::nullopt;
        case Role::Spring: {
            const std::optional<int> sprung = since(Change::Kind::Sprung);
            return sprung && state.clock - *sprung < kTicksPerSecond / 2 ? sprung : std::nullopt;
        }
        case Role::TimedBlock:
            if (timed_block_there(thing, state.clock)) return {};
            return state.clock - (timed_block_phase(thing, state.clock) - thing.on_ticks);
        case Role::Switch:
        case Role::Gate:
        case Role::Elevator:
            if (!is_on(state, thing)) return {};
            return since(Change::Kind::Flipped).value_or(kLongAgo);
        default: return {};
    }
}

bool has_vanished(const State& state, const Thing& thing) {
    if (!state.lasting) return false;
    if (thing.role == Role::Gem) return state.lasting->scored.find(Change::Kind::Taken, thing.id) != nullptr;
    if (thing.role == Role::Key) return state.find(Change::Kind::Taken, thing.id) != nullptr;
    return thing.role == Role::Target && state.find(Change::Kind::Broken, thing.id) != nullptr;
}

Figure thing_figure(const Stage& stage, const State& state, const Thing& thing, bool can_be_solid) {
    const PixelRect solid = can_be_solid ? solid_box(state, thing) : PixelRect{};
    Figure figure = figure_at(thing, solid.empty() ? thing.box : solid);
    figure.solid = !solid.empty();
    figure.faded = can_be_solid && solid.empty();
    const std::optional<int> since = active_since(state, thing);
    if (since) figure.state = "active";
    dress(stage, figure, state.clock - since.value_or(0));
    return figure;
}

Figure shot_figure(const Stage& stage, const State& state, const Shot& shot) {
    Figure figure;
    figure.kind = Figure::Kind::Shot;
    figure.box = shot.box;
    figure.feet = {shot.box.x + shot.box.width / 2, shot.box.bottom()};
    figure.facing = shot.facing;
    figure.state = "idle";
    show_part(figure, stage.cast().part("shot", "idle"), state.clock - shot.since);
    return figure;
}

}  // namespace

Figure player_figure(const Stage& stage, const State& state) {
    const Player& player = state.player;
    const CastPart& part = stage.cast().part(player.pose);
    Figure figure;
    figure.kind = Figure::Kind::Player;
    figure.box = player.box;
    figure.feet = feet_on_ground(stage, state, player);
    figure.facing = sign_of(player.facing);
    figure.state = name_of(player.pose);
    figure.set = part.set;
    figure.frame = part.bound() ? part.player->shown(player.cursor) : nullptr;
    return figure;
}

std::vector<Figure> figures_in(const Stage& stage, const State& state, PixelRect area) {
    std::vector<Figure> figures;
    for (const Thing* thing : stage.things_over(area, &Stage::Chunk::triggers)) {
        if (thing->role == Role::Door || has_vanished(state, *thing)) continue;
        figures.push_back(thing_figure(stage, state, *thing, false));
    }
    for (const Thing* thing : stage.things_over(area, &Stage::Chunk::solids)) {
        if (!has_vanished(state, *thing)) figures.push_back(thing_figure(stage, state, *thing, true));
    }
    for (const Actor& actor : sleepers_in(stage, state, area))
        figures.push_back(actor_figure(stage, state, actor, false));
    for (const Actor& actor : state.actors) {
        if (actor.alive || actor.waiting > 0) figures.push_back(actor_figure(stage, state, actor, true));
    }
    std::ranges::sort(figures, {}, [](const Figure& figure) { return figure.entity->id; });
    for (const Shot& shot : state.shots) figures.push_back(shot_figure(stage, state, shot));
    figures.push_back(player_figure(stage, state));
    std::erase_if(figures, [&](const Figure& figure) { return !figure.box.overlaps(area); });
    return figures;
}

std::vector<TileWear> tile_wear_in(const Stage& stage, const State& state, TileRect area) {
    std::vector<TileWear> wear;
    const auto gone = state.lasting ? state.lasting->changes.all(Change::Kind::Gone) : std::vector<Change>();
    for (const Change& change : gone) {
        const TilePos at{static_cast<std::int32_t>(change.key >> 32), static_cast<std::int32_t>(change.key)};
        if (area.contains(at)) wear.push_back({at, true, 1});
    }
    for (const CrumblingTile& tile : state.crumbling) {
        if (!area.contains(tile.at) || state.tile_gone(tile.at)) continue;
        const double left = static_cast<double>(tile.due - state.clock) / stage.rules().crumble_ticks;
        wear.push_back({tile.at, false, std::clamp(1 - left, 0.0, 1.0)});
    }
    std::ranges::sort(wear, [](const TileWear& a, const TileWear& b) { return a.at < b.at; });
    return wear;
}

}  // namespace ledge
