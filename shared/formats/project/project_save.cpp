// Writes a project's folder.
#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/base/platform/locks.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/project/folder_transaction.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/formats/project/used_assets.hpp"

namespace ledge {
namespace {

class ProjectSave {
public:
    ProjectSave(Opened& opened, const Path& folder, const SaveOptions& options)
        : opened_(opened),
          folder_(folder),
          options_(options),
          at_home_(opened.on_disk && same_file(opened.assets.folder(), folder) && project_folder_of(folder)),
          transaction_(folder, options.flush) {}

    void run() {
        find_what_is_there();
        const Project& project = opened_.project;
        next_.project = project;
        stage_assets();
        if (!at_home_) stage_runs();
        next_.layout.worlds = stage_all(project.worlds, last_.project.worlds, last_.layout.worlds, "worlds/");
        next_.layout.shelf = stage_all(project.shelf, last_.project.shelf, last_.layout.shelf, "shelf/");
        next_.layout.animations =
            stage_all(project.animations, last_.project.animations, last_.layout.animations, "animations/");
        stage(std::string(kProjectFileName), write_project_xml(project, next_.layout));
        for (const std::string& name : owned_) {
            const bool theirs = std::count(changed_.begin(), changed_.end(), last_.home / name) > 0;
            if (!claimed_.contains(lower_case(name)) && !theirs) transaction_.remove(name);
        }
        try {
            transaction_.commit();
        } catch (const Error&) {
            if (transaction_.committed()) take_note_of_commit();
            throw;
        }
        take_note_of_commit();
    }

private:
    void ask(bool SaveOptions::* permission, const Path& path, const std::string& message) const {
        if (!(options_.*permission)) throw SaveRefused({path}, message, permission);
    }

    void find_what_is_there() {
        if (at_home_) {
            last_ = *opened_.on_disk;
            changed_ = refuse_outside_changes(last_, options_);
        } else if (project_folder_of(folder_)) {
            ask(&SaveOptions::replace_project, folder_, "there is a project here already");
        }
        for (std::string& name : (at_home_ ? last_.layout : layout_on_disk(folder_)).all())
            owned_.insert(std::move(name));
    }

    void check_links(const std::string& name) const {
        const Path file = folder_ / name;
        if (lies_within(file, folder_)) return;
        ask(&SaveOptions::follow_outside_links, file,
            fmt::format("a link leads from here to {}, outside the project", real_path(file).string()));
    }

    void stage(const std::string& name, const std::string& bytes) {
        const Path file = folder_ / name;
        if (std::ssize(bytes) > kMaxFileBytes) throw Error({file}, "this would be too large to open again; split it");
        if (stamp_of(file).size == std::ssize(bytes) && is_file(file) && read_file(file) == bytes) return;
        check_links(name);
        transaction_.write(name, bytes);
    }

    // A name that nothing in this save has, and no file that is not the project's.
    std::string claim_file(const std::string& stem) {
        const auto taken = [&](const std::string& it) {
            const std::string name = it + ".xml";
            return claimed_.contains(lower_case(name)) || (!owned_.contains(name) && is_taken(folder_ / name));
        };
        std::string name = unique_name(stem, taken) + ".xml";
        claimed_.insert(lower_case(name));
        return name;
    }

    static std::string text_of(const World& world) { return write_world_xml(world); }
    std::string text_of(AnimationSet set) const {
        set.source = animation_source_from(folder_ / "animations" / "set.xml", set, opened_.assets);
        return write_animation_xml(set);
    }

    // A thing keeps its file for as long as it keeps its name, and an unchanged one keeps that file's very bytes.
    template <class Thing>
    std::vector<std::string> stage_all(const std::vector<Shared<Thing>>& things,
                                       const std::vector<Shared<Thing>>& before,
                                       const std::vector<std::string>& files_before, const std::string& subfolder) {
        std::multimap<std::string, std::size_t> earlier;
        for (std::size_t index = 0; index < before.size(); ++index) earlier.emplace(before[index]->name, index);
        std::vector<std::string> files(things.size());
        std::vector<bool> unchanged(things.size());
        for (std::size_t index = 0; index < things.size(); ++index) {
            const auto found = earlier.lower_bound(things[index]->name);
            if (found == earlier.end() || found->first != things[index]->name) continue;
            files[index] = files_before[found->second];
            claimed_.insert(lower_case(files[index]));
            unchanged[index] = changed_.empty() && !last_.interrupted && things[index] == before[found->second];
            earlier.erase(found);
        }
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (files[index].empty()) files[index] = claim_file(subfolder + safe_file_name(things[index]->name));
            if (!unchanged[index]) stage(files[index], text_of(*things[index]));
        }
        return files;
    }

