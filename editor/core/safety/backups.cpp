#include "editor/core/safety/backups.hpp"

#include <fmt/chrono.h>
#include <zlib.h>

#include <set>

#include "shared/base/platform/locks.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/project/folder_transaction.hpp"
#include "shared/formats/project/project_folder.hpp"

namespace ledge {
namespace {

Path backups_folder(const Path& store, const Path& project_folder) {
    const Path real = real_path(project_folder);
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(real.c_str()), real.native().size());
    return store / fmt::format("{}-{:08x}", safe_file_name(real.filename().string()), checksum);
}

}  // namespace

std::string Backup::date() const {
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::localtime(static_cast<std::time_t>(time / 1000)));
}

std::vector<Backup> backups_of(const Path& store, const Path& project_folder) {
    std::vector<Backup> backups;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(backups_folder(store, project_folder), ignored)) {
        if (const auto time = parse_integer(entry.path().filename().string())) backups.push_back({entry.path(), *time});
    }
    std::sort(backups.begin(), backups.end(), [](const Backup& a, const Backup& b) { return a.time > b.time; });
    return backups;
}

void back_up(const Path& store, const Path& project_folder, const std::vector<std::string>& known_files) {
    const FolderLock lock(project_folder, FolderLock::Purpose::Read);
    std::set<std::string> names(known_files.begin(), known_files.end());
    for (std::string& name : layout_on_disk(project_folder).all()) names.insert(std::move(name));
    names.emplace(kProjectFileName);

    const Path unfinished = backups_folder(store, project_folder) / "unfinished";
    make_folders(unfinished.parent_path());
    const FolderLock one_editor_at_a_time(unfinished.parent_path(), FolderLock::Purpose::Write);
    std::filesystem::remove_all(unfinished);
    make_folders(unfinished);
    const std::map<std::string, Path> staged = staged_files(project_folder);
    for (const std::string& name : names) {
        const Path file = staged.contains(name) ? staged.at(name) : project_folder / name;
        if (!is_file(file)) continue;
        make_folders((unfinished / name).parent_path());
        write_file(unfinished / name, read_file(file));
    }

    const std::vector<Backup> earlier = backups_of(store, project_folder);
    using namespace std::chrono;
    const std::int64_t now = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
    const std::int64_t time = earlier.empty() ? now : std::max(now, earlier.front().time + 1);
    std::filesystem::rename(unfinished, unfinished.parent_path() / std::to_string(time));
    for (std::size_t index = kBackupsKept - 1; index < earlier.size(); ++index) {
        std::filesystem::remove_all(earlier[index].folder);
    }
}

}  // namespace ledge
