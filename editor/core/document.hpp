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
    // Where Save writes: the project's folder or a lone animation file. Empty if it has to ask.
    Path home() const;
    std::string title() const;
    // Whether closing it would lose edits. It takes no time unless the project has just changed.
    bool unsaved() const;

    // All that a save, an export or a recovery needs, safe to hand to another thread.
    Opened snapshot() const { return {history.committed(), assets, {}, on_disk_}; }
    const std::shared_ptr<const OnDisk>& on_disk() const { return on_disk_; }
    // Takes note that this is what its home holds now. Edits that it lacks stay unsaved.
    void mark_saved(const Opened& saved);
    // After a save that failed when the files had already changed: the next save starts from them.
    void mark_half_saved(const Opened& saved);
    // These wait for the disk, and throw Error.
    void save(const SaveOptions& options = {}) { save_as(home(), options); }
    void save_as(const Path& to, const SaveOptions& options = {});

private:
    Project saved_;
    std::shared_ptr<const OnDisk> on_disk_;
    mutable std::uint64_t compared_revision_ = 0;
    mutable bool unsaved_ = false;
};

// open_source(), after which a lone file of Ledge's animation XML is its own home.
Opened open_for_editing(const Source& source, Progress& progress);
// Whether it can be saved as one animation file, with no project around it.
bool is_lone_animation(const Opened& opened);
// To an animation file if `to` ends in .xml and that is possible, else to a project's folder.
void save_opened(Opened& opened, const Path& to, const SaveOptions& options);

}  // namespace ledge