    void stage_assets() {
        const Assets& assets = opened_.assets;
        const std::set<std::string> needed = needed_assets(opened_.project);
        for (const std::string& name : named_assets(opened_.project)) {
            const Path target = folder_ / name;
            const std::optional<Path> source = assets.file_of(name);
            if (!assets.exists(name) && !needed.contains(name) && !assets.pending().contains(name)) continue;
            if (!assets.pending().contains(name) && source && (!is_file(*source) || lies_within(*source, folder_)))
                continue;
            if (!is_asset_name(name)) {
                if (!source || !same_file(*source, target)) {
                    notes_.push_back({Severity::Warning, {name}, "this is outside the project, so it was not copied"});
                }
                continue;
            }
            stage_asset(name, target);
        }
    }

    void stage_asset(const std::string& name, const Path& target) {
        const Assets& assets = opened_.assets;
        if (!assets.exists(name) && is_file(target)) return copied_.push_back(name);
        const std::optional<std::string> bytes = assets.read_media(name, notes_);
        if (!bytes) return;
        copied_.push_back(name);
        if (is_file(target) && read_file(target) == *bytes) return;
        check_links(name);
        if (!is_taken(target)) return transaction_.add_unreferenced(name, *bytes);
        ask(at_home_ ? &SaveOptions::replace_outside_changes : &SaveOptions::replace_project, target,
            "a different file of this name is here already");
        transaction_.write(name, *bytes);
    }

    // A copy of a project takes its recorded runs along. It replaces none that is there.
    void stage_runs() {
        const Assets& assets = opened_.assets;
        std::set<std::string> names;
        std::error_code ignored;
        const Path runs = assets.folder().empty() ? Path() : assets.folder() / "runs";
        for (const auto& entry : std::filesystem::directory_iterator(runs, ignored)) {
            const Path& file = entry.path();
            if (is_file(file) && lies_within(file, runs.parent_path()))
                names.insert("runs/" + file.filename().string());
        }
        for (const std::string& name : names) {
            if (extension_of(name) != ".txt" || !is_asset_name(name) || is_taken(folder_ / name)) continue;
            check_links(name);
            transaction_.add_unreferenced(name, assets.read(name));
            copied_.push_back(name);
        }
    }

    void take_note_of_commit() {
        std::vector<std::string> names = next_.layout.all();
        names.emplace_back(kProjectFileName);
        names.emplace_back(kJournalFile);
        next_.home = real_path(folder_);
        for (const std::string& name : names) next_.stamps[next_.home / name] = stamp_of(folder_ / name);
        next_.interrupted = is_file(folder_ / kJournalFile);
        opened_.on_disk = std::make_shared<const OnDisk>(std::move(next_));
        opened_.assets.move_to(real_path(folder_), copied_);
        opened_.notes.insert(opened_.notes.end(), notes_.begin(), notes_.end());
    }

    Opened& opened_;
    Path folder_;
    SaveOptions options_;
    bool at_home_;  // it is saved over itself
    FolderTransaction transaction_;
    OnDisk last_;
    OnDisk next_;
    std::set<std::string> owned_;    // the files that the project.ledge now in the folder lists
    std::vector<Path> changed_;      // by something else
    std::set<std::string> claimed_;  // by this save, in lower case, as some file systems ignore case
    std::vector<std::string> copied_;
    Notes notes_;
};

}  // namespace

std::vector<Path> refuse_outside_changes(const OnDisk& on_disk, const SaveOptions& options) {
    std::vector<Path> changed;
    for (const auto& [file, stamp] : on_disk.stamps) {
        if (stamp_of(file) != stamp) changed.push_back(file);
    }
    if (changed.empty() || options.replace_outside_changes) return changed;
    throw SaveRefused({changed.back()}, "something else has changed this file since Ledge read it",
                      &SaveOptions::replace_outside_changes);
}

void save_project(Opened& opened, const Path& folder, const SaveOptions& options) {
    if (folder.empty()) throw Error("name a folder for the project");
    if (is_file(folder)) throw Error({folder}, "a project is a folder, and this is a file; choose another name");
    const FolderLock lock(folder, FolderLock::Purpose::Write);
    ProjectSave(opened, folder, options).run();
}

}  // namespace ledge
