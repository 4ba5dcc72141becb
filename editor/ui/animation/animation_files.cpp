#include "editor/ui/animation/animation_files.hpp"

#include "editor/core/animation/set_edits.hpp"
#include "editor/ui/animation/animation_actions.hpp"
#include "editor/ui/files/notes_view.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/animation_export.hpp"
#include "shared/formats/animation/animation_file.hpp"

namespace ledge {
namespace {

constexpr int kAnimationFileGroup = 6;

std::vector<std::string> animation_extensions() {
    return {".xml", ".s", ".ase", ".aseprite", ".json"};
}

}  // namespace

AnimationFiles::AnimationFiles(Workbench& bench) : bench_(bench), desk_(bench.desk) {
    const auto choose = [this] {
        desk_.choose_file({FileRequest::Kind::OpenSeveral,
                           "Import animations",
                           "Import",
                           animation_extensions(),
                           {},
                           [this](const std::vector<Path>& files) { import(files); }});
    };
    add_studio_action(bench, {.id = "import",
                              .label = "Import animations…",
                              .icon = "file_download",
                              .group = kAnimationFileGroup,
                              .run = choose,
                              .enabled = [] { return true; }});
    add_studio_action(
        bench, {.id = "reload",
                .label = "Reload the source",
                .icon = "refresh",
                .group = kAnimationFileGroup,
                .run = [this] { reload(bench_.studio.set_index()); },
                .enabled = [this] { return bench_.studio.set() != nullptr && !bench_.studio.set()->source.empty(); }});
    add_export("export-xml", "Export the set as XML", ".xml");
    add_export("export-sheet", "Export the set as a sheet", ".png");
    add_export("export-gif", "Export the sequence as a GIF", ".gif");
}

bool AnimationFiles::can_import(const Path& file) {
    const std::string extension = extension_of(file);
    if (!is_file(file)) return false;
    if (extension == ".xml") return looks_like_animation_xml(read_text_start(file, 8192));
    if (extension == ".json") return looks_like_aseprite_json(read_text_start(file, 8192));
    const std::vector<std::string> known = animation_extensions();
    return std::find(known.begin(), known.end(), extension) != known.end();
}

void AnimationFiles::import(const std::vector<Path>& files) {
    Notes notes;
    std::int64_t sequences = 0;
    const auto add_sets = [&](Project& project) {
        for (const Path& file : files) {
            AnimationFile read = import_animation(file, desk_.assets());
            const std::size_t index = add_animation_set(project, read.set.name);
            read.set.name = project.animations[index]->name;
            sequences += static_cast<std::int64_t>(read.set.sequences.size());
            project.animations[index] = std::move(read.set);
            notes.insert(notes.end(), read.notes.begin(), read.notes.end());
        }
    };
    if (!desk_.edit("Import animations", add_sets)) return;
    bench_.studio.choose_set(desk_.project().animations.size() - 1);
    toast_with_notes(desk_, "Imported " + counted(sequences, "sequence"), notes);
    poll();
}

void AnimationFiles::add_export(const char* id, const std::string& label, const std::string& extension) {
    const Studio& studio = bench_.studio;
    const bool one_sequence = extension == ".gif";
    const auto choose = [this, &studio, label, extension, one_sequence] {
        const std::string name = one_sequence ? studio.sequence()->name : "";
        const auto write = [this, name, set = studio.shared_set()](const std::vector<Path>& files) {
            toast_with_notes(desk_, "Exported " + files.front().filename().string(),
                             export_animation(*set, desk_.assets(), {files.front(), name}));
        };
        desk_.choose_file({FileRequest::Kind::Save,
                           label,
                           "Export",
                           {extension},
                           safe_file_name(one_sequence ? name : studio.set()->name) + extension,
                           write});
    };
    add_studio_action(bench_, {.id = id,
                               .label = label + "…",
                               .icon = "file_upload",
                               .group = kAnimationFileGroup,
                               .run = choose,
                               .enabled = [&studio] { return studio.sequence() != nullptr; }});
}

void AnimationFiles::poll() {
    // An edit from here would cut across a drag or a dialog.
    if (desk_.history().drafting() || !desk_.dialogs.empty()) return;
    for (std::size_t index = 0; index < desk_.project().animations.size(); ++index) {
        const AnimationSet& set = *desk_.project().animations[index];
        const std::optional<Path> file = animation_source_file(set, desk_.assets());
        if (!file) continue;
        const FileStamp stamp = stamp_of(*file);
        Watched& watched = sources_[set.name];
        const bool settled = std::exchange(watched.seen, stamp) == stamp;
        if (!settled || stamp == FileStamp{} || std::exchange(watched.read, stamp) == stamp) continue;
        try {
            reload(index);
        } catch (const Error& error) {
            desk_.toast(std::string("The last good pictures stay. ") + error.what(), Severity::Warning);
        }
    }
}

void AnimationFiles::reload(std::size_t index) {
    AnimationSet set = *desk_.project().animations[index];
    const Notes notes = reload_animation_source(set, desk_.assets());
    if (set == *desk_.project().animations[index]) return;
    const std::string done = "Reloaded " + Path(set.source).filename().string();
    if (desk_.edit(done, [&](Project& project) { project.animations[index] = set; }))
        toast_with_notes(desk_, done, notes);
}

}  // namespace ledge
