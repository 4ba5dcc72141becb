// What the player touches: hazards, pick-ups, springs, checkpoints, doors, exits and crumbling blocks.
#include "shared/sim/frame_boxes.hpp"
#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

// Everywhere that the player has been during the tick: sideways first, then up or down. Nothing is skipped at speed.
struct Trail {
    PixelRect across;
    PixelRect down;

    Trail(PixelRect from, PixelRect to) {
        const PixelRect corner{to.x, from.y, to.width, to.height};
        across = from.united(corner);
        down = corner.united(to);
    }
    PixelRect extent() const { return across.united(down); }
    bool touches(PixelRect area) const { return across.overlaps(area) || down.overlaps(area); }
};

bool touches_spikes(const Stage& stage, const Trail& trail, TileRect tiles) {
    for (TilePos at{0, tiles.y}; at.y < tiles.bottom(); ++at.y) {
        for (at.x = tiles.x; at.x < tiles.right(); ++at.x) {
            const Ground& ground = stage.ground_at(at);
            if (ground.spikes != Ground::Spikes::None && trail.touches(ground.spikes_in(stage.pixels_of(at))))
                return true;
        }
    }
    return false;
}

// An enemy's sting is a little smaller than its box, so that a graze is forgiven.
// It reaches the frame's hurt boxes or, if there are none, the body.
bool touches_enemy(const Tick& tick, const Trail& trail) {
    if (tick.state.actors.empty()) return false;
    const std::vector<PixelRect> hurt = player_boxes(tick.stage, tick.state.player, kHurtBox);
    return std::ranges::any_of(tick.state.actors, [&](const Actor& actor) {
        if (actor.role != Role::Enemy || !actor.alive) return false;
        const PixelRect box = actor.box;
        const PixelRect sting{box.x + box.width / 8, box.y + box.height / 8, box.width - box.width / 8 * 2,
                              box.height - box.height / 8};
        if (hurt.empty()) return trail.touches(sting);
        return std::ranges::any_of(hurt, [&](PixelRect part) { return part.overlaps(sting); });
    });
}

void wear_floor(Tick& tick) {
    State& state = tick.state;
    const TileRect tiles = tick.stage.tiles_over(strip_ahead(state.player.box, {0, 1}));
    for (TilePos at = tiles.origin(); at.x < tiles.right(); ++at.x) {
        if (tick.stage.ground_at(at).form != Ground::Form::Crumbling || state.tile_gone(at)) continue;
        if (std::ranges::find(state.crumbling, at, &CrumblingTile::at) != state.crumbling.end()) continue;
        state.crumbling.push_back({at, state.clock + tick.rules().crumble_ticks});
        tick.emit(EventKind::Crumble, tick.stage.pixels_of(at));
    }
}

void bounce(Tick& tick, const Thing& spring, const Trail& trail) {
    Player& player = tick.state.player;
    const int depth = (spring.box.height + 1) / 2;
    const PixelRect pad{spring.box.x, spring.box.bottom() - depth, spring.box.width, depth};
    if (player.speed_y < 0 || !trail.touches(pad)) return;
    // Its height is measured from its base, wherever on the pad the player met it.
    tick.space_of(player).rise_or_fall(player, spring.box.bottom() - player.box.bottom());
    player.speed_y = -spring.speed;
    player.remainder_y = 0;
    player.grounded = player.jumping = player.climbing = false;
    player.coyote = 0;
    tick.state.note(Change::Kind::Sprung, spring.id);
    tick.emit(EventKind::Spring, spring.box, spring.id);
}

bool take_once(Tick& tick, const Thing& thing, EventKind event) {
    if (tick.state.find(Change::Kind::Taken, thing.id) != nullptr) return false;
    tick.state.note(Change::Kind::Taken, thing.id);
    tick.emit(event, thing.box, thing.id);
    return true;
}

