// ledge [SOURCE]: the editor.
#include "editor/cli/commands.hpp"
#include "editor/core/samples.hpp"
#include "editor/ui/shell/run_editor.hpp"
#include "shared/formats/kit/kit.hpp"

namespace ledge {

int run(const EditCommand& command) {
    Launch launch{.world = command.world};
    if (!command.source.files.empty()) {
        launch.open = [&] {
            Progress unwatched;
            return std::make_unique<Document>(open_for_editing(command.source, unwatched), command.source);
        };
    } else if (command.sample) {
        launch.open = [] {
            const std::vector<std::string> samples = sample_folders();
            return std::make_unique<Document>(samples.empty() ? project_from_template(Movement::Classic)
                                                              : open_sample(samples.front()));
        };
    }
    run_editor(launch);
    return kExitDone;
}

}  // namespace ledge
