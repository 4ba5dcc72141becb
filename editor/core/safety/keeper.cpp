#include "editor/core/safety/keeper.hpp"

#include <fmt/core.h>

#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/project/used_assets.hpp"

namespace ledge {
namespace {

constexpr std::chrono::minutes kBackupInterval{10};

std::string stamps_text(const OnDisk& on_disk, bool as_they_are_now) {
    std::string text;
    for (const auto& [file, known] : on_disk.stamps) {
        const FileStamp stamp = as_they_are_now ? stamp_of(file) : known;
        text += fmt::format("{} {} {}\n", stamp.modified, stamp.size, stamp.inode);
    }
    return text;
}

// A lone file is read with the document's own assets, so that its images keep their names.
Opened read_home_again(const Opened& mine) {
    const Path& home = mine.on_disk->home;
    if (!mine.assets.folder().empty()) return load_project(home);
    OnDisk on_disk = *mine.on_disk;
    on_disk.stamps[home] = stamp_of(home);
    Opened theirs{{}, mine.assets};
    on_disk.project.animations = {import_animation(home, theirs.assets).set};
    theirs.project = on_disk.project;
    theirs.on_disk = std::make_shared<const OnDisk>(std::move(on_disk));
    return theirs;
}

}  // namespace

Keeper::Keeper(const Path& store, Listener listener)
    : recovery_store_(store / "recovery"),
      backup_store_(store / "backups"),
      listener_(std::move(listener)),
      recovery_(recovery_store_) {}

void Keeper::add_job(std::function<void()> work, const Worker::Done& done) {
    worker_.add(std::move(work), [this, done, count = watch_count_](const std::exception_ptr& failure) {
        if (count == watch_count_ && done) done(failure);
    });
}

void Keeper::watch(Document* document) {
    ++watch_count_;
    document_ = document;
    saves_ = 0;
    recorded_revision_ = 0;
    backed_up_at_.reset();
    overruled_ = false;
    stamps_answered_.clear();
    add_job([this] { recovery_.clear(); }, {});
    notice_other_editors();
}

void Keeper::finish() {
    while (worker_.busy()) {
        worker_.wait();
        worker_.deliver();
    }
}

void Keeper::poll() {
    deliver();
    if (document_ == nullptr || worker_.busy()) return;
    record();
    look_outside();
    notice_other_editors();
}

WorkOrigin Keeper::origin() const {
    const auto& on_disk = document_->on_disk();
    if (on_disk) return {document_->title(), on_disk->home, true, stamps_text(*on_disk, false)};
    const std::vector<Path>& files = document_->source.files;
    return {document_->title(), files.empty() ? Path() : real_path(files.front())};
}

// A stroke that is still being drawn counts too.
void Keeper::record() {
    const History& history = document_->history;
    if (std::exchange(recorded_revision_, history.revision()) == history.revision()) return;
    if (!document_->unsaved() && !history.drafting()) return add_job([this] { recovery_.clear(); }, {});
    add_job([this, work = Opened{history.project(), document_->assets},
             about = origin()] { recovery_.record(work, about); },
            [this](const std::exception_ptr& failure) {
                if (failure) recorded_revision_ = 0;
                if (std::exchange(recovery_failing_, failure != nullptr) || !failure) return;
                listener_.warn("Unsaved work cannot be kept for recovery, so save often. " + message_of(failure));
            });
}

void Keeper::save(const Path& to, const SaveOptions& options, const Saved& saved) {
    // A kill just after the save must not bring back an older state as if it were unsaved work.
    record();
    const auto now = std::chrono::steady_clock::now();
    const bool replaces_other_work = options.replace_outside_changes || options.replace_project || overruled_;
    const bool backup_due = replaces_other_work || !backed_up_at_ || now - *backed_up_at_ > kBackupInterval;
    const auto opened = std::make_shared<Opened>(document_->snapshot());
    const auto backed_up = std::make_shared<bool>(false);
    const auto work = [=, this] {
        if (backup_due && project_folder_of(to)) {
            try {
                back_up(backup_store_, to,
                        opened->on_disk ? opened->on_disk->layout.all() : std::vector<std::string>());
                *backed_up = true;
            } catch (const std::runtime_error& error) {
                if (replaces_other_work) {
                    throw Error({to}, fmt::format("the version that is there cannot be backed up, so it was not "
                                                  "replaced; save elsewhere, or mend this: {}",
                                                  error.what()));
                }
                opened->notes.push_back({Severity::Warning, {}, fmt::format("no backup was made: {}", error.what())});
            }
        }
        save_opened(*opened, to, options);
    };
    ++saves_;
    add_job(work, [=, this, before = opened->on_disk](const std::exception_ptr& failure) {
        --saves_;
        if (*backed_up) backed_up_at_ = now;
        if (!failure) document_->mark_saved(*opened);
        if (!failure) overruled_ = false;
        if (failure && opened->on_disk != before) document_->mark_half_saved(*opened);
        recorded_revision_ = 0;
        record();
        saved(failure, opened->notes);
    });
}

// Files are read only once they have stood still from one look to the next, as git and editors write in steps.
void Keeper::look_outside() {
    if (!document_->on_disk()) return;
    struct Look {
        std::string stamps;
        std::optional<Opened> theirs;
        bool same_content = false;
    };
    const auto look = std::make_shared<Look>();
    const auto work = [look, mine = document_->snapshot(), seen = stamps_seen_, answered = stamps_answered_] {
        look->stamps = stamps_text(*mine.on_disk, true);
        if (look->stamps == stamps_text(*mine.on_disk, false) || look->stamps != seen || look->stamps == answered)
            return;
        look->theirs = read_home_again(mine);
        look->same_content = look->theirs->project == mine.on_disk->project;
    };
    add_job(work, [this, look, known = document_->on_disk()](const std::exception_ptr& failure) {
        stamps_seen_ = look->stamps;
        if ((!failure && !look->theirs) || known != document_->on_disk() || saving() || document_->history.drafting())
            return;
        stamps_answered_ = look->stamps;
        if (failure) return listener_.warn("The files have changed but cannot be read. " + message_of(failure));
        follow_outside_change(*look->theirs, look->same_content);
    });
}

void Keeper::follow_outside_change(const Opened& theirs, bool same_content) {
    if (same_content) return document_->mark_half_saved(theirs);
    if (document_->unsaved()) return listener_.conflict(theirs);
    take_theirs(theirs);
    listener_.reloaded();
}

// An undo and a save would replace their version, so the next save backs it up.
void Keeper::take_theirs(const Opened& theirs) {
    backed_up_at_.reset();
    overruled_ = false;
    document_->history.commit("Reload from disk", theirs.project);
    document_->assets.restore_all(theirs.assets);
    document_->mark_saved(theirs);
}

void Keeper::keep_mine(const Opened& theirs) {
    document_->mark_saved(theirs);
    overruled_ = true;
    recorded_revision_ = 0;
}

void Keeper::notice_other_editors() {
    const Path home = document_ && document_->on_disk() ? document_->on_disk()->home : Path();
    // A save replaces a lone file, and the lock stays behind on the old one.
    if (std::exchange(presence_at_, home) != home || is_file(home)) presence_.emplace(home);
    const bool others = !home.empty() && presence_->others_present();
    if (std::exchange(others_present_, others) || !others) return;
    listener_.warn("This is also open in another Ledge window. Each will ask before it replaces what the other saved.");
}

std::vector<Backup> Keeper::backups() const {
    if (document_ == nullptr || document_->folder().empty()) return {};
    return backups_of(backup_store_, document_->folder());
}

bool Keeper::is_about_the_document(const Orphan& orphan) const {
    return document_ != nullptr && !orphan.origin.place.empty() && orphan.origin.place == origin().place;
}

bool Keeper::recover(const Orphan& orphan, const Opened& work) {
    const std::size_t position = document_->history.position();
    document_->assets.restore_all(work.assets);
    document_->history.commit("Recover unsaved changes", work.project);
    // The folder is claimed at once, so that it is no orphan while the job waits its turn.
    add_job([this, orphan, claim = std::make_shared<Presence>(orphan.folder)] { recovery_.adopt(orphan.folder); }, {});
    recorded_revision_ = 0;
    record();
    return document_->history.position() != position;
}

std::unique_ptr<Document> document_under(const Orphan& orphan, const Opened& work) {
    const Source source{orphan.origin.place.empty() ? std::vector<Path>() : std::vector{orphan.origin.place}};
    try {
        Progress unwatched;
        if (!source.files.empty()) return std::make_unique<Document>(open_for_editing(source, unwatched), source);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
                              // The work needs none of it but the images and sounds, and those may still be there.
    }
    Opened empty{{work.project.name}};
    if (orphan.origin.has_home) {
        for (const std::string& name : named_assets(work.project)) {
            if (!work.assets.pending().contains(name)) empty.assets.restore(name, {orphan.origin.place / name});
        }
    }
    return std::make_unique<Document>(std::move(empty), source);
}

}  // namespace ledge