void touch_thing(Tick& tick, const Thing& thing, const Trail& trail) {
    State& state = tick.state;
    if (!trail.touches(thing.role == Role::Door ? thing.box.grown(1) : thing.box)) return;
    switch (thing.role) {
        case Role::Gem:
            if (!score_once(state, thing)) break;
            ++state.gems;
            tick.emit(EventKind::Gem, thing.box, thing.id);
            break;
        case Role::Key:
            if (take_once(tick, thing, EventKind::Key)) state.note(Change::Kind::Lock, thing.lock);
            break;
        case Role::Door:
            if (state.find(Change::Kind::Lock, thing.lock) != nullptr) take_once(tick, thing, EventKind::Door);
            break;
        case Role::Spring: bounce(tick, thing, trail); break;
        case Role::Switch: touch_switch(tick, thing, !tick.player_from.overlaps(thing.box)); break;
        case Role::Checkpoint:
            if (state.checkpoint == thing.id || tick.checkpoint != nullptr) break;
            // Of two that the player is touching, only the one newly entered counts.
            if (state.tick == 1 || !tick.player_from.overlaps(thing.box)) tick.checkpoint = &thing;
            break;
        case Role::Exit:
            if (state.outcome != Outcome::Playing) break;
            state.outcome = Outcome::Exited;
            state.exit = thing.id;
            break;
        default: break;
    }
}

}  // namespace

bool score_once(State& state, const Thing& thing) {
    if (state.lasting && state.lasting->scored.find(Change::Kind::Taken, thing.id) != nullptr) return false;
    state.edit_lasting().scored.put({Change::Kind::Taken, thing.id});
    state.score = static_cast<int>(std::min<std::int64_t>(std::int64_t{state.score} + thing.score, INT32_MAX));
    return true;
}

void touch_things(Tick& tick) {
    const Stage& stage = tick.stage;
    Player& player = tick.state.player;
    const Trail trail(tick.player_from, player.box);
    const PixelRect around = trail.extent().grown(1);
    const TileRect tiles = stage.tiles_over(around);
    bool spikes = false;
    bool crumbling = false;
    bool triggers = false;
    stage.for_each_chunk(tiles, [&](const Stage::Chunk& chunk) {
        spikes = spikes || chunk.has_spikes;
        crumbling = crumbling || chunk.has_crumbling;
        triggers = triggers || !chunk.triggers.empty();
    });
    if ((spikes && touches_spikes(stage, trail, tiles)) || touches_enemy(tick, trail)) {
        kill(tick, player);
        return;
    }
    if (crumbling && player.grounded) wear_floor(tick);
    if (triggers) {
        for (const Thing* thing : stage.things_over(around, &Stage::Chunk::triggers)) touch_thing(tick, *thing, trail);
    }
    if (player.box.y >= stage.bounds().bottom() && tick.state.outcome == Outcome::Playing) kill(tick, player);
}

bool touches_spikes(const Stage& stage, PixelRect box) {
    return touches_spikes(stage, Trail(box, box), stage.tiles_over(box));
}

void step_crumbling(Tick& tick) {
    State& state = tick.state;
    for (CrumblingTile& tile : state.crumbling) {
        if (state.clock < tile.due) continue;
        const PixelRect box = tick.stage.pixels_of(tile.at);
        if (!state.tile_gone(tile.at)) {
            if (tick.stage.ground_at(tile.at).form != Ground::Form::Crumbling) continue;
            state.note(Change::Kind::Gone, pack(tile.at.x, tile.at.y));
            tile.due = state.clock + tick.rules().crumble_return_ticks;
            tick.emit(EventKind::Collapse, box);
            continue;
        }
        // It waits to return until nobody is in its place.
        tick.for_each_body([&](const Body& body) {
            if (body.box.overlaps(box)) tile.due = state.clock + 1;
        });
        if (tile.due <= state.clock) state.forget(Change::Kind::Gone, pack(tile.at.x, tile.at.y));
    }
    std::erase_if(state.crumbling, [&](const CrumblingTile& tile) { return tile.due <= state.clock; });
}

}  // namespace ledge
