#include "editor/core/recent_files.hpp"

namespace ledge {
namespace {

constexpr std::size_t kMostRecentFiles = 10;

std::string recent_file_key(std::size_t index) {
    return "files.recent." + std::to_string(index);
}

}  // namespace

std::vector<Path> recent_files(const Preferences& preferences) {
    std::vector<Path> files;
    for (std::size_t index = 0; index < kMostRecentFiles; ++index) {
        if (const std::string file = preferences.text(recent_file_key(index)); !file.empty()) files.emplace_back(file);
    }
    return files;
}

void add_recent_file(Preferences& preferences, const Path& file) {
    std::vector<Path> files = recent_files(preferences);
    std::erase(files, real_path(file));
    files.insert(files.begin(), real_path(file));
    files.resize(kMostRecentFiles);
    for (std::size_t index = 0; index < files.size(); ++index) preferences.set(recent_file_key(index), files[index]);
}

}  // namespace ledge
