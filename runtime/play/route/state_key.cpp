#include "runtime/play/route/state_key.hpp"

#include "shared/sim/collision.hpp"

namespace ledge {
namespace {

// Things count as near within these many tiles: of a standing player, who chooses when to set off, and of one in
// the air, who can only steer.
constexpr int kNearStanding = 9;
constexpr int kNearFlying = 2;
constexpr int kNearEnemy = 4;
constexpr int kNearWear = 2;
constexpr int kActorWait = 20 * kTicksPerSecond;
constexpr int kSketchyActorWait = 3 * kTicksPerSecond;

int cell_side(int tile, int cells) {
    return std::max(1, tile / cells);
}

bool is_at_rest(const Player& player) {
    return player.stands() && player.speed_x == 0;
}

}  // namespace

std::uint64_t progress_hash(const State& state) {
    if (!state.lasting) return 0;
    const Record& changes = state.lasting->changes;
    return changes.hash_of_keys(Change::Kind::Lock) ^ changes.hash_of_keys(Change::Kind::Flipped);
}

TilePos tile_of_feet(const Stage& stage, const Player& player) {
    return stage.tiles_over({player.feet().x, player.feet().y - 1, 1, 1}).origin();
}

std::uint64_t footing_key(const Stage& stage, const State& state) {
    const TilePos tile = tile_of_feet(stage, state.player);
    return mix(mix(progress_hash(state), pack(tile.x, tile.y)), 0);
}

StateKeys::StateKeys(const Stage& stage, Resolution resolution)
    : stage_(stage),
      resolution_(resolution),
      tile_(stage.grid().tile),
      // A cinematic hero moves several pixels at a time.
      ground_x_(cell_side(tile_.width, stage.cinematic() ? resolution.air_cells : resolution.ground_cells)),
      air_x_(cell_side(tile_.width, resolution.air_cells)),
      air_y_(cell_side(tile_.height, resolution.air_cells)),
      busy_x_(cell_side(tile_.width, std::max(1, resolution.air_cells / 2))),
      busy_y_(cell_side(tile_.height, std::max(1, resolution.air_cells / 2))) {
    const Rules& rules = stage.rules();
    speed_x_step_ = std::max(1, std::min(rules.run.speed, rules.air.speed) / resolution.speeds);
    speed_y_step_ = std::max(kFixedOne / 4, std::max(rules.jump_speed, rules.fall_speed / 2) / (2 * resolution.speeds));
    const Fixed slowest = std::min(
        {rules.run.speed, rules.air.speed, rules.climb_speed, rules.push_speed > 0 ? rules.push_speed : kFastest});
    const int run_up = rules.run.speed / std::min(rules.run.acceleration, rules.run.braking);
    crossing_ticks_ = std::max(tile_.width, tile_.height) * kFixedOne / slowest + run_up + kTicksPerSecond / 2;
}

PixelRect StateKeys::around(PixelRect box, int tiles) const {
    return {box.x - tiles * tile_.width, box.y - tiles * tile_.height, box.width + 2 * tiles * tile_.width,
            box.height + 2 * tiles * tile_.height};
}

// The last tick on which a jump still works is the one that goes furthest, so it is never merged with another.
bool StateKeys::at_brink(const State& state) const {
    const Player& player = state.player;
    if (!player.grounded) return player.coyote == 1;
    if (stage_.rules().coyote_ticks > 0 || player.speed_x == 0) return false;
    const int move = (player.speed_x + player.remainder_x) / kFixedOne;
    return !Space(stage_, state).supports(player.box.moved({move, 0}));
}

std::uint64_t StateKeys::player_key(const State& state, bool near_motion) const {
    const Player& player = state.player;
    const bool footing = player.can_take_off();
    const bool brink = footing && at_brink(state);
    const PixelRect box = player.box;
    int x = near_motion ? busy_x_(box.x) : air_x_(box.x);
    int y = near_motion ? busy_y_(box.bottom() - 1) : air_y_(box.bottom() - 1);
    if (footing) {
        x = near_motion ? air_x_(box.x) : ground_x_(box.x);
        y = air_y_(box.bottom() - 1);
    }
    if (brink && !near_motion) x = box.x;

    // How fast the player falls matters less than how fast it rises.
    const int speed_y = player.speed_y < 0 ? player.speed_y / speed_y_step_ - 1 : player.speed_y / (4 * speed_y_step_);
    const bool jump_matters = footing || player.jumping;

    const int flags = (player.grounded ? 1 : 0) | (player.climbing ? 2 : 0) | (footing ? 4 : 0) | (brink ? 8 : 0) |
                      (player.jumping ? 16 : 0) | (jump_matters && (player.held & Input::Jump) != 0 ? 32 : 0);
    std::uint64_t hash = mix(mix(flags, pack(x, y)), pack(player.speed_x / speed_x_step_, speed_y));
    if (!stage_.cast().drives_player() && !stage_.cinematic()) return hash;

    hash = mix(hash, pack(static_cast<int>(player.pose) * player.facing + player.facing, player.remembered));
    if (stage_.cinematic()) hash = mix(hash ^ course_hash(player.course), player.buffer > 0 ? 1 : 0);
    if (!stage_.cast().part(player.pose).drives) return hash;
    const SequenceCursor cursor = player.cursor;
    return mix(hash, pack(cursor.place.sequence << 16 | cursor.place.frame, cursor.ended() ? 1 : 0));
}

const Stage::Things& StateKeys::movers_near(PixelPos feet) {
    if (movers_good_in_.contains(feet)) return movers_;
    movers_good_in_ = around({feet.x, feet.y, 1, 1}, Stage::kChunkSide / 2);
    const Size body = stage_.rules().body;
    movers_ = stage_.things_over(around(movers_good_in_, kNearStanding).grown(std::max(body.width, body.height)),
                                 &Stage::Chunk::solids);
    std::erase_if(movers_, [](const Thing* thing) { return thing->period <= 1; });
    return movers_;
}

void StateKeys::add_movers(const State& state, PixelPos& haven, StateKey& key) {
    const Player& player = state.player;
    const Stage::Things& movers = movers_near(player.feet());
    const PixelRect near = around(player.box, player.can_take_off() ? kNearStanding : kNearFlying);
    const PixelRect close = around(player.box, kNearFlying);
    const PixelRect in_view_of_haven = around({haven.x, haven.y, 1, 1}, kNearStanding + kNearFlying);
    bool safe = player.stands() && state.crumbling.empty();
    for (const Thing* mover : movers) {
        if (!mover->reach.overlaps(near)) continue;
        const bool is_block = mover->role == Role::TimedBlock;
        const int phase = (is_block ? state.clock : elevator_phase(state, *mover)) % mover->period;
        const PixelRect box = is_block ? mover->box : mover->box.moved(mover->track.offset_at(phase));
        if (is_block || is_on(state, *mover)) key.wait = std::max(key.wait, mover->period);
        if (!box.overlaps(near)) continue;
        if (resolution_.sketchy && !is_at_rest(player) && !box.overlaps(player.box.grown(1))) continue;
        key.hash = mix(key.hash, pack(mover->period, phase / resolution_.ticks));
        if (is_block && box.overlaps(strip_ahead(player.box, {0, 1}))) safe = false;
        if (box.overlaps(close) && !mover->reach.overlaps(in_view_of_haven)) left_out_timing_ = true;
    }
    if (safe) haven = player.feet();
    // A switch can stop an elevator anywhere, and the player may have far to go from the switch.
    if (!state.lasting || state.lasting->changes.count(Change::Kind::Phase) == 0) return;
    left_out_far_things_ = true;
    if (!resolution_.whole) return;
    for (const Change& change : state.lasting->changes.all(Change::Kind::Phase)) {
        const Thing* elevator = stage_.thing(change.key);
        if (elevator != nullptr && !is_on(state, *elevator))
            key.hash ^= mix(change.key, change.value.x / resolution_.ticks);
    }
}

void StateKeys::add_actors(const State& state, StateKey& key) {
    const Player& player = state.player;
    const bool footing = player.can_take_off();
    const PixelRect near = around(player.box, footing ? kNearEnemy : kNearFlying);
    for (const Actor& actor : state.actors) {
        if (!actor.alive) continue;
        const bool is_near = actor.box.overlaps(near);
        const bool is_crate = actor.role == Role::Crate;
        if (is_crate && actor.box.origin() == actor.home) continue;
        if (is_crate ? !actor.grounded : actor.box.overlaps(around(player.box, kNearStanding))) {
            key.wait = std::max(key.wait, resolution_.sketchy ? kSketchyActorWait : kActorWait);
        }
        if (!is_near && !resolution_.whole && !(is_crate && footing)) {
            left_out_far_things_ = true;
            continue;
        }
        if (resolution_.sketchy) {
            if (is_near && (is_crate ? footing : is_at_rest(player)))
                key.hash = mix(mix(key.hash, actor.id), is_crate ? busy_x_(actor.box.x) : actor.facing);
            left_out_far_things_ = true;
            continue;
        }
        const int heading = is_crate ? 0 : actor.facing * (1 + actor.waiting / (2 * resolution_.ticks));
        key.hash = mix(mix(mix(key.hash, actor.id), heading), pack(busy_x_(actor.box.x), busy_y_(actor.box.y)));
    }
}

void StateKeys::add_wear(const State& state, StateKey& key) {
    const TileRect near = stage_.tiles_over(state.player.box).grown(kNearWear);
    for (const CrumblingTile& tile : state.crumbling) {
        key.wait = std::max(key.wait, tile.due - state.clock + 1);
        left_out_far_things_ = true;
        const bool underfoot = near.grown(1 - kNearWear).contains(tile.at);
        if (resolution_.sketchy || (!resolution_.whole && !(underfoot && state.player.grounded))) continue;
        key.hash ^= mix(pack(tile.at.x, tile.at.y), (tile.due - state.clock) / (2 * resolution_.ticks));
    }
    if (!state.lasting) return;
    const Record& changes = state.lasting->changes;
    if (changes.count(Change::Kind::Gone) + changes.count(Change::Kind::Broken) == 0) return;
    left_out_far_things_ = true;
    if (resolution_.whole) {
        key.hash ^= changes.hash_of_keys(Change::Kind::Gone) ^ changes.hash_of_keys(Change::Kind::Broken);
        return;
    }
    for (TilePos at{0, near.y}; at.y < near.bottom(); ++at.y) {
        for (at.x = near.x; at.x < near.right(); ++at.x) {
            const Ground::Form form = stage_.ground_at(at).form;
            const bool wears = form == Ground::Form::Breakable || form == Ground::Form::Crumbling;
            if (!wears || !state.tile_gone(at)) continue;
            if (!resolution_.sketchy) key.hash = mix(key.hash, pack(at.x, at.y));
            if (resolution_.sketchy && form == Ground::Form::Breakable && state.player.grounded)
                key.hash = mix(key.hash, 1);
        }
    }
    if (changes.count(Change::Kind::Broken) == 0) return;
    for (const Thing* thing : stage_.things_over(stage_.grid().pixels_of(near), &Stage::Chunk::solids)) {
        if (changes.find(Change::Kind::Broken, thing->id) != nullptr) key.hash = mix(key.hash, thing->id);
    }
}

StateKey StateKeys::of(const State& state, PixelPos& haven) {
    StateKey key;
    add_movers(state, haven, key);
    if (!state.actors.empty()) add_actors(state, key);
    const bool near_motion = key.hash != 0;
    if (state.lasting || !state.crumbling.empty()) add_wear(state, key);
    if (state.lasting && !state.lasting->resting.empty()) {
        // When an actor wakes decides where it is later, and no key holds that.
        left_out_far_things_ = true;
        left_out_timing_ = left_out_timing_ || resolution_.whole;
    }
    for (const Shot& shot : state.shots) {
        left_out_far_things_ = true;
        key.hash = mix(key.hash, pack(floor_div(shot.box.y, tile_.height), shot.facing));
        key.wait =
            std::max(key.wait, static_cast<int>(std::int64_t{shot.range} * kFixedOne / stage_.rules().shot_speed) + 2);
    }
    key.hash = mix(mix(key.hash ^ progress_hash(state), player_key(state, near_motion)), 0);
    return key;
}

}  // namespace ledge
