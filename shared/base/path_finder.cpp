#include "shared/base/path_finder.hpp"

#include <algorithm>

#include "shared/base/text.hpp"

namespace ledge {

Path PathFinder::find(const Path& file, std::string_view written) {
    std::string forward(written);
    std::replace(forward.begin(), forward.end(), '\\', '/');
    Path exact = (file.parent_path() / forward).lexically_normal();
    std::error_code ignored;
    if (std::filesystem::exists(exact, ignored)) return exact;

    Path found;
    for (const Path& part : exact) {
        const std::string name =
            std::filesystem::exists(found / part, ignored) ? part.string() : entry_like(found, part.string());
        if (name.empty()) return exact;
        found /= name;
    }
    return found;
}

Path PathFinder::find_beside(const Path& file, const Path& lost) {
    const Path beside = find(file, lost.filename().string());
    return is_file(beside) ? beside : lost;
}

std::string PathFinder::entry_like(const Path& folder, const std::string& name) {
    const auto [known, added] = folders_.try_emplace(folder);
    std::map<std::string, std::string>& entries = known->second;
    if (added) {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, ignored)) {
            const std::string own = entry.path().filename().string();
            if (const auto [place, first] = entries.try_emplace(lower_case(own), own); !first) place->second.clear();
        }
    }
    const auto found = entries.find(lower_case(name));
    return found == entries.end() ? "" : found->second;
}

Path path_named_in(const Path& file, std::string_view written) {
    return PathFinder().find(file, written);
}

}  // namespace ledge
