// Ledge's own format: a folder with project.ledge, a file for each world and animation set, and the assets.
#pragma once

#include "shared/formats/assets.hpp"
#include "shared/formats/project/project_xml.hpp"

namespace ledge {

constexpr std::string_view kProjectFileName = "project.ledge";

// What a project's folder held when it was last read or written.
struct OnDisk {
    Path home;  // the folder, with links followed
    Project project;
    ProjectLayout layout;
    std::map<Path, FileStamp> stamps;  // of those and of project.ledge
    bool interrupted = false;          // a save was cut short, and the next one completes it
};

// The folder of the project that `path` names, by its folder or by its project.ledge.
std::optional<Path> project_folder_of(const Path& path);
// Whether a file is a project.ledge, or one of the worlds or animation sets that a project.ledge lists.
bool belongs_to_a_project(const Path& file);
// Empty if the folder has no project.ledge that can be read.
ProjectLayout layout_on_disk(const Path& folder);

Opened load_project(const Path& path);
// The same from anywhere: `read` gives the bytes of a file by its path from the folder, which errors name.
// `survey` is shown the names of files before any of them is read.
Project read_project_files(const std::function<std::string(const std::string&)>& read, const Path& folder,
                           ProjectLayout& layout, Notes& notes,
                           const std::function<void(const std::vector<std::string>&)>& survey = {});

// Each of these is the user's answer to a SaveRefused.
struct SaveOptions {
    bool replace_project = false;
    bool replace_outside_changes = false;
    bool follow_outside_links = false;
    Flush flush = Flush::ToDisk;
};

// A save that would lose or touch something that the user has not been asked about.
class SaveRefused : public Error {
public:
    SaveRefused(Location where, const std::string& message, bool SaveOptions::* option)
        : Error(std::move(where), message), permission(option) {}
    bool SaveOptions::* permission;
};

// All or nothing, and only the files that changed. It copies in the assets that the project uses, adds to
// `opened.notes` those that it cannot, and makes `folder` the project's own.
void save_project(Opened& opened, const Path& folder, const SaveOptions& options = {});

// Returns the files that something else has written since `on_disk` was true. If there are any, it throws SaveRefused
// unless the options allow replacing them.
std::vector<Path> refuse_outside_changes(const OnDisk& on_disk, const SaveOptions& options);

}  // namespace ledge
