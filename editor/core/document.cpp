#include "editor/core/document.hpp"

namespace ledge {

Document::Document(Opened opened, Source opened_from)
    : history(opened.project),
      assets(std::move(opened.assets)),
      notes(std::move(opened.notes)),
      source(std::move(opened_from)),
      saved_(std::move(opened.project)),
      on_disk_(std::move(opened.on_disk)) {}

std::string Document::title() const {
    return project().name.empty() ? "Untitled" : project().name;
}

bool Document::unsaved() const {
    if (compared_revision_ != history.revision()) {
        compared_revision_ = history.revision();
        unsaved_ = history.committed() != saved_;
    }
    return unsaved_;
}

void Document::mark_saved(const Opened& saved) {
    saved_ = saved.project;
    on_disk_ = saved.on_disk;
    assets.settle(saved.assets);
    compared_revision_ = 0;
}

void Document::save_as(const Path& to, const SaveOptions& options) {
    Opened saved = snapshot();
    save_project(saved, to, options);
    mark_saved(saved);
}

}  // namespace ledge
