#include "editor/ui/files/file_browser.hpp"

#include <fmt/core.h>

#include <set>

#include "editor/ui/shell/desk_widgets.hpp"
#include "editor/ui/widgets/fields.hpp"
#include "editor/ui/widgets/imgui_compat.hpp"
#include "shared/base/text.hpp"
#include "shared/base/user_folders.hpp"

namespace ledge {
namespace {

using RequestKind = FileRequest::Kind;

bool is_folder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::string file_size_text(std::int64_t bytes) {
    if (bytes < 1'000'000) return fmt::format("{} kB", (bytes + 999) / 1000);
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

class FileBrowser {
public:
    FileBrowser(Desk& desk, FileRequest request) : desk_(desk), request_(std::move(request)) {
        Path start = request_.suggested;
        if (!start.empty() && !is_folder(start)) {
            name_ = start.filename();
            start = start.parent_path();
        }
        if (!is_folder(start)) start = desk.preferences.text("files.folder");
        go_to(is_folder(start) ? start : user_folder(UserFolder::Home));
    }

    bool draw() {
        draw_path();
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - scaled(300), scaled(90), scaled(380));
        draw_places({scaled(150), height});
        ImGui::SameLine();
        draw_entries({0, height});
        if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
        const char* hint = names_a_folder() ? "A folder's name, or nothing for this folder" : "A name, or a whole path";
        if (live_text_field("##File name", name_, hint, ImGui::GetContentRegionAvail().x)) {
            picked_.clear();
            problem_.clear();
        }
        if (!problem_.empty()) wrapped_text(problem_, replacing_.empty() ? theme().bad : theme().warning);
        if (!replacing_.empty() && replacing_ != typed_path()) replacing_.clear();

        const bool ready = !trim(name_).empty() || !picked_.empty() || names_a_folder();
        const int pressed = dialog_buttons(desk_, {replacing_.empty() ? request_.verb : "Replace", "Cancel"}, ready);
        if (pressed == 0) accept();
        if (!next_folder_.empty()) go_to(std::exchange(next_folder_, {}));
        if (chosen_.empty()) return pressed != 1;
        desk_.preferences.set("files.folder", chosen_.front().parent_path());
        desk_.attempt(request_.title, [&] { request_.chosen(chosen_); });
        return false;
    }

private:
    enum class EntryKind { Folder, Project, File };
    struct Entry {
        EntryKind kind;
        std::string name;
    };

    bool names_a_folder() const { return request_.kind == RequestKind::Folder; }
    bool opens() const { return request_.kind == RequestKind::Open || request_.kind == RequestKind::OpenSeveral; }
    bool wants(const std::string& extension) const {
        return std::count(request_.extensions.begin(), request_.extensions.end(), extension) > 0;
    }

    void go_to(const Path& folder) {
        folder_ = real_path(folder);
        entries_.clear();
        picked_.clear();
        wants_keyboard_ = wants_top_ = true;
        std::error_code failure;
        for (const auto& entry : std::filesystem::directory_iterator(folder_, failure)) {
            const Path& path = entry.path();
            std::error_code ignored;
            if (!show_all_ && path.filename().string().starts_with('.')) continue;
            if (entry.is_directory(ignored)) {
                entries_.push_back(
                    {is_file(path / kProjectFileName) ? EntryKind::Project : EntryKind::Folder, path.filename()});
            } else if (show_all_ || (!names_a_folder() && (request_.extensions.empty() || wants(extension_of(path))))) {
                entries_.push_back({EntryKind::File, path.filename()});
            }
        }
        problem_ = failure ? "This folder cannot be read: " + lower_case(failure.message()) : "";
        const auto order = [](const Entry& it) { return std::pair(it.kind == EntryKind::File, lower_case(it.name)); };
        std::sort(entries_.begin(), entries_.end(),
                  [&](const Entry& a, const Entry& b) { return order(a) < order(b); });
    }

    // The folders that lead here, as many of the last as fit.
    void draw_path() {
        if (icon_button("arrow_upward", "Up one folder")) next_folder_ = folder_.parent_path();
        const float right = ImGui::GetWindowContentRegionMax().x - button_width("All files");
        float room = right - ImGui::GetCursorPosX() - ImGui::GetFrameHeight() - scaled(20);
        const auto label_of = [](const Path& step) { return step.has_filename() ? step.filename().string() : "/"; };
        const auto width_of = [&](const Path& step) { return std::min(scaled(220), button_width(label_of(step))); };
        std::vector<Path> steps;
        for (Path step = folder_; (room -= width_of(step) + scaled(2)) > 0; step = step.parent_path()) {
            steps.insert(steps.begin(), step);
            if (!step.has_filename()) break;
        }
        for (const Path& step : steps) {
            ImGui::SameLine(0, scaled(2));
            ImGui::PushID(&step);
            const ButtonLook look = step == folder_ ? ButtonLook::Chosen : ButtonLook::Flat;
            if (button(label_of(step), "", look, width_of(step))) next_folder_ = step;
            ImGui::PopID();
        }
        ImGui::SameLine(right);
        if (button("All files", "", show_all_ ? ButtonLook::Chosen : ButtonLook::Flat)) {
            show_all_ = !show_all_;
            next_folder_ = folder_;
        }
    }

    void draw_places(ImVec2 size) {
        const auto place = [&](const char* label, const char* icon_name, const Path& folder) {
            if (is_folder(folder) && list_row(label, same_file(folder, folder_), icon_name)) next_folder_ = folder;
        };
        const Path home = user_folder(UserFolder::Home);
        begin_child("places", size);
        place("Home", "home", home);
        place("Desktop", "desktop_windows", home / "Desktop");
        place("Documents", "description", home / "Documents");
        place("Downloads", "download", home / "Downloads");
        place("This project", "videogame_asset", desk_.document().folder());
        place("Working folder", "terminal", ".");
        place("Computer", "computer", "/");
        ImGui::EndChild();
    }

    void draw_entries(ImVec2 size) {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, theme().well);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
        begin_child("entries", size, true);
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
        if (std::exchange(wants_top_, false)) ImGui::SetScrollY(0);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()), list_row_height());
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) draw_entry(entries_[index]);
        }
        if (entries_.empty())
            empty_hint("folder_open", opens() ? "Nothing here fits. \"All files\" shows the rest."
                                              : "No folders here, and no files of this kind.");
        ImGui::EndChild();
    }

    void draw_entry(const Entry& entry) {
        const Path path = folder_ / entry.name;
        const bool file = entry.kind == EntryKind::File;
        const bool project = entry.kind == EntryKind::Project;
        const char* icon_name = file ? "insert_drive_file" : project ? "videogame_asset" : "folder";
        const std::string detail = file ? file_size_text(stamp_of(path).size) : project ? "Ledge project" : "";
        const bool clicked = list_row(entry.name, picked_.contains(entry.name), icon_name, detail);
        const bool twice = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!clicked && !twice) return;
        if (!ImGui::GetIO().KeyCtrl || request_.kind != RequestKind::OpenSeveral || !file) picked_.clear();
        if (picked_.erase(entry.name) == 0) picked_.insert(entry.name);
        if (file || opens()) name_ = picked_.size() == 1 ? *picked_.begin() : "";
        if (twice) accept();
    }

    Path typed_path() const {
        const std::string typed(trim(name_));
        Path path = typed == "~" || typed.starts_with("~/")
                        ? Path(user_folder(UserFolder::Home).string() + typed.substr(1))
                        : folder_ / typed;
        // An export is often named after its project, whose folder lies beside it.
        const bool names_project = is_file(path / kProjectFileName) && !typed.ends_with('/') && !typed.ends_with('.');
        const bool lacks_extension = request_.kind == RequestKind::Save && !request_.extensions.empty() &&
                                     (names_project || !is_folder(path)) && !wants(extension_of(path));
        if (lacks_extension) path += request_.extensions.front();
        return path.lexically_normal();
    }

    void accept() {
        wants_keyboard_ = true;
        if (picked_.size() > 1) {
            for (const std::string& name : picked_) chosen_.push_back(folder_ / name);
            return;
        }
        const Path path = picked_.empty() ? typed_path() : folder_ / *picked_.begin();
        const bool folder_is_the_answer =
            names_a_folder() ? picked_.empty() : wants(".ledge") && project_folder_of(path);
        if (is_folder(path) && !folder_is_the_answer) {
            next_folder_ = path;
            if (picked_.empty() || opens()) name_.clear();
        } else if (opens() && !is_taken(path)) {
            problem_ = "There is no such file: " + short_path(path);
        } else if (request_.kind == RequestKind::Save && is_taken(path) && replacing_ != path) {
            replacing_ = path;
            problem_ = path.filename().string() + " is there already. Replace it?";
        } else {
            chosen_ = {path.has_filename() ? path : path.parent_path()};
        }
    }

    Desk& desk_;
    FileRequest request_;
    Path folder_;
    Path next_folder_;
    std::vector<Entry> entries_;
    std::set<std::string> picked_;
    std::string name_;
    std::string problem_;
    Path replacing_;  // the user has been warned about this file
    std::vector<Path> chosen_;
    bool show_all_ = false;
    bool wants_keyboard_ = true;
    bool wants_top_ = true;
};

}  // namespace

void browse_files(Desk& desk, FileRequest request) {
    const std::string title = request.title;
    desk.dialog(
        {title, 760, [browser = std::make_shared<FileBrowser>(desk, std::move(request))] { return browser->draw(); }});
}

std::string short_path(const Path& path) {
    const Path within = path.lexically_relative(user_folder(UserFolder::Home));
    if (within.empty() || *within.begin() == "..") return path;
    return within == "." ? "~" : "~/" + within.string();
}

}  // namespace ledge
