// Reads a project's folder.
#include "shared/base/parallel.hpp"
#include "shared/base/platform/locks.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_file.hpp"
#include "shared/formats/project/folder_transaction.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "shared/formats/project/survey.hpp"
#include "shared/formats/project/used_assets.hpp"

namespace ledge {
namespace {

void note_missing_assets(Opened& opened) {
    for (const std::string& name : needed_assets(opened.project)) {
        if (opened.assets.exists(name)) continue;
        opened.notes.push_back({Severity::Warning,
                                {opened.assets.folder() / name},
                                "this file is missing; put it back, and all that uses it will show again"});
    }
}

}  // namespace

std::optional<Path> project_folder_of(const Path& path) {
    const bool names_file = equal_ignoring_case(path.filename().string(), kProjectFileName);
    Path folder = !names_file ? path : path.has_parent_path() ? path.parent_path() : ".";
    if (is_file(folder / kProjectFileName) || is_file(folder / kJournalFile)) return folder;
    return {};
}

ProjectLayout layout_on_disk(const Path& folder) {
    ProjectLayout layout;
    try {
        survey_project_file(folder / kProjectFileName, kProjectFileName);
        read_project_xml(read_text(folder / kProjectFileName), {}, layout);
    } catch (const Error&) {
        return {};
    }
    return layout;
}

bool belongs_to_a_project(const Path& file) {
    const Path real = real_path(file);
    if (real.filename() == kProjectFileName) return true;
    const Path folder = real.parent_path().parent_path();
    const std::vector<std::string> listed = layout_on_disk(folder).all();
    return std::any_of(listed.begin(), listed.end(),
                       [&](const std::string& it) { return same_file(folder / it, real); });
}

Project read_project_files(const std::function<std::string(const std::string&)>& read, const Path& folder,
                           ProjectLayout& layout, Notes& notes,
                           const std::function<void(const std::vector<std::string>&)>& survey) {
    const std::string main(kProjectFileName);
    if (survey) survey({main});
    Project project = read_project_xml(read(main), folder / main, layout);
    if (survey) survey(layout.all());
    for (std::size_t index = 0; index < layout.worlds.size(); ++index) {
        project.worlds[index] = read_world_xml(read(layout.worlds[index]), folder / layout.worlds[index], notes);
    }
    for (std::size_t index = 0; index < layout.shelf.size(); ++index) {
        project.shelf[index] = read_world_xml(read(layout.shelf[index]), folder / layout.shelf[index], notes);
    }
    for (std::size_t index = 0; index < layout.animations.size(); ++index) {
        const std::string file = folder / layout.animations[index];
        AnimationSet set = read_animation_xml(decode_text(read(layout.animations[index]), file), file);
        locate_animation_source(set, file);
        set.name = project.animations[index]->name;
        project.animations[index] = std::move(set);
    }
    return project;
}

Opened load_project(const Path& path) {
    const std::optional<Path> folder = project_folder_of(path);
    if (!folder) throw Error({path}, "there is no project.ledge here; name a project, or a file to import");
    const FolderLock lock(*folder, FolderLock::Purpose::Read);
    const std::map<std::string, Path> staged = staged_files(*folder);
    auto on_disk = std::make_shared<OnDisk>();
    on_disk->interrupted = is_file(*folder / kJournalFile);
    on_disk->home = real_path(*folder);
    on_disk->stamps[on_disk->home / kJournalFile] = stamp_of(*folder / kJournalFile);
    const auto file_of = [&](const std::string& name) {
        const auto found = staged.find(name);
        return found == staged.end() ? *folder / name : found->second;
    };
    const auto survey = [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) on_disk->stamps[on_disk->home / name] = stamp_of(*folder / name);
        parallel_for(names.size(), [&](std::size_t at) { survey_project_file(file_of(names[at]), names[at]); });
    };
    const auto read = [&](const std::string& name) { return read_text(file_of(name)); };

    Opened opened{{}, Assets(real_path(*folder))};
    opened.project = on_disk->project = read_project_files(read, *folder, on_disk->layout, opened.notes, survey);
    if (on_disk->interrupted) {
        opened.notes.push_back(
            {Severity::Info, {*folder}, "the last save was cut short but is whole; save to tidy up"});
    }
    opened.on_disk = std::move(on_disk);
    note_missing_assets(opened);
    return opened;
}

}  // namespace ledge
