// Every version of the project since it was opened, which is all that undo needs.
#pragma once

#include "shared/model/project.hpp"

namespace ledge {

class History {
public:
    struct Step {
        std::string label;  // "Paint", "Rename layer"
        Project project;    // after the step
    };

    explicit History(Project first = {});

    // The draft while there is one. Copy it, change the copy, and hand that to draft() or commit().
    // The reference stays good until its draft or step is dropped, and at least until the next sweep().
    const Project& project() const { return draft_ ? *draft_ : committed(); }
    const Project& committed() const { return steps_[position_]->project; }

    // A gesture shows its result as a draft, which commit_draft() makes one step of and drop_draft() forgets.
    void draft(Project next);
    bool drafting() const { return draft_ != nullptr; }
    void commit_draft(std::string label);
    void drop_draft();
    // Ends any draft. A project equal to the committed one makes no step.
    void commit(std::string label, Project next);

    bool can_undo() const { return position_ > 0; }
    bool can_redo() const { return position_ + 1 < steps_.size(); }
    void undo();
    void redo();
    // Step 0 is the project as it was opened.
    void go_to(std::size_t position);
    std::size_t position() const { return position_; }
    std::size_t size() const { return steps_.size(); }
    const Step& step(std::size_t position) const { return *steps_[position]; }

    // Changes whenever project() does, and never repeats, not even in another History.
    std::uint64_t revision() const { return revision_; }
    // Frees dropped drafts and steps. Call it between frames, when nobody holds a reference to one.
    void sweep() { dropped_.clear(); }

private:
    void touch();

    std::vector<std::shared_ptr<const Step>> steps_;
    std::size_t position_ = 0;
    std::shared_ptr<const Project> draft_;
    std::vector<std::shared_ptr<const void>> dropped_;
    std::uint64_t revision_ = 0;
};

}  // namespace ledge
