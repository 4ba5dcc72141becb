// ledge new, ledge import and ledge export.
#include "editor/cli/commands.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {
namespace {

// A project can be named by its project.ledge, here as everywhere.
Path new_project_folder(const Path& named) {
    return named.filename() == kProjectFileName ? real_path(named.parent_path()) : named;
}

int save_new_project(Opened opened, const Path& folder, bool force) {
    // Importing a project onto itself is overwriting it like any other.
    opened.on_disk = nullptr;
    try {
        save_project(opened, new_project_folder(folder), {.replace_project = force, .follow_outside_links = force});
    } catch (const SaveRefused& refusal) {
        throw Error(refusal.where(), refusal.message() + "; choose another folder, or add --force");
    }
    print_notes(opened.notes);
    return kExitDone;
}

}  // namespace

int run(const NewCommand& command) {
    Opened opened = project_from_template(command.movement);
    opened.project.name = real_path(new_project_folder(command.folder)).filename().string();
    return save_new_project(std::move(opened), command.folder, command.force);
}

int run(const ImportCommand& command) {
    return save_new_project(open_and_report(command.source), command.folder, command.force);
}

int run(const ExportCommand& command) {
    ExportRequest request = command.request;
    exporter_for(request.format, request.target);  // a mistyped name is refused before a long import
    request.sources = files_of(command.source);
    const Opened opened = open_and_report(command.source);
    Progress unwatched;
    print_notes(export_project(opened.project, opened.assets, request, unwatched));
    return kExitDone;
}

}  // namespace ledge
