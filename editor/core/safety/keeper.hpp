// Keeps the open document safe: saves it, records it for recovery and watches its files, all on another thread.
#pragma once

#include <chrono>

#include "editor/core/document.hpp"
#include "editor/core/safety/backups.hpp"
#include "editor/core/safety/recovery.hpp"
#include "editor/core/worker.hpp"

namespace ledge {

class Keeper {
public:
    // They are called from deliver().
    struct Listener {
        std::function<void(const std::string&)> warn;
        std::function<void()> reloaded;
        // The files have changed, and so has the document. Answer with take_theirs() or keep_mine().
        std::function<void(const Opened& theirs)> conflict;
    };
    // It is given what the save threw, which may be a SaveRefused, or else null and the save's notes.
    using Saved = std::function<void(const std::exception_ptr&, const Notes&)>;

    // `store` is a folder of the user's own. Destroying a Keeper leaves unsaved work in it, as a crash does.
    Keeper(const Path& store, Listener listener);

    // Drops the last document's recovery data: the user has saved that work or given it up. It may be null.
    void watch(Document* document);
    // Call it twice a second.
    void poll();
    void deliver() { worker_.deliver(); }
    // Waits for all its work, and delivers.
    void finish();

    // It fails, and changes nothing, if it would replace someone else's project and cannot back that up.
    void save(const Path& to, const SaveOptions& options, const Saved& saved);
    bool saving() const { return saves_ > 0; }
    // As one step that can be undone.
    void take_theirs(const Opened& theirs);
    void keep_mine(const Opened& theirs);
    std::vector<Backup> backups() const;

    std::vector<Orphan> orphans() const { return find_orphans(recovery_store_); }
    bool is_about_the_document(const Orphan& orphan) const;
    // Makes an orphan's work the watched document's next step, and takes over its recovery. False if it adds nothing.
    bool recover(const Orphan& orphan, const Opened& work);
    // Whether the document's files have changed since the orphan's work was done.
    bool is_outdated(const Orphan& orphan) const { return orphan.origin.stamps != origin().stamps; }

private:
    WorkOrigin origin() const;
    void record();
    void look_outside();
    void follow_outside_change(const Opened& theirs, bool same_content);
    void notice_other_editors();
    // The outcome is dropped if another document is watched by then.
    void add_job(std::function<void()> work, const Worker::Done& done);

    Path recovery_store_;
    Path backup_store_;
    Listener listener_;
    Document* document_ = nullptr;
    int watch_count_ = 0;
    int saves_ = 0;

    std::uint64_t recorded_revision_ = 0;
    bool recovery_failing_ = false;
    std::optional<std::chrono::steady_clock::time_point> backed_up_at_;
    bool overruled_ = false;       // the disk holds a version that the user chose not to load
    std::string stamps_seen_;      // at the last look
    std::string stamps_answered_;  // the user knows of these
    Path presence_at_;
    std::optional<Presence> presence_;
    bool others_present_ = false;

    RecoveryWriter recovery_;  // used only by the worker's thread
    Worker worker_;            // last, so that its work ends first
};

// The document that an orphan's work was on, as the disk has it now; an empty one if it cannot be opened.
std::unique_ptr<Document> document_under(const Orphan& orphan, const Opened& work);

}  // namespace ledge
