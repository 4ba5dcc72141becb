// The large world and the large animation set that several benchmarks use.
#pragma once

#include "tests/support/painted_world.hpp"

namespace ledge {

// 10,000 screens and 100,000 entities.
inline const Opened& crowded_world() {
    static const Opened crowded = [] {
        Opened opened = painted_world({100, 100});
        World& world = opened.project.worlds[0].edit();
        for (const ScreenPos at : world.screens.positions()) {
            for (int index = 0; index < 8; ++index) {
                const Vec2 place{at.x * 320 + index * 32.0, at.y * 192 + 144.0};
                world.put({.id = world.entities.size() + 1,
                           .layer = world.layers.back().id,
                           .type = index < 4 ? "crate" : "marker",
                           .position = place,
                           .size = {16, 16}});
            }
        }
        return opened;
    }();
    return crowded;
}

// Twenty frames each, the last a jump into the middle of the next.
inline AnimationSet set_of_many_sequences(std::int64_t count) {
    AnimationSet set;
    for (int index = 0; index < count; ++index) {
        Sequence sequence{"move-" + std::to_string(index)};
        for (int frame = 0; frame < 19; ++frame) {
            sequence.frames.push_back({.value = std::to_string(frame), .duration = 50, .offset = {frame % 5, 0}});
        }
        sequence.frames[3].label = "middle-" + std::to_string(index);
        sequence.frames.push_back(
            {.type = FrameType::Goto, .parameter = "middle-" + std::to_string((index + 1) % count)});
        set.sequences.emplace_back(std::move(sequence));
    }
    return set;
}

}  // namespace ledge
