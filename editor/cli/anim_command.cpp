// `ledge anim trace` and `ledge anim export`.
#include <fmt/core.h>

#include "editor/cli/commands.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_export.hpp"
#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/csv/csv_rows.hpp"
#include "shared/sim/sequences/sequence_trace.hpp"

namespace ledge {
namespace {

// Done before the first row, so that a trace that fails prints none.
void refuse_spriteless_loop(const SequencePlayer& player, FramePlace start, int frames, const Notes& notes) {
    const auto loop =
        std::find_if(notes.begin(), notes.end(), [](const Note& note) { return note.severity == Severity::Error; });
    if (loop == notes.end()) return;
    SequenceTrace trace(player, start);
    for (int step = 0; step < frames; ++step) {
        if (trace.next()) continue;
        if (trace.stuck())
            throw Error({loop->where.file}, "the trace runs into a loop with no sprite; mend the error above");
        return;
    }
}

}  // namespace

int run(const AnimTraceCommand& command) {
    const AnimationFile read = read_sequences(command.file);
    print_notes(read.notes);
    const SequencePlayer player(read.set);
    const FramePlace start = start_named(player, command.name, command.file.string());
    refuse_spriteless_loop(player, start, command.frames, read.notes);

    fmt::print("step,sequence,value,x,y,facing,stoppable,sounds\n");
    SequenceTrace trace(player, start);
    for (int step = 0; step < command.frames && trace.next(); ++step) {
        const std::vector<std::string> cells = {std::to_string(step + 1),
                                                player.sequence(trace.place().sequence).name,
                                                trace.frame().value,
                                                std::to_string(trace.x()),
                                                std::to_string(trace.y()),
                                                std::to_string(trace.facing()),
                                                trace.frame().stoppable ? "1" : "0",
                                                joined(trace.sounds(), " ")};
        fmt::print("{}", csv_row(cells));
    }
    return kExitDone;
}

int run(const AnimExportCommand& command) {
    Assets assets;
    const AnimationFile read = import_animation(command.file, assets);
    print_notes(read.notes);
    print_notes(export_animation(read.set, assets, {command.target, command.name, {command.file}, command.force}));
    return kExitDone;
}

}  // namespace ledge
