// ledge place.
#include <fmt/core.h>

#include "editor/cli/commands.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/csv/placements.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {

int run(const PlaceCommand& command) {
    const std::optional<Path> folder = project_folder_of(command.project);
    if (!folder) throw Error({command.project.string()}, "this is not a project; make one of it with `ledge import`");
    Opened opened = load_project(*folder);
    print_notes(std::exchange(opened.notes, {}));
    std::optional<std::size_t> world;
    if (!command.world.empty()) world = pick_world(opened.project, command.world);

    const Placed placed = read_placements(opened.project, command.placements, 0, world);
    print_notes(placed.notes);
    try {
        if (placed.moved > 0) save_project(opened, *folder, {.follow_outside_links = command.force});
    } catch (const SaveRefused& refusal) {
        if (refusal.permission != &SaveOptions::follow_outside_links) throw;
        throw Error(refusal.where(), refusal.message() + "; add --force to allow that");
    }
    fmt::print("{} moved, {} already in place\n", placed.moved, placed.unchanged);
    return kExitDone;
}

}  // namespace ledge
