#include "editor/core/history.hpp"

#include <atomic>

namespace ledge {

History::History(Project first) {
    steps_.push_back(std::make_shared<const Step>(Step{"Open", std::move(first)}));
    touch();
}

void History::touch() {
    static std::atomic<std::uint64_t> latest = 0;
    revision_ = ++latest;
}

void History::draft(Project next) {
    drop_draft();
    draft_ = std::make_shared<const Project>(std::move(next));
    touch();
}

void History::commit_draft(std::string label) {
    if (draft_) commit(std::move(label), *draft_);
}

void History::drop_draft() {
    if (!draft_) return;
    dropped_.push_back(std::exchange(draft_, nullptr));
    touch();
}

void History::commit(std::string label, Project next) {
    drop_draft();
    if (next == committed()) return;
    ++position_;
    dropped_.insert(dropped_.end(), steps_.begin() + static_cast<std::ptrdiff_t>(position_), steps_.end());
    steps_.resize(position_);
    steps_.push_back(std::make_shared<const Step>(Step{std::move(label), std::move(next)}));
    touch();
}

void History::undo() {
    if (can_undo()) go_to(position_ - 1);
}

void History::redo() {
    go_to(position_ + 1);
}

void History::go_to(std::size_t position) {
    drop_draft();
    position_ = std::min(position, steps_.size() - 1);
    touch();
}

}  // namespace ledge
