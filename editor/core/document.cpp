#include "editor/core/document.hpp"

#include "editor/core/paint/tileset_edits.hpp"
#include "shared/formats/animation/animation_file.hpp"

namespace ledge {
namespace {

std::shared_ptr<const OnDisk> lone_file_on_disk(const Project& project, const Path& file, FileStamp stamp) {
    const Path real = real_path(file);
    return std::make_shared<const OnDisk>(OnDisk{real, project, {}, {{real, stamp}}});
}

// A sheet may have been widened while the project was closed.
const Project& with_present_image_sizes(Opened& opened) {
    if (opened.on_disk) refresh_image_sizes(opened.project, opened.assets);
    return opened.project;
}

}  // namespace

Document::Document(Opened opened, Source opened_from)
    : history(with_present_image_sizes(opened)),
      assets(std::move(opened.assets)),
      notes(std::move(opened.notes)),
      source(std::move(opened_from)),
      saved_(std::move(opened.project)),
      on_disk_(std::move(opened.on_disk)) {}

Path Document::home() const {
    if (!on_disk_ || (folder().empty() && !is_lone_animation(snapshot()))) return {};
    return on_disk_->home;
}

std::string Document::title() const {
    const bool named = !project().name.empty() && project().name != "Untitled";
    if (on_disk_ && (!named || folder().empty())) return on_disk_->home.filename().string();
    return named ? project().name : "Untitled";
}

bool Document::unsaved() const {
    // Each frame of a stroke is a revision, but what is committed stays as it was.
    if (unsaved_ && history.drafting()) return true;
    if (compared_revision_ != history.revision()) {
        compared_revision_ = history.revision();
        unsaved_ = history.committed() != saved_;
    }
    return unsaved_;
}

void Document::mark_saved(const Opened& saved) {
    mark_half_saved(saved);
    saved_ = saved.project;
    compared_revision_ = 0;
}

void Document::mark_half_saved(const Opened& saved) {
    on_disk_ = saved.on_disk;
    assets.settle(saved.assets);
}

void Document::save_as(const Path& to, const SaveOptions& options) {
    Opened saved = snapshot();
    save_opened(saved, to, options);
    mark_saved(saved);
}

bool is_lone_animation(const Opened& opened) {
    const Project& project = opened.project;
    if (!opened.assets.folder().empty() || project.animations.size() != 1 || !project.worlds.empty()) return false;
    return project == Project{project.name, project.grid, project.tuning, {}, {}, {}, project.animations};
}

Opened open_for_editing(const Source& source, Progress& progress) {
    const FileStamp stamp = source.files.size() == 1 ? stamp_of(source.files[0]) : FileStamp{};
    Opened opened = open_source(source, progress);
    if (!is_lone_animation(opened) || extension_of(source.files[0]) != ".xml") return opened;
    if (read_sequences(source.files[0]).own_format)
        opened.on_disk = lone_file_on_disk(opened.project, source.files[0], stamp);
    return opened;
}

void save_opened(Opened& opened, const Path& to, const SaveOptions& options) {
    if (extension_of(to) != ".xml" || !is_lone_animation(opened)) return save_project(opened, to, options);
    if (opened.on_disk && opened.on_disk->home == real_path(to) && is_file(to)) {
        refuse_outside_changes(*opened.on_disk, options);
    }
    save_animation_file(*opened.project.animations[0], opened.assets, to);
    opened.on_disk = lone_file_on_disk(opened.project, to, stamp_of(to));
}

}  // namespace ledge
