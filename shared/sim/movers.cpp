// Elevators and timed blocks, and how anything solid that moves carries, pushes and crushes bodies.
#include <cstdlib>

#include "shared/sim/cues.hpp"
#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

int length_of_move(PixelPos move) {
    return std::abs(move.x + move.y);
}

PixelPos move_of_length(PixelPos move, int length) {
    return {sign_of(move.x) * length, sign_of(move.y) * length};
}

int room_for_move(const Space& space, PixelRect box, PixelPos move) {
    return std::abs(move.y != 0 ? space.room_y(box, move.y) : space.room_x(box, move.x));
}

// How far the box would go into the body on this move; 0 or less if it would not reach it.
int intrusion(PixelRect box, PixelPos move, const Body& body) {
    const int gap = gap_ahead(box, move, body.box);
    return gap >= 0 && strip_ahead(box, move).overlaps(body.box) ? length_of_move(move) - gap : 0;
}

void crush(Tick& tick, Body& body) {
    if (body.role == Role::None) tick.emit(EventKind::Crush, body.box);
    kill(tick, body);
}

// Moves a body as far as it can go, with the crates in its way ahead of it. Returns that distance.
int shove(Tick& tick, Body& body, PixelPos move, const Thing* elevator) {
    int length = room_for_move(tick.space_of(body).ignoring(elevator).ignoring_bodies(), body.box, move);
    for (Actor& crate : tick.state.actors) {
        if (crate.role != Role::Crate || !crate.alive || length == 0) continue;
        const int needed = intrusion(body.box, move_of_length(move, length), crate);
        if (needed > 0) length -= needed - shove(tick, crate, move_of_length(move, needed), elevator);
    }
    if (length == 0) return 0;
    const PixelRect from = body.box;
    const PixelPos made = move_of_length(move, length);
    body.box = from.moved(made);
    if (body.role == Role::Crate) {
        sweep_bodies(tick, from, made, elevator, &body);
        if (made.y >= 0) carry_riders(tick, from, made, elevator);
        weigh_switches(tick, from.united(body.box));
    }
    return length;
}

// A rising one-way elevator lifts the feet that were above it, and lets go of a body that cannot rise.
void lift_bodies(Tick& tick, PixelRect floor, PixelPos move, const Thing& elevator) {
    tick.for_each_body([&](Body& body) {
        const int needed = intrusion(floor, move, body);
        if (needed > 0) shove(tick, body, move_of_length(move, needed), &elevator);
    });
}

bool is_in_earshot(const Tick& tick, PixelRect box) {
    return box.overlaps(earshot_of(tick.stage, tick.state.player));
}

// Whether the player hangs from the elevator, which was at `box`, or is climbing onto it.
bool player_holds(const Tick& tick, const Thing& elevator, PixelRect box) {
    const Player& player = tick.state.player;
    if (player.pose != Pose::Grab && player.pose != Pose::Hang && player.pose != Pose::ClimbUp) return false;
    const PixelRect front = strip_ahead(player.box, {player.facing, 0});
    return front.united(front.moved({0, 1})).overlaps({box.x, box.y, box.width, 1}) &&
           !tick.space_of(player).ignoring(&elevator).blocks(front);
}

void move_bodies(Tick& tick, const Thing& elevator, PixelRect from, PixelPos move) {
    if (move.x != 0) {
        if (!elevator.one_way) sweep_bodies(tick, from, {move.x, 0}, &elevator);
        carry_riders(tick, from, {move.x, 0}, &elevator);
    }
    if (move.y == 0) return;
    const PixelRect midway = from.moved({move.x, 0});
    if (!elevator.one_way) sweep_bodies(tick, midway, {0, move.y}, &elevator);
    if (elevator.one_way && move.y < 0) lift_bodies(tick, midway, {0, move.y}, elevator);
    if (move.y > 0) carry_riders(tick, midway, {0, move.y}, &elevator);
}

