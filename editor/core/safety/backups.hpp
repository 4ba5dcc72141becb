// Dated copies of a project's own files, made before a save replaces them. They are kept outside the project.
#pragma once

#include "shared/base/files.hpp"

namespace ledge {

constexpr std::size_t kBackupsKept = 10;

struct Backup {
    Path folder;            // a project with no images or sounds
    std::int64_t time = 0;  // milliseconds since 1970

    // In local time: "2027-01-02 14:05:09".
    std::string date() const;
};

// The latest first.
std::vector<Backup> backups_of(const Path& store, const Path& project_folder);
// Copies the files byte for byte, whether or not they can be opened, and drops the oldest backups.
// `known_files` are copied too, in case project.ledge can no longer list them.
void back_up(const Path& store, const Path& project_folder, const std::vector<std::string>& known_files);

}  // namespace ledge
