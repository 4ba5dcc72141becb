#include "editor/core/transfer/import.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {

void import_into(Opened& opened, const Source& source, Progress& progress) {
    if (source.options.movement) opened.project.tuning = tuning_preset(*source.options.movement);
    for (const Path& file : source.files) {
        if (project_folder_of(file))
            throw Error({file}, "a project cannot be imported with other files; open it alone");
        try {
            importer_for(file).read(opened, file, source.options, progress);
        } catch (const Error& error) {
            if (!error.where().file.empty()) throw;
            throw Error({file}, error.message());
        }
    }
    Project& project = opened.project;
    if (project.name.empty()) project.name = source.files.front().stem().string();
    std::set<std::string> world_names;
    for (Shared<World>& world : project.worlds) {
        const std::string name = unique_name(world->name, [&](const auto& it) { return world_names.contains(it); });
        if (name != world->name) world.edit().name = name;
        world_names.insert(name);
    }
    if (!project.worlds.empty() && project.bindings->empty()) add_kit_actors(opened);
}

const Importer& importer_for(const Path& file) {
    constexpr std::size_t kSniffedBytes = 16384;
    const std::string start = read_text_start(file, kSniffedBytes);
    for (const Importer& importer : importers()) {
        if (importer.recognises && importer.recognises(start)) return importer;
    }
    std::vector<std::string> names;
    for (const Importer& importer : importers()) {
        if (std::count(importer.extensions.begin(), importer.extensions.end(), extension_of(file)) > 0) return importer;
        names.push_back(fmt::format("{} ({})", importer.name, importer.extensions.front()));
    }
    throw Error({file}, "Ledge does not know this kind of file; it opens a project, " + joined(names, ", "));
}

std::vector<Path> files_of(const Source& source) {
    std::vector<Path> files = source.files;
    for (const Path& file : {source.options.legend, source.options.sheet}) {
        if (!file.empty()) files.push_back(file);
    }
    return files;
}

Opened open_source(const Source& source, Progress& progress) {
    if (source.files.empty()) throw Error("name a project, or a file to import");
    const Path& first = source.files.front();
    std::error_code ignored;
    if (source.files.size() > 1 || (!project_folder_of(first) && !std::filesystem::is_directory(first, ignored))) {
        Opened imported;
        import_into(imported, source, progress);
        return imported;
    }
    Opened opened = load_project(first);
    const std::optional<Movement> movement = source.options.movement;
    if (movement && *movement != opened.project.tuning.movement) use_preset(opened.project, opened.assets, *movement);
    return opened;
}

Opened open_source(const Source& source) {
    Progress unwatched;
    return open_source(source, unwatched);
}

std::size_t pick_world(const Project& project, std::string_view name) {
    if (project.worlds.empty()) throw Error({project.name}, "there is no world in it; name a level or a project");
    if (name.empty()) return 0;
    if (const auto found = project.find_world(name)) return *found;
    std::vector<std::string> names;
    names.reserve(project.worlds.size());
    for (const Shared<World>& world : project.worlds) names.push_back(world->name);
    throw Error({project.name}, fmt::format("no world is named \"{}\"; choose from {}", name, joined(names, ", ")));
}

}  // namespace ledge
