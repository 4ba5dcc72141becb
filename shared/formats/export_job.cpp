#include "shared/formats/export_job.hpp"

#include "shared/formats/project/project_folder.hpp"

namespace ledge {
namespace {

bool earlier_export_names(const Path& target, const std::string& relative) {
    return is_file(target) && read_file(target).find('"' + relative + '"') != std::string::npos;
}

}  // namespace

void check_export_may_write(const Path& path, const Assets& assets, const std::vector<Path>& sources) {
    if (!is_taken(path)) return;
    const bool source =
        std::any_of(sources.begin(), sources.end(), [&](const Path& file) { return same_file(file, path); });
    if (source || assets.holds_file(path) || belongs_to_a_project(path)) {
        throw Error({path}, "the export would overwrite its own source or a project's file; choose another name");
    }
}

std::string ExportJob::bring_asset(const std::string& name) {
    if (const auto found = brought.find(name); found != brought.end()) return found->second;
    const Path wanted = safe_relative_path(name);
    const std::optional<std::string> bytes = assets.read_media(name, notes);
    if (!bytes) return brought[name] = wanted.generic_string();

    const Path folder = target.parent_path();
    for (int number = 1;; ++number) {
        const std::string relative = numbered_asset_name(wanted, number);
        const Path path = folder / relative;
        if (files.has(path)) continue;
        if (is_file(path) && read_file(path) == *bytes) return brought[name] = relative;
        if (is_taken(path) && (assets.holds_file(path) || !earlier_export_names(target, relative))) continue;
        files.write(path, *bytes);
        return brought[name] = relative;
    }
}

}  // namespace ledge
