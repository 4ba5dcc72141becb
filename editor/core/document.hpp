// The project that the editor has open: its history, its assets, and how it stands with the disk.
#pragma once

#include "editor/core/history.hpp"
#include "editor/core/transfer/import.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {

class Document {
public:
    explicit Document(Opened opened = {}, Source opened_from = {});

    History history;
    Assets assets;
    Notes notes;    // of opening it
    Source source;  // what it was opened or imported from; no files for a new project

    const Project& project() const { return history.project(); }
    // Empty until it is first saved as a project.
    const Path& folder() const { return assets.folder(); }
    std::string title() const;
    // Whether closing it would lose edits. It takes no time unless the project has just changed.
    bool unsaved() const;

    // All that a save, an export or a recovery needs, safe to hand to another thread.
    Opened snapshot() const { return {history.committed(), assets, {}, on_disk_}; }
    // Takes note that a snapshot has been saved. Edits made since then stay unsaved.
    void mark_saved(const Opened& saved);
    // These wait for the disk, and throw Error.
    void save(const SaveOptions& options = {}) { save_as(folder(), options); }
    void save_as(const Path& to, const SaveOptions& options = {});

private:
    Project saved_;
    std::shared_ptr<const OnDisk> on_disk_;
    mutable std::uint64_t compared_revision_ = 0;
    mutable bool unsaved_ = false;
};

}  // namespace ledge
