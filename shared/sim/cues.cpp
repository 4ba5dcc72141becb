#include "shared/sim/cues.hpp"

#include "shared/base/text.hpp"
#include "shared/sim/figures.hpp"

namespace ledge {

PixelRect earshot_of(const Stage& stage, const Player& player) {
    constexpr int kEarshotTiles = 8;
    return player.box.grown(kEarshotTiles * stage.grid().tile.width);
}

void signal_frame(const CastPart& part, const Frame& frame, PixelRect area, EntityId entity, Events& events) {
    const auto signal = [&](EventKind kind, std::string_view name) {
        if (!name.empty()) events.push_back({kind, area, entity, name, part.set});
    };
    signal(EventKind::Sound, frame.sound);
    if (frame.type == FrameType::Emit) signal(EventKind::Frame, frame.parameter);
    if (frame.type == FrameType::SetAction) signal(EventKind::Action, frame.parameter);
    for (const std::string& event : frame.events) signal(EventKind::Frame, event);
}

void add_cues_of_things(const Stage& stage, const State& state, Events& events) {
    for (const Figure& figure : figures_in(stage, state, earshot_of(stage, state.player))) {
        const CastPart& part = figure.part;
        if (!part.bound()) continue;
        const auto enter = [&](const Cue& cue) {
            signal_frame(part, *cue.frame, figure.box, figure.entity != nullptr ? figure.entity->id : 0, events);
        };
        if (figure.ticks > 0) {
            SequenceCursor cursor = part.cursor_after(figure.ticks - 1);
            part.player->advance(cursor, enter);
        } else if (figure.role != Role::Crate) {  // which starts again at every pixel that it slides
            part.player->start(part.start, enter);
        }
    }
}

bool things_have_cues(const Stage& stage) {
    return std::ranges::any_of(*stage.project().bindings, [&](const Binding& binding) {
        if (equal_ignoring_case(binding.actor, "player")) return false;
        return stage.cast().part(binding.actor, binding.state).can_come_to([](const Cue& cue) { return cue.signals; });
    });
}

}  // namespace ledge
