#include "editor/ui/files/files_part.hpp"

#include <fmt/core.h>

#include "editor/core/animation/sprite_edits.hpp"
#include "editor/core/recent_files.hpp"
#include "editor/core/vacant.hpp"
#include "editor/ui/animation/animation_files.hpp"
#include "editor/ui/files/file_browser.hpp"
#include "editor/ui/screens/world_settings.hpp"
#include "editor/ui/shell/desk_widgets.hpp"
#include "shared/base/text.hpp"

namespace ledge {
namespace {

Action file_action(const char* id, const char* label, const char* icon_name, const char* shortcut, int group,
                   std::function<void()> run, std::function<bool()> enabled = {}) {
    return {id, label, icon_name, shortcut, Scope::Anywhere, "File", group, std::move(run), std::move(enabled)};
}

}  // namespace

FilesPart::FilesPart(Desk& desk) : desk_(desk), saving_(desk), importing_(desk, saving_), exporting_(desk) {
    desk.choose_file = [this](FileRequest request) { browse_files(desk_, std::move(request)); };
    saving_.after_each_save = [this] {
        remember();
        exporting_.run_repeated();
    };
    add_opening_actions();
    add_saving_actions();
}

void FilesPart::add_opening_actions() {
    desk_.add(file_action("file.new", "New project…", "add", "Ctrl+N", 0, [this] {
        show_new_project_dialog(desk_, [this](Opened opened) { start(std::move(opened)); });
    }));
    desk_.add(file_action("file.open", "Open…", "folder_open", "Ctrl+O", 0, [this] {
        std::vector<std::string> extensions = importable_extensions();
        extensions.emplace_back(".ledge");
        browse_files(desk_, {FileRequest::Kind::Open,
                             "Open a project or a file",
                             "Open",
                             extensions,
                             {},
                             [this](const std::vector<Path>& paths) { importing_.open({paths}); }});
    }));
    desk_.add(Action{.id = "file.reopen",
                     .label = "Open the last file",
                     .icon = "history",
                     .menu = "File/Open recent",
                     .run = [this] { importing_.open({{recent_files(desk_.preferences).front()}}); },
                     .enabled = [this] { return !recent_files(desk_.preferences).empty(); }});
    desk_.add(file_action("file.import", "Import…", "login", "Ctrl+I", 2, [this] {
        browse_files(desk_, {FileRequest::Kind::OpenSeveral,
                             "Import maps, levels or animations",
                             "Import",
                             importable_extensions(),
                             {},
                             [this](const std::vector<Path>& paths) { importing_.add({paths}); }});
    }));
    desk_.add(file_action(
        "file.import-notes", "Review the import…", "fact_check", "", 2, [this] { importing_.review(); },
        [this] { return importing_.has_notes(); }));
}

void FilesPart::add_saving_actions() {
    const auto occupied = [this] { return !is_vacant(desk_.document()); };
    desk_.add(file_action("file.save", "Save", "save", "Ctrl+S", 1, [this] { saving_.save(); }, occupied));
    desk_.add(file_action(
        "file.save-as", "Save project as…", "", "Ctrl+Shift+S", 1, [this] { saving_.save_as_project(); }, occupied));
    desk_.add(file_action(
        "file.save-animation-as", "Save animation file as…", "", "", 1, [this] { saving_.save_as_animation(); },
        [this] { return is_lone_animation(desk_.document().snapshot()); }));
    desk_.add(file_action(
        "file.backups", "Restore a backup…", "restore", "", 1, [this] { saving_.show_backups(); },
        [this] { return !desk_.document().folder().empty(); }));
    desk_.add(
        file_action("file.export", "Export…", "logout", "Ctrl+E", 2, [this] { exporting_.show_dialog(); }, occupied));
    desk_.add(file_action(
        "project.settings", "Project settings…", "settings", "", 7, [this] { ask_project_settings(desk_); }, occupied));
    desk_.add(file_action("file.close", "Close project", "close", "Ctrl+W", 8, [this] { start({}); }, occupied));
    desk_.add(file_action("file.quit", "Quit", "", "Ctrl+Q", 8, [this] { saving_.quit(); }));
}

void FilesPart::start(Opened opened) {
    saving_.before_dropping_work(
        [this, opened = std::move(opened)] { saving_.replace_document(std::make_unique<Document>(opened)); });
}

void FilesPart::remember() {
    const Document& document = desk_.document();
    if (!document.home().empty()) return add_recent_file(desk_.preferences, document.home());
    if (document.source.files.size() == 1) add_recent_file(desk_.preferences, document.source.files[0]);
}

void FilesPart::opened() {
    saving_.opened();
    importing_.opened();
    remember();
}

bool FilesPart::take_event(const InputEvent& event) {
    if (event.type == InputEvent::Type::Drop) return take_drop(event.files);
    if (event.type == InputEvent::Type::Close) saving_.quit();
    return event.type == InputEvent::Type::Close;
}

// Pictures, and animations in their own workspace, are left to the parts that can use them.
bool FilesPart::take_drop(const std::vector<std::string>& files) {
    const Source source{{files.begin(), files.end()}};
    if (files.empty() || !desk_.dialogs.empty()) return true;
    if (is_vacant(desk_.document()) || project_folder_of(files[0])) {
        importing_.open(source);
        return true;
    }
    if (is_picture(files[0]) || !is_file(files[0])) return false;
    if (desk_.workspace == "animation" && AnimationFiles::can_import(files[0])) return false;
    const bool one = files.size() == 1;
    const std::string first = source.files[0].filename();
    desk_.dialog(
        {one ? first : first + " and " + counted(std::ssize(files) - 1, "other file"), 480, [this, source, one] {
             wrapped_text(fmt::format("Add {0} to \"{1}\", or open {0} by {2}?", one ? "it" : "them",
                                      desk_.document().title(), one ? "itself" : "themselves"));
             const int pressed =
                 dialog_buttons(desk_, {"Add to the project", one ? "Open by itself" : "Open by themselves", "Cancel"});
             if (pressed == 0) importing_.add(source);
             if (pressed == 1) importing_.open(source);
             return pressed < 0;
         }});
    return true;
}

void FilesPart::update() {
    saving_.update();
    importing_.update();
    exporting_.update();
}

void FilesPart::status() {
    exporting_.draw_status();
    if (!saving_.busy()) return;
    text("Saving…", theme().dim);
    ImGui::SameLine();
}

void FilesPart::menu(std::string_view name) {
    if (name != "File/Open recent") return;
    ImGui::Separator();
    if (const Path file = recent_file_rows(desk_, true); !file.empty()) importing_.open({{file}});
}

bool FilesPart::cover() {
    if (!is_vacant(desk_.document())) return false;
    if (!welcome_) {
        welcome_.emplace(
            desk_, [this](Opened opened) { start(std::move(opened)); },
            [this](const Path& file) { importing_.open({{file}}); });
    }
    welcome_->draw();
    return true;
}

}  // namespace ledge
