// `ledge play`.
#include <cstdio>

#include "editor/cli/commands.hpp"
#include "runtime/game/run_game.hpp"
#include "runtime/play/trace.hpp"

namespace ledge {

int run(const PlayCommand& command) {
    if (command.trace && command.input.empty()) throw Error("--trace plays an input file; name one with --input FILE");
    const InputFile inputs = command.input.empty() ? InputFile{} : read_input_file(command.input);
    const Opened opened = open_and_report(command.source);
    // A saved run names its world. That name is only a hint in a source of one world, which may have been renamed.
    const bool run_picks = command.world.empty() && opened.project.worlds.size() > 1;
    const std::size_t world = pick_world(opened.project, run_picks ? inputs.world : command.world);
    if (!command.trace) {
        run_game(opened, world, command.input.empty() ? std::nullopt : std::optional(inputs));
        return kExitDone;
    }

    write_trace(Stage(opened.project, world), inputs, [](std::string_view piece) {
        if (std::fwrite(piece.data(), 1, piece.size(), stdout) != piece.size())
            throw Error("cannot write to standard output");
    });
    return kExitDone;
}

}  // namespace ledge
