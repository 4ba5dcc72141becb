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

private:
    std::string claim_name(const Path& wanted, const Pending& source);

    Path folder_;
    Shared<std::map<std::string, Pending>> pending_;
};

// The asset that an animation set means by a path written in it.
std::string animation_asset(std::string_view written);

// What opening or importing a file gives.
struct Opened {
    Project project;
    Assets assets;
    Notes notes;
};

}  // namespace ledge
