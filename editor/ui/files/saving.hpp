// The questions and notices around keeping work: saving, dropping it, outside changes, recovery and backups.
#pragma once

#include "editor/core/safety/keeper.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class Saving {
public:
    using Then = std::function<void()>;

    explicit Saving(Desk& desk);

    // Follows the desk's new document, and brings back any work on it that a crash left behind.
    void opened();
    void update();
    void poll();
    bool busy() const { return keeper_.saving(); }
    Then after_each_save;
    // Names work that is not in the project, so that no save can keep it. Empty if there is none.
    std::function<std::string()> unapplied_work;

    // `then` runs once the work is safe, and not if the user cancels or the save fails.
    void save(const Then& then = {});
    void save_as_project(const Then& then = {});
    void save_as_animation(const Then& then = {});
    // Asks first if there is unsaved work.
    void before_dropping_work(const Then& then);
    // Only after that question.
    void replace_document(std::unique_ptr<Document> next);
    void quit();
    void show_backups();

private:
    void ask_to_save(const Then& then);
    void save_to(const Path& to, const SaveOptions& options, const Then& then);
    void report_failure(const std::exception_ptr& failure, const Path& to, const SaveOptions& options,
                        const Then& then);
    void ask_about_conflict(const Opened& theirs);
    void look_for_orphans();
    void open_orphan(const Orphan& orphan);
    void recover(const Orphan& orphan, const Opened& work);
    void offer_orphan(const Orphan& orphan);

    Desk& desk_;
    Keeper keeper_;
    bool started_ = false;
    std::optional<std::pair<Orphan, Opened>> recovering_;  // into the document that is about to open
};

// A path beside its home or what it was imported from. With neither, the bare name.
Path suggested_beside(const Document& document, const std::string& name);

}  // namespace ledge