void step_elevator(Tick& tick, const Thing& elevator) {
    if (!is_on(tick.state, elevator)) return;
    const int phase = elevator_phase(tick.state, elevator);
    const PixelRect from = elevator.box.moved(elevator.track.offset_at(phase - 1));
    const PixelPos move = elevator.box.origin() + elevator.track.offset_at(phase) - from.origin();
    if (tick.events != nullptr && elevator.track.sets_off_at(phase - 1) && is_in_earshot(tick, from)) {
        tick.emit(EventKind::Elevator, from, elevator.id);
    }
    Player& player = tick.state.player;
    const bool held = player_holds(tick, elevator, from);
    const PixelRect carried = player.box.moved(move);
    move_bodies(tick, elevator, from, move);
    if (!held || !player.alive) return;
    const Space space = tick.space_of(player);
    player.box.x += space.room_x(player.box, carried.x - player.box.x);
    player.box.y += space.ignoring_one_way().room_y(player.box, carried.y - player.box.y);
}

// Returns whether it has just appeared.
bool step_timed_block(const Tick& tick, const Thing& block) {
    const int phase = timed_block_phase(block, tick.state.clock);
    if (phase != 0 && phase != block.on_ticks) return false;
    if (is_in_earshot(tick, block.box)) tick.emit(EventKind::TimedBlock, block.box, block.id);
    return phase == 0;
}

}  // namespace

void sweep_bodies(Tick& tick, PixelRect solid, PixelPos move, const Thing* elevator, const Body* moved) {
    tick.for_each_body([&](Body& body) {
        if (&body == moved) return;  // one that is thinner than its move now lies in its own way
        const int needed = intrusion(solid, move, body);
        if (needed > 0 && shove(tick, body, move_of_length(move, needed), elevator) < needed) crush(tick, body);
    });
}

void carry_riders(Tick& tick, PixelRect floor, PixelPos move, const Thing* elevator) {
    const PixelRect top = strip_ahead(floor, {0, -1});
    const auto rides = [&](const Body& body) {
        const bool free = move.x == 0 || body.carried_at != tick.state.clock;
        return body.box.bottom() == floor.y && body.speed_y >= 0 && free && body.box.overlaps(top);
    };
    std::vector<Body*> riders;
    tick.for_each_body([&](Body& body) {
        if (rides(body)) riders.push_back(&body);
    });
    // Those in front go first, to make room for those behind.
    const auto place = [&](const Body* body) { return move.x > 0 ? -body->box.right() : body->box.x; };
    if (move.x != 0 && riders.size() > 1) std::ranges::stable_sort(riders, {}, place);
    for (Body* rider : riders) {
        if (!rides(*rider)) continue;
        const PixelRect from = rider->box;
        const PixelPos made = move_of_length(move, room_for_move(tick.space_of(*rider).ignoring(elevator), from, move));
        if (made == PixelPos{}) continue;
        rider->box = from.moved(made);
        if (move.x != 0) rider->carried_at = tick.state.clock;
        if (rider->role != Role::Crate) continue;
        sweep_bodies(tick, from, made, elevator, rider);
        carry_riders(tick, from, made, elevator);
        weigh_switches(tick, from.united(rider->box));
    }
}

void free_bodies(Tick& tick) {
    tick.for_each_body([&](Body& body) {
        const PixelRect from = body.box;
        body.box = tick.space_of(body).nearest_free(from, body.facing);
        if (body.box != from && body.role == Role::None) tick.player_from = body.box;
    });
}

void step_movers(Tick& tick) {
    PixelRect around = tick.events != nullptr ? earshot_of(tick.stage, tick.state.player) : tick.state.player.box;
    for (const Actor& actor : tick.state.actors) around = around.united(actor.box);
    bool appeared = false;
    for (const Thing* thing : tick.stage.things_over(around.grown(1), &Stage::Chunk::solids)) {
        if (thing->role == Role::Elevator) step_elevator(tick, *thing);
        if (thing->role == Role::TimedBlock) appeared = step_timed_block(tick, *thing) || appeared;
    }
    if (appeared) free_bodies(tick);
}

}  // namespace ledge
