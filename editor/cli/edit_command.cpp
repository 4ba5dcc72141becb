// ledge [SOURCE]: the editor.
#include "editor/cli/commands.hpp"
#include "editor/ui/shell/run_editor.hpp"
#include "shared/formats/kit/kit.hpp"

namespace ledge {

int run(const EditCommand& command) {
    Launch launch{.world = command.world};
    if (!command.source.files.empty()) {
        launch.open = [&] { return std::make_unique<Document>(open_source(command.source), command.source); };
    } else if (command.sample) {
        launch.open = [] { return std::make_unique<Document>(project_from_template(Movement::Classic)); };
    }
    run_editor(launch);
    return kExitDone;
}

}  // namespace ledge
