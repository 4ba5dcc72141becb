// Where a project's images and sounds are. The model knows them only by name: a path from the project's folder.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/model/project.hpp"

namespace ledge {

// It lies outside the undo history, and only grows: a save copies in just the assets that the project uses.
class Assets {
public:
    // An asset that is not in the project's folder yet: a file elsewhere, or bytes.
    struct Pending {
        Path file;
        std::shared_ptr<const std::string> bytes;
    };

    Assets() = default;
    explicit Assets(Path folder) : folder_(std::move(folder)) {}

    // Empty until the project is first saved.
    const Path& folder() const { return folder_; }
    const std::map<std::string, Pending>& pending() const { return *pending_; }

    // These return the asset's name. A file keeps its own file name, under `subfolder`, unless another has it.
    // Adding the same file, or the same bytes, twice gives the same name. The file need not exist.
    std::string add_file(const Path& file, std::string_view subfolder = "art");
    std::string add_bytes(const std::string& wanted_name, std::string bytes);

    // The file that holds the asset now, to read or watch; none for bytes in memory.
    std::optional<Path> file_of(const std::string& name) const;
    bool exists(const std::string& name) const;
    std::string read(const std::string& name) const;
    // For copying: none, and a note, if it is missing or is not an image or a sound.
    std::optional<std::string> read_media(const std::string& name, Notes& notes) const;
    // Whether a file is where a pending asset comes from, or an asset in the project's art or sounds folder.
    bool holds_file(const Path& file) const;

    // These bring back pending assets under the very names that they had, unless the folder now has them.
    void restore(const std::string& name, const Pending& source);
    void restore_all(const Assets& other);

    // After a save: the project now lives in `folder`, which holds these assets.
    void move_to(const Path& folder, const std::vector<std::string>& copied);
    // Follows a copy of these assets that was saved, and keeps what has been added since the copy was made.
    void settle(const Assets& saved);

private:
    std::string claim_name(const Path& wanted, const Pending& source);

    Path folder_;
    std::vector<Path> former_folders_;  // undo can bring back an asset that stayed behind in one
    Shared<std::map<std::string, Pending>> pending_;
};

// The asset that an animation set means by a path written in it.
std::string animation_asset(std::string_view written);

// Whether a save may make this file: one within the project's folder, not hidden, and not named like the project's own.
bool is_asset_name(const std::string& name);

// The name that an asset takes when `number` - 1 others have claimed its own.
std::string numbered_asset_name(const Path& wanted, int number);

struct OnDisk;

// What opening or importing a file gives.
struct Opened {
    Project project;
    Assets assets;
    Notes notes;
    std::shared_ptr<const OnDisk> on_disk;  // null unless it was read from a project folder, or saved to one
};

}  // namespace ledge
