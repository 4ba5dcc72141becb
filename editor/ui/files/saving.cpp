#include "editor/ui/files/saving.hpp"

#include <fmt/core.h>

#include "editor/ui/files/file_browser.hpp"
#include "editor/ui/files/notes_view.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "shared/base/user_folders.hpp"

namespace ledge {
namespace {

constexpr const char* kDiscardRecovered = "Discard my changes";

struct Answer {
    std::string label;
    std::function<void()> chosen;
};

// The first answer is the one that Enter gives. Escape gives none.
void ask_question(Desk& desk, const std::string& title, const std::string& words, const std::vector<Answer>& answers) {
    if (std::any_of(desk.dialogs.begin(), desk.dialogs.end(), [&](const auto& it) { return it->title == title; }))
        return;
    desk.dialog({title, 500, [&desk, title, words, answers] {
                     wrapped_text(words);
                     std::vector<std::string> labels;
                     labels.reserve(answers.size());
                     for (const Answer& answer : answers) labels.push_back(answer.label);
                     const int pressed = dialog_buttons(desk, labels);
                     if (pressed >= 0 && answers[pressed].chosen) desk.attempt(title, answers[pressed].chosen);
                     return pressed < 0;
                 }});
}

}  // namespace

Path suggested_beside(const Document& document, const std::string& name) {
    const std::vector<Path>& files = document.source.files;
    const Path known = !document.home().empty() ? document.home() : files.empty() ? Path() : real_path(files.front());
    return known.parent_path() / name;
}

Saving::Saving(Desk& desk)
    : desk_(desk),
      keeper_(user_folder(UserFolder::State),
              {.warn = [this](const std::string& words) { desk_.toast(words, Severity::Warning, "OK", [] {}); },
               .reloaded = [this] { desk_.toast("Reloaded, as the files changed on disk"); },
               .conflict = [this](const Opened& theirs) { ask_about_conflict(theirs); }}) {
    keeper_.watch(&desk.document());
}

void Saving::opened() {
    keeper_.watch(&desk_.document());
    if (recovering_) recover(recovering_->first, recovering_->second);
    recovering_.reset();
    if (started_) look_for_orphans();
}

void Saving::update() {
    if (!started_) look_for_orphans();
    started_ = true;
    keeper_.deliver();
    if (keeper_.saving()) desk_.redraw_in(0.03);
}

void Saving::poll() {
    keeper_.poll();
}

void Saving::save(const Then& then) {
    // A save that is under way may be giving the document its first home.
    if (keeper_.saving() && desk_.document().home().empty()) keeper_.finish();
    const Document& document = desk_.document();
    if (!document.home().empty()) return save_to(document.home(), {}, then);
    return is_lone_animation(document.snapshot()) ? save_as_animation(then) : save_as_project(then);
}

void Saving::save_as_project(const Then& then) {
    const Document& document = desk_.document();
    const std::string name =
        safe_file_name(document.folder().empty() ? document.project().name : document.title() + " copy");
    browse_files(desk_, {FileRequest::Kind::Folder,
                         "Save the project in a folder",
                         "Save",
                         {},
                         suggested_beside(document, name),
                         [this, then](const std::vector<Path>& paths) { save_to(paths[0], {}, then); }});
}

void Saving::save_as_animation(const Then& then) {
    const Path suggested = suggested_beside(desk_.document(), safe_file_name(desk_.project().name) + ".xml");
    browse_files(desk_, {FileRequest::Kind::Save,
                         "Save the animation file",
                         "Save",
                         {".xml"},
                         suggested,
                         [this, then](const std::vector<Path>& paths) { save_to(paths[0], {}, then); }});
}

void Saving::save_to(const Path& to, const SaveOptions& options, const Then& then) {
    keeper_.save(to, options, [=, this](const std::exception_ptr& failure, const Notes& notes) {
        desk_.redraw_in();
        if (failure) return report_failure(failure, to, options, then);
        std::erase_if(desk_.toasts, [](const Toast& toast) { return toast.button == kDiscardRecovered; });
        toast_with_notes(desk_, "Saved " + short_path(desk_.document().home()), notes);
        if (after_each_save) after_each_save();
        // Edits made while it was being saved are asked about again.
        if (then) ask_to_save(then);
    });
    desk_.redraw_in();
}

void Saving::report_failure(const std::exception_ptr& failure, const Path& to, const SaveOptions& options,
                            const Then& then) {
    const Answer elsewhere{"Save elsewhere…", [this, then] { save_as_project(then); }};
    try {
        std::rethrow_exception(failure);
    } catch (const SaveRefused& refusal) {
        SaveOptions allowed = options;
        allowed.*refusal.permission = true;
        const bool link = refusal.permission == &SaveOptions::follow_outside_links;
        const char* outlook = link ? "Write there only if you made that link yourself."
                              : project_folder_of(to)
                                  ? "If you replace it, the project that is there now is backed up first."
                                  : "If you replace it, what is there now is lost.";
        ask_question(
            desk_, "Not saved yet", fmt::format("{}.\n\n{}", refusal.what(), outlook),
            {elsewhere, {link ? "Write there" : "Replace", [=, this] { save_to(to, allowed, then); }}, {"Cancel"}});
    } catch (const std::exception&) {
        ask_question(desk_, "The save failed", message_of(failure) + ".\n\nYour changes are still here, unsaved.",
                     {{"Try again", [=, this] { save_to(to, options, then); }}, elsewhere, {"Cancel"}});
    }
}

void Saving::before_dropping_work(const Then& then) {
    const std::string work = unapplied_work ? unapplied_work() : "";
    if (work.empty()) return ask_to_save(then);
    ask_question(desk_, "Discard what you typed?", work + " has an error, so it cannot be saved.",
                 {{"Keep it"}, {"Discard it", [this, then] { ask_to_save(then); }}});
}

void Saving::ask_to_save(const Then& then) {
    if (keeper_.saving()) keeper_.finish();
    if (!desk_.document().unsaved()) return then();
    ask_question(desk_, "Save your changes?",
                 fmt::format("\"{}\" has changes that are not saved.", desk_.document().title()),
                 {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel"}});
}

void Saving::replace_document(std::unique_ptr<Document> next) {
    keeper_.watch(nullptr);
    desk_.open(std::move(next));
}

void Saving::quit() {
    before_dropping_work([this] {
        keeper_.watch(nullptr);
        desk_.quit = true;
    });
}

void Saving::ask_about_conflict(const Opened& theirs) {
    const char* title = "Changed on disk";
    std::erase_if(desk_.dialogs, [&](const auto& dialog) { return dialog->title == title; });
    const auto take_theirs = [this, theirs] {
        keeper_.take_theirs(theirs);
        desk_.toast_until_undo("Loaded their version. Undo brings yours back.");
    };
    ask_question(
        desk_, title,
        fmt::format("Something else has changed \"{}\", and you have unsaved changes.\n\nIf you load theirs, Undo "
                    "brings yours back. If you keep yours, the next save replaces theirs{}.",
                    desk_.document().title(), desk_.document().folder().empty() ? "" : " and keeps it as a backup"),
        {{"Keep mine", [this, theirs] { keeper_.keep_mine(theirs); }}, {"Load theirs", take_theirs}});
}

// At the start, with nothing of the user's own open, the latest work comes back by itself.
void Saving::look_for_orphans() {
    const Document& document = desk_.document();
    bool free = !started_ && document.source.files.empty() && !document.unsaved();
    bool recovered = document.unsaved();
    for (const Orphan& orphan : keeper_.orphans()) {
        desk_.attempt("Cannot recover unsaved work", [&] {
            if (keeper_.is_about_the_document(orphan) && !std::exchange(recovered, true)) {
                recover(orphan, read_orphan(orphan));
            } else if (std::exchange(free, false)) {
                open_orphan(orphan);
            } else {
                offer_orphan(orphan);
            }
        });
    }
}

void Saving::open_orphan(const Orphan& orphan) {
    recovering_.emplace(orphan, read_orphan(orphan));
    replace_document(document_under(orphan, recovering_->second));
}

void Saving::offer_orphan(const Orphan& orphan) {
    desk_.toast(fmt::format("Unsaved work on \"{}\" was kept when Ledge last ended.", orphan.origin.title),
                Severity::Info, "Open it",
                [this, orphan] { before_dropping_work([this, orphan] { open_orphan(orphan); }); });
}

void Saving::recover(const Orphan& orphan, const Opened& work) {
    const Project before = desk_.project();
    const bool outdated = keeper_.is_outdated(orphan);
    if (!keeper_.recover(orphan, work)) return;
    const auto discard = [this, before, revision = desk_.history().revision()] {
        if (!before.worlds.empty() || !before.animations.empty())
            return desk_.history().commit("Discard recovered changes", before);
        // There is nothing under the work, so the project closes, and that cannot be undone.
        const auto close = [this] { replace_document(std::make_unique<Document>()); };
        return revision == desk_.history().revision() ? close() : before_dropping_work(close);
    };
    desk_.toast(
        fmt::format("Recovered your unsaved changes to \"{}\".{}", orphan.origin.title,
                    outdated ? " It has also changed on disk since you made them; Undo shows that version." : ""),
        outdated ? Severity::Warning : Severity::Info, kDiscardRecovered, discard);
}

void Saving::show_backups() {
    desk_.dialog(
        {"Restore a backup", 440, [this, backups = keeper_.backups()] {
             dim_text(backups.empty()
                          ? "There is none yet. One is made when a save first replaces the project's files."
                          : "Each is the project as a save found it. Click one to restore it; Undo takes that back.");
             for (const Backup& backup : backups) {
                 ImGui::PushID(&backup);
                 const bool chosen =
                     list_row(backup.date(), false, "history", &backup == backups.data() ? "latest" : "");
                 ImGui::PopID();
                 if (!chosen) continue;
                 const auto restore = [&](Project& project) { project = load_project(backup.folder).project; };
                 if (desk_.edit("Restore backup", restore)) desk_.toast("Restored the backup of " + backup.date());
                 return false;
             }
             return dialog_buttons(desk_, {"Close"}) < 0;
         }});
}

}  // namespace ledge
