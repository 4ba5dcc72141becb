#include "editor/core/samples.hpp"

#include "editor/core/screens/world_edits.hpp"
#include "shared/base/embedded.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {

std::vector<std::string> sample_folders() {
    std::vector<std::string> folders;
    for (const EmbeddedFile& file : embedded_levels()) {
        if (Path(file.name).filename() == kProjectFileName) folders.push_back(Path(file.name).parent_path());
    }
    std::sort(folders.begin(), folders.end());
    return folders;
}

Opened open_sample(const std::string& folder) {
    const std::string prefix = folder + '/';
    const auto read = [&](const std::string& name) {
        return std::string(embedded_bytes(embedded_levels(), prefix + name));
    };
    Opened opened;
    ProjectLayout layout;
    opened.project = read_project_files(read, folder, layout, opened.notes);
    for (const EmbeddedFile& file : embedded_levels()) {
        if (!file.name.starts_with(prefix)) continue;
        const std::string name(file.name.substr(prefix.size()));
        if (is_asset_name(name)) opened.assets.add_bytes(name, std::string(file.bytes));
    }
    return opened;
}

Opened empty_project(const Grid& grid) {
    Opened opened{{"Untitled", grid}};
    add_kit_tileset(opened);
    add_kit_actors(opened);
    add_world(opened.project, nullptr);
    return opened;
}

}  // namespace ledge
