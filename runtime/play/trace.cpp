#include "runtime/play/trace.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "shared/base/text.hpp"
#include "shared/formats/csv/csv_rows.hpp"
#include "shared/sim/cues.hpp"

namespace ledge {
namespace {

constexpr std::size_t kTracePieceBytes = 1 << 16;

// The sequence that is showing or, where none is bound, the pose.
std::string_view traced_sequence(const Stage& stage, const Player& player) {
    const CastPart& part = stage.cast().part(player.pose);
    if (!part.bound() || !part.player->contains(player.cursor.place)) return name_of(player.pose);
    return part.player->sequence(player.cursor.place.sequence).name;
}

// A frame's own events are marked, so that one named "exit" is never taken for the game's.
std::string traced_events(const Events& events) {
    std::string words;
    for (const Event& event : events) {
        if (event.kind == EventKind::Sound) continue;
        if (!words.empty()) words += ' ';
        words += name_of(event.kind);
        if (event.name.empty()) continue;
        words += ':';
        std::ranges::replace_copy(event.name, std::back_inserter(words), ' ', '_');
    }
    return words;
}

}  // namespace

void write_trace(const Stage& stage, const InputFile& run, const std::function<void(std::string_view)>& write) {
    std::string text = "tick,x,y,facing,ground,sequence,events,score\n";
    State state = start_state(stage, run.start);
    Events events;
    const bool hears_things = things_have_cues(stage);
    for (const Input input : run.inputs) {
        if (state.outcome != Outcome::Playing) break;
        events.clear();
        step(stage, state, input, &events);
        if (hears_things) add_cues_of_things(stage, state, events);
        const Player& player = state.player;
        char numbers[80];
        text.append(numbers, fmt::format_to(numbers, FMT_COMPILE("{},{},{},{},{},"), state.tick, player.feet().x,
                                            player.feet().y, int{player.facing}, player.grounded ? 1 : 0));
        const std::string words[] = {std::string(traced_sequence(stage, player)), traced_events(events)};
        text += trim(csv_row(words));
        text.append(numbers, fmt::format_to(numbers, FMT_COMPILE(",{}\n"), state.score));
        if (text.size() < kTracePieceBytes) continue;
        write(text);
        text.clear();
    }
    write(text);
}

State replay(const Stage& stage, const InputFile& run) {
    State state = start_state(stage, run.start);
    for (const Input input : run.inputs) step(stage, state, input);
    return state;
}

}  // namespace ledge
