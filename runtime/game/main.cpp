// ledge-play: the game alone, with no editor code in it.
#include <fmt/core.h>

#include "runtime/game/run_game.hpp"
#include "shared/base/platform/process.hpp"
#include "shared/base/version.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {
namespace {

constexpr int kBadInput = 2;
constexpr const char* kUsage = R"(Usage: ledge-play [PROJECT]

Plays a Ledge project, given as its folder or its project.ledge. With no PROJECT it
plays the folder "project" beside this program, as an exported game has.

Arrows or WASD move, Space jumps, J shoots, K grabs, Escape pauses, F11 fills the screen.
)";

Opened open_game(const Path& path, bool named) {
    if (!project_folder_of(path)) {
        throw Error({path.string()},
                    named ? "this is not a Ledge project; name its folder, or use `ledge play` for other files"
                          : "there is no game here; name a project: ledge-play PROJECT");
    }
    Opened opened = load_project(path);
    for (const Note& note : opened.notes) fmt::print(stderr, "{}\n", located(note.where, note.message));
    if (opened.project.worlds.empty())
        throw Error({path.string()}, "the project has no world to play; add one in the editor");
    return opened;
}

int play_from_command_line(const std::vector<std::string>& arguments) {
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "-h" || first == "--help" || first == "--version") {
        fmt::print("{}", first == "--version" ? fmt::format("ledge-play {}\n", version()) : kUsage);
        return 0;
    }
    if (arguments.size() > 1 || first.starts_with('-')) {
        fmt::print(stderr, "{}", kUsage);
        return kBadInput;
    }
    try {
        const Path beside = program_folder() / "project";
        run_game(open_game(first.empty() ? beside : Path(first), !first.empty()), 0);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return kBadInput;
    }
}

}  // namespace
}  // namespace ledge

int main(int count, char** arguments) {
    return ledge::play_from_command_line({arguments + 1, arguments + count});
}
