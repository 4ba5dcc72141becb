// Switches, and the gates and elevators that they work.
#include "shared/sim/tick.hpp"

namespace ledge {
namespace {

void flip_thing(State& state, const Thing& thing) {
    if (thing.role == Role::Elevator) {
        state.note(Change::Kind::Phase, thing.id, {elevator_phase(state, thing) % thing.period, 0});
    }
    if (state.find(Change::Kind::Flipped, thing.id) != nullptr) {
        state.forget(Change::Kind::Flipped, thing.id);
    } else {
        state.note(Change::Kind::Flipped, thing.id);
    }
}

}  // namespace

void touch_switch(Tick& tick, const Thing& lever, bool newly_touched) {
    if (lever.mode == SwitchMode::Hold) {
        weigh_switches(tick, lever.box.clipped(tick.player_from.united(tick.state.player.box)));
    } else if (newly_touched && (lever.mode == SwitchMode::Toggle || !is_on(tick.state, lever))) {
        tick.thrown.push_back(&lever);
    }
}

void weigh_switches(Tick& tick, PixelRect area) {
    for (const Thing* lever : tick.stage.things_over(area, &Stage::Chunk::triggers)) {
        const bool is_plate = lever->role == Role::Switch && lever->mode == SwitchMode::Hold;
        if (is_plate && std::ranges::find(tick.thrown, lever) == tick.thrown.end()) tick.thrown.push_back(lever);
    }
}

void work_switches(Tick& tick) {
    State& state = tick.state;
    bool gate_closed = false;
    for (const Thing* lever : tick.thrown) {
        if (lever->mode == SwitchMode::Hold) {
            bool weighed = false;
            tick.for_each_body([&](const Body& body) {
                weighed = weighed || (body.role != Role::Enemy && body.box.overlaps(lever->box));
            });
            if (weighed == is_on(state, *lever)) continue;
        }
        flip_thing(state, *lever);
        tick.emit(EventKind::Switch, lever->box, lever->id);
        for (const EntityId id : lever->targets) {
            const Thing* target = tick.stage.thing(id);
            if (target == nullptr || (target->role != Role::Gate && target->role != Role::Elevator)) continue;
            flip_thing(state, *target);
            gate_closed = gate_closed || (target->role == Role::Gate && !is_on(state, *target));
            if (target->role == Role::Gate) tick.emit(EventKind::Door, target->box, id);
        }
    }
    tick.thrown.clear();
    if (gate_closed) free_bodies(tick);
}

}  // namespace ledge
